import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Miniflare, MiniflareOptions } from 'miniflare';
import { SetupError } from '../errors.ts';
import { builtPath, readWorkerConfig } from '../package/config.ts';
import { copySite, writePages } from '../package/site.ts';
import { foldersOf, SCRATCH_PREFIX } from './data-folder.ts';
import { openDatabases } from './database.ts';
import { gameOptions, type LocalSettings } from './options.ts';

/**
 * Miniflare without its proxies of bindings, such as `getD1Database`. In the versions that run on Node 20, a busy
 * machine can wake a proxy's blocking call before its answer, and every call after that fails.
 */
export type Runtime = Pick<Miniflare, 'ready' | 'dispatchFetch' | 'dispose'>;

export interface LocalServer {
  /** The origin, without a closing slash. */
  readonly url: string;
  readonly miniflare: Runtime;
  close(): Promise<void>;
}

/** Runs the built Worker and client in workerd on the loopback address. Its port opens once the databases are migrated. */
export async function startLocalServer(settings: LocalSettings): Promise<LocalServer> {
  const config = readWorkerConfig();
  const built = settings.assetsDir ?? builtPath(config.assets.directory);
  const parent = settings.dataDir === undefined ? tmpdir() : foldersOf(settings.dataDir).scratch;
  mkdirSync(parent, { recursive: true });
  const scratch = mkdtempSync(join(parent, SCRATCH_PREFIX));
  const removeScratch = () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', removeScratch);
  let miniflare: Runtime | undefined;

  async function close(): Promise<void> {
    try {
      await miniflare?.dispose();
    } finally {
      process.off('exit', removeScratch);
      removeScratch();
    }
  }

  try {
    const dataDir = settings.dataDir ?? join(scratch, 'data');
    const databases = await openDatabases(dataDir, settings.shards);
    databases.close();
    const site = join(scratch, 'site');
    await copySite(built, site, settings.origin ?? '');
    miniflare = createMiniflare(
      gameOptions(config, { ...settings, shards: databases.shards.length }, site, dataDir),
      scratch,
    );
    const url = (await miniflare.ready).origin;
    // The port is known only now.
    if (settings.origin === undefined) await writePages(built, site, url);
    return { url, miniflare, close };
  } catch (error) {
    // After a failed start, disposing cleans up and then throws the same error again.
    await close().catch(() => undefined);
    if (error instanceof Error && 'code' in error && error.code === 'ERR_RUNTIME_FAILURE')
      throw new SetupError(`workerd could not start on the files in ${settings.dataDir ?? scratch}.`, {
        cause: error,
      });
    throw error;
  }
}

/** Miniflare has no option for its scratch folder: its constructor asks the system, which reads these variables. */
function createMiniflare(options: MiniflareOptions, scratch: string): Runtime {
  const name = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
  const before = process.env[name];
  process.env[name] = scratch;
  try {
    // An import would first scan its 3 MB of source for what it exports, which takes a fifth of a server's start.
    const library: typeof import('miniflare') = createRequire(import.meta.url)('miniflare');
    return new library.Miniflare(options);
  } finally {
    if (before === undefined) delete process.env[name];
    else process.env[name] = before;
  }
}
