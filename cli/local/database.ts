import { mkdirSync } from 'node:fs';
import { reasonOf, SetupError } from '../errors.ts';
import { vacateSeats } from '../shards/clubs.ts';
import { chooseShards, rememberedShards, rememberShards } from '../shards/count.ts';
import { migrate } from '../shards/migrations.ts';
import type { Shard } from '../shards/shard.ts';
import { checkDatabaseFiles } from './data-folder.ts';
import { FolderJournal } from './journal.ts';
import { requireShardFiles, shardFileOf, shardFolderOf } from './shard-files.ts';
import { SqliteFile } from './sqlite-file.ts';

export interface OpenDatabases {
  readonly shards: readonly Shard[];
  close(): void;
}

/** Opens a data folder's databases, adds shards up to `asked`, and migrates them all. A server may be using them. */
export async function openDatabases(dataDir: string, asked?: number): Promise<OpenDatabases> {
  checkDatabaseFiles(dataDir);
  requireShardFiles(dataDir, 1);
  mkdirSync(shardFolderOf(dataDir), { recursive: true });
  const shards: SqliteFile[] = [];
  function close(): void {
    for (const shard of shards) shard.close();
  }

  async function openNext(): Promise<Shard> {
    const number = shards.length;
    try {
      const shard = new SqliteFile(shardFileOf(dataDir, number));
      shards.push(shard);
      // Another process on the same folder may migrate it at the same moment, and then a second look finds it done.
      await migrate(shard).catch(() => migrate(shard));
      return shard;
    } catch (error) {
      throw new SetupError(
        `${reasonOf(error)} It is ${number > 0 ? `shard ${number} ` : ''}in ${dataDir}, and was left as it is. Restore that folder from a backup, or choose another with --data.`,
      );
    }
  }

  try {
    const { db } = await openNext();
    const remembered = await rememberedShards(db);
    requireShardFiles(dataDir, remembered);
    await new FolderJournal(dataDir).write([]);
    const count = chooseShards(remembered, asked);
    while (shards.length < count) await openNext();
    if (count > remembered) await rememberShards(db, count);
    await vacateSeats(shards);
    return { shards, close };
  } catch (error) {
    close();
    throw error;
  }
}
