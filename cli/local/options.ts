import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { MiniflareOptions, ModuleDefinition } from 'miniflare';
import { builtPath, type WorkerConfig } from './config.ts';

export interface LocalSettings {
  /** 0 takes any free port. */
  readonly port: number;
  /** Where D1 and KV are kept. Without one they last as long as the server. */
  readonly dataDir?: string;
  /** Replaces the built client. */
  readonly assetsDir?: string;
  /** Replaces the Worker's entry with a module of this source, which may import `./app.js`. */
  readonly entrySource?: string;
  readonly vars?: Readonly<Record<string, string>>;
  /** Replaces every rate limit. */
  readonly requestsAMinute?: number;
  /** Takes each line that the Worker logs. */
  readonly onLog: (line: string) => void;
}

/** The only place that knows Miniflare's options, which change between its major versions. */
export function miniflareOptions(config: WorkerConfig, settings: LocalSettings): MiniflareOptions {
  const { assets, d1_databases, kv_namespaces, ratelimits } = config;
  const main = builtPath(config.main);
  return {
    host: '127.0.0.1',
    port: settings.port,
    // Otherwise Miniflare fetches a sample `request.cf` from the network.
    cf: false,
    d1Persist: settings.dataDir && join(settings.dataDir, 'd1'),
    kvPersist: settings.dataDir && join(settings.dataDir, 'kv'),
    handleStructuredLogs: ({ message }: { message: string }) => {
      settings.onLog(message);
    },

    name: config.name,
    compatibilityDate: config.compatibility_date,
    modulesRoot: dirname(main),
    modules: [
      { type: 'ESModule', path: main, contents: settings.entrySource },
      ...modulesBeside(main, config),
    ],
    bindings: { ...config.vars, CARDS: 'drawn', ...settings.vars },
    d1Databases: Object.fromEntries(
      d1_databases.map(({ binding, database_name }) => [binding, database_name]),
    ),
    kvNamespaces: kv_namespaces.map(({ binding }) => binding),
    ratelimits: Object.fromEntries(
      ratelimits.map(({ name, simple }) => [
        name,
        { simple: { ...simple, limit: settings.requestsAMinute ?? simple.limit } },
      ]),
    ),
    assets: {
      workerName: config.name,
      directory: settings.assetsDir ?? builtPath(assets.directory),
      binding: assets.binding,
      routerConfig: { has_user_worker: true, static_routing: { user_worker: assets.run_worker_first } },
      assetConfig: { html_handling: assets.html_handling, not_found_handling: assets.not_found_handling },
    },
  };
}

/** The built Worker is one flat folder, and each rule's globs name extensions. */
function modulesBeside(main: string, { rules }: WorkerConfig): ModuleDefinition[] {
  return readdirSync(dirname(main)).flatMap((file) => {
    const rule = rules.find(({ globs }) => globs.includes(`**/*${extname(file)}`));
    return rule && file !== basename(main) ? [{ type: rule.type, path: join(dirname(main), file) }] : [];
  });
}
