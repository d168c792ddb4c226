// Which file of a data folder is which shard. workerd makes a missing one anew, so its absence must be noticed first.
import { createHash, createHmac } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../errors.ts';
import { readWorkerConfig } from '../package/config.ts';
import { databaseNameOf } from '../shards/count.ts';
import { foldersOf, restoringFlagOf } from './data-folder.ts';

const D1_OBJECTS = 'miniflare-D1DatabaseObject';

export const shardFolderOf = (dataDir: string): string => join(foldersOf(dataDir).database, D1_OBJECTS);

/** workerd names the file by the id of the Durable Object that holds the database. */
export function shardFileOf(dataDir: string, shard: number): string {
  const key = createHash('sha256').update(D1_OBJECTS).digest();
  const half = (data: string | Buffer) => createHmac('sha256', key).update(data).digest().subarray(0, 16);
  const first = half(databaseNameOf(readWorkerConfig(), shard));
  return join(shardFolderOf(dataDir), `${Buffer.concat([first, half(first)]).toString('hex')}.sqlite`);
}

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

export const hasShardFiles = (dataDir: string): boolean =>
  namesIn(shardFolderOf(dataDir)).some((name) => /^[0-9a-f]{64}\.sqlite/.test(name));

/** Refuses a folder that has held a game, and lacks one of its first `count` shards. */
export function requireShardFiles(dataDir: string, count: number): void {
  if (existsSync(restoringFlagOf(dataDir)))
    throw new SetupError(`The restore into ${dataDir} has not finished. Run it again.`);
  const { journal, objects } = foldersOf(dataDir);
  const isUsed =
    hasShardFiles(dataDir) ||
    existsSync(journal) ||
    namesIn(objects).some((name) => name.startsWith(`${readWorkerConfig().name}-`));
  for (let shard = 0; isUsed && shard < count; shard++) {
    if (existsSync(shardFileOf(dataDir, shard))) continue;
    throw new SetupError(
      `The database file of shard ${shard} is missing: ${shardFileOf(dataDir, shard)}. Put it back, restore a backup, or delete ${dataDir} to start again with no players.`,
    );
  }
}
