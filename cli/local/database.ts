import { setTimeout as sleep } from 'node:timers/promises';
import type { MiniflareOptions } from 'miniflare';
import { readWorkerConfig, SetupError } from '../package/config.ts';
import { chooseShards, REMEMBERED_SHARDS, rememberShards } from '../shards/count.ts';
import { APPLIED_MIGRATIONS, CREATE_MIGRATIONS_TABLE, pendingMigrations } from '../shards/migrations.ts';
import { checkDatabaseFiles } from './data-folder.ts';
import { databaseOptions } from './options.ts';
import { databaseOf, type LocalDatabase, type Runtime } from './shard.ts';

export interface OpenDatabases {
  readonly shards: readonly LocalDatabase[];
  /** Whoever opens the databases disposes of this. */
  readonly miniflare: Runtime;
}

/**
 * Starts workerd with a data folder's databases alone, adds shards up to `asked`, and migrates them all. Miniflare's
 * own files go under `scratch`.
 */
export async function openDatabases(
  dataDir: string | undefined,
  scratch: string,
  asked?: number,
): Promise<OpenDatabases> {
  const config = readWorkerConfig();
  if (dataDir !== undefined) checkDatabaseFiles(dataDir);
  const miniflare = await createMiniflare(databaseOptions(config, dataDir, asked), scratch);
  async function open(shard: number): Promise<LocalDatabase> {
    const db = databaseOf(miniflare, shard);
    await retryWhileLocked(() => migrate(db)).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      throw new SetupError(
        `${error.message} It is ${shard > 0 ? `shard ${shard} ` : ''}in ${dataDir}, and was left as it is. Restore that folder from a backup, or choose another with --data.`,
      );
    });
    return db;
  }

  try {
    const first = await open(0);
    const [stored] = await retryWhileLocked(() => first.batch<{ count: number }>([REMEMBERED_SHARDS]));
    const remembered = stored?.results[0]?.count ?? 1;
    const count = chooseShards(remembered, asked);
    if (count !== (asked ?? 1)) await miniflare.setOptions(databaseOptions(config, dataDir, count));
    const shards = await Promise.all(Array.from({ length: count }, (_, shard) => open(shard)));
    if (count > remembered) await retryWhileLocked(() => first.batch([rememberShards(count)]));
    return { shards, miniflare };
  } catch (error) {
    // After a failed start, disposing cleans up and then throws the same error again.
    await miniflare.dispose().catch(() => undefined);
    const cannotStart = error instanceof Error && 'code' in error && error.code === 'ERR_RUNTIME_FAILURE';
    if (cannotStart)
      throw new SetupError(`workerd could not start${dataDir ? ` on the files in ${dataDir}` : ''}.`);
    throw error;
  }
}

async function migrate(db: LocalDatabase): Promise<void> {
  const [, applied] = await db.batch<{ name: string }>([CREATE_MIGRATIONS_TABLE, APPLIED_MIGRATIONS]);
  for (const { statements } of await pendingMigrations(applied?.results ?? [])) await db.batch(statements);
}

/** Miniflare has no option for its scratch folder: its constructor asks the system, which reads these variables. */
export async function createMiniflare(options: MiniflareOptions, scratch: string): Promise<Runtime> {
  // Loading it takes a good part of a second, which would slow the commands that do not need it.
  const { Miniflare } = await import('miniflare');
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

const ATTEMPTS = 40;
const LONGEST_WAIT_MS = 100;

/** When the lock is met while the file is being opened, workerd says only "internal error". */
const MAYBE_LOCKED = /SQLITE_BUSY|internal error/;

/** A server and an operator's command share one SQLite file, which refuses a write while the other makes one. */
export async function retryWhileLocked<Value>(work: () => Promise<Value>): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!MAYBE_LOCKED.test(String(error))) throw error;
      if (attempt === ATTEMPTS)
        throw new SetupError('The database is damaged, or another process keeps it locked.');
      await sleep(Math.random() * LONGEST_WAIT_MS);
    }
  }
}
