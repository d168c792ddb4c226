// A club is changed in its home shard, one version after another, and then copied to its members' shards.

import { retry, TryAgain } from '../db/retry.ts';
import { shardOf } from '../db/shard-names.ts';
import { askShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import { keepJournal } from '../players/journal.ts';
import { tolerate } from '../runtime/log.ts';
import { homeOf, latestOf, type StoredClub, seatOf, shardsOf, withoutSeats } from './club.ts';
import { readClub, readOwnClubs, storeClub } from './queries.ts';

const RETRIES = { attempts: 12, backoffMs: 30 };

/** The club as its home has it. An id that names no shard is no club's. */
export async function findClub({ shards }: Scope, clubId: string): Promise<StoredClub | undefined> {
  return homeOf(clubId) < shards.count ? readClub(shards.at(homeOf(clubId)), clubId) : undefined;
}

/**
 * `change` may run again, on a later version, if another change came first. It returns its argument to change nothing.
 * `start` may be a member's copy that is later than the home's, which a restore has set back.
 * The caller's own shard must take the copy. Any other that is down gets it when the club is next opened.
 */
export async function changeClub(
  scope: Scope,
  start: StoredClub,
  playerId: string,
  change: (club: StoredClub) => StoredClub | Promise<StoredClub>,
): Promise<StoredClub> {
  const home = homeOf(start.id);
  let before = start;
  return retry(RETRIES, async () => {
    const changed = await change(before);
    const after = changed === before ? before : { ...changed, version: before.version + 1 };
    const stood = (await storeClub(scope.shards.at(home), after, true)) ?? after;
    if (JSON.stringify(stood) === JSON.stringify(after)) {
      const own = shardOf('playerId', playerId);
      const others = shardsOf([...start.seats, ...before.seats, ...after.seats]).filter(
        (shard) => shard !== home && shard !== own,
      );
      await Promise.all([
        own !== home && storeClub(scope.shards.at(own), after, false),
        copyClub(scope, after, others),
        after !== before && before.version > 0 && keepJournal(scope, home),
      ]);
      return after;
    }
    before = stood;
    return new TryAgain('Other writes kept changing the club');
  });
}

export async function copyClub({ shards }: Scope, club: StoredClub, to: readonly number[]): Promise<void> {
  await askShards(shards, (db, shard) => storeClub(db, club, shard === homeOf(club.id)), to);
}

/** Leaving a club that one is not in changes nothing. */
export async function leaveClub(scope: Scope, clubId: string, playerId: string): Promise<void> {
  const [atHome, own] = await Promise.all([
    findClub(scope, clubId),
    readClub(scope.shards.of(playerId), clubId),
  ]);
  const known = atHome ?? own;
  if (!known) return;
  await changeClub(scope, latestOf([own], known), playerId, (club) => {
    const seat = seatOf(club, playerId);
    return seat ? withoutSeats(club, [seat]) : club;
  });
}

/** Before an erasure. If a club's home is down, the cron takes the seat out later. */
export async function leaveAllClubs(scope: Scope, playerId: string): Promise<void> {
  for (const { id } of await readOwnClubs(scope.shards.of(playerId), playerId)) {
    await tolerate('club-leave-failed', () => leaveClub(scope, id, playerId));
  }
}
