import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtPath, readWorkerConfig } from '../package/config.ts';
import { copySite } from '../package/site.ts';
import { foldersOf, SCRATCH_PREFIX } from './data-folder.ts';
import { openDatabases } from './database.ts';
import { gameOptions, type LocalSettings } from './options.ts';
import type { Runtime } from './shard.ts';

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
    const opened = await openDatabases(settings.dataDir, scratch, settings.shards);
    miniflare = opened.miniflare;
    // When it is given port 0 again, Miniflare keeps the port that it has.
    const port = settings.port || (await miniflare.ready).port;
    const site = join(scratch, 'site');
    await copySite(built, site, settings.origin ?? `http://127.0.0.1:${port}`);
    await miniflare.setOptions(gameOptions(config, { ...settings, shards: opened.shards.length }, site));
    return { url: (await miniflare.ready).origin, miniflare, close };
  } catch (error) {
    // After a failed start, disposing cleans up and then throws the same error again.
    await close().catch(() => undefined);
    throw error;
  }
}
