// A club is changed in its home shard, one version after another, and then copied to its members' shards.

import { dateInKorea } from '../../engine/site/calendar.ts';
import { retry, TryAgain } from '../db/retry.ts';
import { shardOf } from '../db/shard-names.ts';
import { askShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import { keepJournal } from '../players/journal.ts';
import { tolerate } from '../runtime/log.ts';
import {
  allSeats,
  homeOf,
  latestOf,
  type StoredClub,
  seatOf,
  shardsOf,
  withoutPlayers,
  withoutSeats,
} from './club.ts';
import { readMemberships } from './memberships.ts';
import { readClubs, storeClubs } from './queries.ts';

const RETRIES = { attempts: 12, backoffMs: 30 };

/** The club as its home has it. An id that names no shard is no club's. */
export async function findClub({ shards }: Scope, clubId: string): Promise<StoredClub | undefined> {
  const home = homeOf(clubId);
  return home < shards.count ? (await readClubs(shards.at(home), [clubId]))[0] : undefined;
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
    const [stood = after] = await storeClubs(scope.shards.at(home), home, [after]);
    if (JSON.stringify(stood) === JSON.stringify(after)) {
      const own = shardOf('playerId', playerId);
      const others = shardsOf([start, before, after].flatMap(allSeats)).filter(
        (shard) => shard !== home && shard !== own,
      );
      await Promise.all([
        own !== home && storeClubs(scope.shards.at(own), own, [after]),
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
  await askShards(shards, (db, shard) => storeClubs(db, shard, [club]), to);
}

/** Copies clubs from their homes to every other shard that they, or their `earlier` versions, name. One call a shard. */
export async function copyClubs(
  { shards }: Scope,
  versions: readonly StoredClub[],
  earlier: readonly StoredClub[],
): Promise<void> {
  const copies = versions.map((club) => {
    const seats = [club, ...earlier.filter(({ id }) => id === club.id)].flatMap(allSeats);
    return { club, to: shardsOf(seats).filter((shard) => shard !== homeOf(club.id)) };
  });
  const dueIn = (shard: number) => copies.flatMap(({ club, to }) => (to.includes(shard) ? [club] : []));
  const asked = [...new Set(copies.flatMap(({ to }) => to))];
  await askShards(shards, (db, shard) => storeClubs(db, shard, dueIn(shard)), asked);
}

/** Leaving a club that one is not in changes nothing. */
export function leaveClub(scope: Scope, clubId: string, playerId: string): Promise<void> {
  return changeOwnClub(scope, clubId, playerId, (club) => {
    const seat = seatOf(club, playerId);
    return seat ? withoutSeats(club, [seat], dateInKorea(scope.nowMs)) : club;
  });
}

/** Before an erasure, and from their history too. If a club's home is down, the cron takes the seat out later. */
export async function leaveAllClubs(scope: Scope, playerId: string): Promise<void> {
  const forget = (club: StoredClub) =>
    allSeats(club).some((seat) => seat.playerId === playerId)
      ? withoutPlayers(club, (id) => id === playerId)
      : club;
  for (const { clubId } of await readMemberships(scope.shards.of(playerId), playerId)) {
    await tolerate('club-leave-failed', () => changeOwnClub(scope, clubId, playerId, forget));
  }
}

async function changeOwnClub(
  scope: Scope,
  clubId: string,
  playerId: string,
  change: (club: StoredClub) => StoredClub,
): Promise<void> {
  const [atHome, [own]] = await Promise.all([
    findClub(scope, clubId),
    readClubs(scope.shards.of(playerId), [clubId]),
  ]);
  const known = atHome ?? own;
  if (known) await changeClub(scope, latestOf([own], known), playerId, change);
}
