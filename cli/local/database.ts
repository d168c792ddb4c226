import type { MiniflareOptions } from 'miniflare';
import { reasonOf, SetupError } from '../errors.ts';
import { readWorkerConfig } from '../package/config.ts';
import { vacateSeats } from '../shards/clubs.ts';
import { chooseShards, rememberedShards, rememberShards } from '../shards/count.ts';
import { migrate } from '../shards/migrations.ts';
import type { Shard } from '../shards/shard.ts';
import { checkDatabaseFiles } from './data-folder.ts';
import { FolderJournal } from './journal.ts';
import { databaseOptions } from './options.ts';
import { localShard, type Runtime } from './shard.ts';
import { requireShardFiles } from './shard-files.ts';

export interface OpenDatabases {
  readonly shards: readonly Shard[];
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
  if (dataDir !== undefined) {
    checkDatabaseFiles(dataDir);
    requireShardFiles(dataDir, 1);
  }
  const miniflare = await createMiniflare(databaseOptions(config, dataDir, asked), scratch);
  async function open(shard: number): Promise<Shard> {
    const opened = localShard(miniflare, shard);
    // Another process on the same folder may migrate it at the same moment, and then a second look finds it done.
    await migrate(opened)
      .catch(() => migrate(opened))
      .catch((error: unknown) => {
        throw new SetupError(
          `${reasonOf(error)} It is ${shard > 0 ? `shard ${shard} ` : ''}in ${dataDir}, and was left as it is. Restore that folder from a backup, or choose another with --data.`,
        );
      });
    return opened;
  }

  try {
    const first = await open(0);
    const remembered = await rememberedShards(first.db);
    if (dataDir !== undefined) {
      requireShardFiles(dataDir, remembered);
      await new FolderJournal(dataDir).write([]);
    }
    const count = chooseShards(remembered, asked);
    if (count !== (asked ?? 1)) await miniflare.setOptions(databaseOptions(config, dataDir, count));
    const shards = await Promise.all(Array.from({ length: count }, (_, shard) => open(shard)));
    if (count > remembered) await rememberShards(first.db, count);
    await vacateSeats(shards);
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

/** Miniflare has no option for its scratch folder: its constructor asks the system, which reads these variables. */
async function createMiniflare(options: MiniflareOptions, scratch: string): Promise<Runtime> {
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
