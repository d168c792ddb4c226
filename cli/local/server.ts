import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Miniflare, MiniflareOptions } from 'miniflare';
import { PACKAGE_ROOT, readWorkerConfig, SetupError } from './config.ts';
import { retryWhileLocked } from './locks.ts';
import { type LocalDatabase, migrate } from './migrate.ts';
import { type LocalSettings, miniflareOptions } from './options.ts';

export interface LocalServer {
  /** The origin, without a closing slash. */
  readonly url: string;
  readonly db: LocalDatabase;
  readonly miniflare: Miniflare;
  close(): Promise<void>;
}

/** Runs the built Worker and client in workerd on the loopback address, with the database migrated. */
export async function startLocalServer(settings: LocalSettings): Promise<LocalServer> {
  const config = readWorkerConfig();
  const [{ binding, migrations_dir }] = config.d1_databases;
  // While the database is being opened, workerd's stack traces would only bury the one line that says what to do.
  let isOpening = false;
  const onLog = (line: string): void => {
    if (!isOpening) settings.onLog(line);
  };
  const miniflare = await createMiniflare(miniflareOptions(config, { ...settings, onLog }), settings.dataDir);
  try {
    const { origin } = await miniflare.ready;
    const db = await miniflare.getD1Database(binding);
    isOpening = true;
    await retryWhileLocked(() => migrate(db, join(PACKAGE_ROOT, migrations_dir))).catch((error) => {
      if (!(error instanceof SetupError)) throw error;
      throw new SetupError(
        `${error.message} It is in ${settings.dataDir}, and was left as it is. Restore that folder from a backup, or choose another with --data.`,
      );
    });
    isOpening = false;
    return { url: origin, db, miniflare, close: () => miniflare.dispose() };
  } catch (error) {
    // After a failed start, disposing cleans up and then throws the same error again.
    await miniflare.dispose().catch(() => undefined);
    throw error;
  }
}

/** Miniflare has no option for its scratch folder: its constructor asks the system, which reads these variables. */
async function createMiniflare(options: MiniflareOptions, dataDir: string | undefined): Promise<Miniflare> {
  // Loading it takes a good part of a second, which the other commands should not pay.
  const { Miniflare } = await import('miniflare');
  if (dataDir === undefined) return new Miniflare(options);
  const scratch = join(dataDir, 'tmp');
  mkdirSync(scratch, { recursive: true });
  const name = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
  const before = process.env[name];
  process.env[name] = scratch;
  try {
    return new Miniflare(options);
  } finally {
    if (before === undefined) delete process.env[name];
    else process.env[name] = before;
  }
}
