import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { MiniflareOptions, ModuleDefinition } from 'miniflare';
import { bindingOf } from '../../worker/db/shard-names.ts';
import type { JournalPage } from '../../worker/players/journal-pages.ts';
import { builtPath, type WorkerConfig } from '../package/config.ts';
import { databaseNameOf } from '../shards/count.ts';
import { foldersOf } from './data-folder.ts';
import { FolderJournal } from './journal.ts';

export interface LocalSettings {
  /** 0 takes any free port. */
  readonly port: number;
  /** Where players reach it, if not at its own port. */
  readonly origin?: string;
  /** Where D1, KV and Durable Objects are kept, and all else is written. Without one they last as long as the server. */
  readonly dataDir?: string;
  /** How many databases there are to be. Without it, as many as the data folder has, or one. */
  readonly shards?: number;
  /** Replaces the built client. */
  readonly assetsDir?: string;
  /** Replaces the Worker's entry with a module of this source, which may import `./app.js`. */
  readonly entrySource?: string;
  /** Replaces some of wrangler.toml's. */
  readonly vars?: Readonly<Record<string, string>>;
  /** Replaces every rate limit. */
  readonly requestsAMinute?: number;
  /** Takes each line that the Worker logs. */
  readonly onLog: (line: string) => void;
}

// This is the only file that knows Miniflare's options, which change between its major versions.

/** The whole game, with the files of `siteDir` as its client. */
export function gameOptions(
  config: WorkerConfig,
  settings: LocalSettings & { readonly shards: number },
  siteDir: string,
  dataDir: string,
): MiniflareOptions {
  const { assets, durable_objects, kv_namespaces, ratelimits } = config;
  const main = builtPath(config.main);
  const folders = foldersOf(dataDir);
  return {
    host: '127.0.0.1',
    port: settings.port,
    // Otherwise Miniflare fetches a sample `request.cf` from the network.
    cf: false,
    d1Persist: folders.database,
    kvPersist: folders.kv,
    durableObjectsPersist: folders.objects,
    handleStructuredLogs: ({ message }: { message: string }) => {
      settings.onLog(message);
    },

    name: config.name,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    modulesRoot: dirname(main),
    modules: [
      { type: 'ESModule', path: main, contents: settings.entrySource },
      ...modulesBeside(main, config),
    ],
    // Rows cost nothing here, and a server that is stopped should lose no counts.
    bindings: {
      ...config.vars,
      PLAN: 'local',
      COUNTS_GATHER_MS: '100',
      COUNTS_WRITE_MS: '0',
      ...settings.vars,
    },
    d1Databases: Object.fromEntries(
      Array.from({ length: settings.shards }, (_, shard) => [
        bindingOf(shard),
        databaseNameOf(config, shard),
      ]),
    ),
    kvNamespaces: kv_namespaces.map(({ binding }) => binding),
    serviceBindings:
      settings.dataDir === undefined ? {} : { JOURNAL_FOLDER: journalService(settings.dataDir) },
    durableObjects: Object.fromEntries(
      durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: true },
      ]),
    ),
    ratelimits: Object.fromEntries(
      ratelimits.map(({ name, simple }) => [
        name,
        { simple: { ...simple, limit: settings.requestsAMinute ?? simple.limit } },
      ]),
    ),
    assets: {
      workerName: config.name,
      directory: siteDir,
      binding: assets.binding,
      routerConfig: { has_user_worker: true },
      assetConfig: { html_handling: assets.html_handling, not_found_handling: assets.not_found_handling },
    },
  };
}

function journalService(dataDir: string) {
  return async (request: { json(): Promise<unknown> }) => {
    await new FolderJournal(dataDir).write([(await request.json()) as JournalPage]);
    return new Response(null, { status: 204 });
  };
}

/** The built Worker is one flat folder, and each rule's globs name extensions. */
function modulesBeside(main: string, { rules }: WorkerConfig): ModuleDefinition[] {
  return readdirSync(dirname(main)).flatMap((file) => {
    const rule = rules.find(({ globs }) => globs.includes(`**/*${extname(file)}`));
    return rule && file !== basename(main) ? [{ type: rule.type, path: join(dirname(main), file) }] : [];
  });
}
