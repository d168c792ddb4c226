// Makes the databases of a deployment. The running Worker knows nothing of a new one, so each is ready before any
// player is sent to it.
import { present } from '../../engine/core/result.ts';
import { players } from '../../worker/db/schema.ts';
import { SetupError } from '../errors.ts';
import { counted } from '../output.ts';
import type { Account, LiveWorker } from '../remote/account.ts';
import { unlessRefused } from '../remote/api.ts';
import type { Region } from '../remote/regions.ts';
import type { RemoteShard } from '../remote/shard.ts';
import { findShards, requireRemembered } from '../remote/shards.ts';
import { chooseShards, databaseNameOf, rememberShards } from '../shards/count.ts';
import { migrate } from '../shards/migrations.ts';
import { stateOf } from '../shards/restore-mark.ts';
import { onEveryShard } from '../shards/shard.ts';

interface Wanted {
  /** Without it, as many as there are, or one. */
  readonly shards: number | undefined;
  readonly region: Region;
  readonly say: (line: string) => void;
}

const TOO_MANY_DATABASES = 7406;

export async function provisionShards(
  account: Account,
  live: LiveWorker | undefined,
  wanted: Wanted,
): Promise<RemoteShard[]> {
  const found = await findShards(account, 'to deploy');
  const needed = await countNeeded(found, live);
  const count = chooseShards(needed, wanted.shards ?? Math.max(1, found.length));
  const kept = found.slice(0, count);
  for (const { listed } of kept) wanted.say(`The database ${listed.name} is there.`);
  await onEveryShard(kept, migrate);
  await requireRemembered(account, found);

  const created = await createShards(account, kept.length, count, wanted.region);
  for (const { listed } of created) wanted.say(`The database ${listed.name} was created.`);
  await onEveryShard(created, migrate);
  const shards = [...kept, ...created];
  await rememberShards(present(shards[0]).db, count);
  // The last goes first, so that an interruption leaves no gap in their numbers.
  for (const { listed } of found.slice(count).reverse()) {
    await account.deleteDatabase(listed);
    wanted.say(`The database ${listed.name}, which was never used, was deleted.`);
  }
  return shards;
}

/** Leaves out the last shards if a run that failed half way made them: the Worker does not use them, and nobody lives there. */
async function countNeeded(shards: readonly RemoteShard[], live: LiveWorker | undefined): Promise<number> {
  for (const [shard, { db, listed }] of [...shards.entries()].reverse()) {
    if (shard < (live?.shardCount ?? 0)) return shard + 1;
    const state = await stateOf(db);
    if (state === 'empty') continue;
    const isRestored = /-r\d+$/.test(listed.name);
    if (isRestored || (await db.select({ id: players.id }).from(players).limit(1).get())) return shard + 1;
  }
  return 1;
}

/**
 * Creates all the new shards or none. Growing must leave room for one more database, since a restore fills a new one. The API
 * does not tell a login which plan it has, so the room is tried by creating that one too, and deleting it.
 */
async function createShards(
  account: Account,
  from: number,
  to: number,
  region: Region,
): Promise<RemoteShard[]> {
  const spareName = `${account.config.name}-spare`;
  const leftOver = (await account.listDatabases()).find(({ name }) => name === spareName);
  if (leftOver) await account.deleteDatabase(leftOver);

  const names = Array.from({ length: to - from }, (_, at) => databaseNameOf(account.config, from + at));
  const created: RemoteShard[] = [];
  for (const name of to > Math.max(1, from) ? [...names, spareName] : names) {
    const database = await account.createDatabase(name, region).catch(unlessRefused(TOO_MANY_DATABASES));
    if (!database) return giveUp(account, from, created);
    if (name === spareName) await account.deleteDatabase(database.listed);
    else created.push(database);
  }
  return created;
}

async function giveUp(account: Account, existing: number, created: readonly RemoteShard[]): Promise<never> {
  for (const { listed } of [...created].reverse()) await account.deleteDatabase(listed);
  const room = existing + created.length;
  if (room === 0)
    throw new SetupError('This account has no room for a database. Delete one, or change its plan.');
  const most = Math.max(1, existing, room - 1);
  throw new SetupError(
    `This account has room for ${counted(room, 'database')} of the game's, and a restore needs one of them, so none was added. Give --shards ${most} at most, or change the account's plan.`,
  );
}
