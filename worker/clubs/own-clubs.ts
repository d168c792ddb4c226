// The clubs of one player. Their shard may have missed a change, so each club's home has the last word.
import { compareScores } from '../../engine/park/score.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { shardOf } from '../db/shard-names.ts';
import { askShards } from '../db/shards.ts';
import { ApiError } from '../http/errors.ts';
import type { Scope } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { CLUB_LIMITS, homeOf, type StoredClub, seatOf } from './club.ts';
import { gatherEntries, type Wanted } from './history.ts';
import { holdPlace, readMemberships, releaseHolds } from './memberships.ts';
import { entriesReader, readClubs, storeClubs } from './queries.ts';
import { settleClubs } from './settling.ts';
import type { ClubSummary } from './types.ts';

/** By name. It mends the player's shard, and frees the places of joins that came to nothing. */
export async function ownClubs({ shards, nowMs }: Scope, playerId: string): Promise<StoredClub[]> {
  const own = shardOf('playerId', playerId);
  const listed = (await readMemberships(shards.at(own), playerId)).filter(({ takesPlace }) => takesPlace);
  const ids = listed.map(({ clubId }) => clubId);
  const homes = [...new Set(ids.map(homeOf))].filter((home) => home !== own);
  const idsIn = (home: number) => ids.filter((id) => homeOf(id) === home);
  const answers = await askShards(shards, (db, home) => readClubs(db, idsIn(home)), homes);

  const found = listed.map((membership) => {
    const { clubId, copy } = membership;
    const atHome = homeOf(clubId) === own ? [] : answers[homes.indexOf(homeOf(clubId))];
    const later = atHome?.find(({ id, version }) => id === clubId && version > (copy?.version ?? 0));
    return { ...membership, later, club: later ?? copy, isSure: atHome !== undefined };
  });
  const missed = found.flatMap(({ later }) => later ?? []);
  const lapsed = found.filter(({ isSure, heldUntilMs }) => isSure && (heldUntilMs ?? Infinity) <= nowMs);
  await tolerate('club-copy-failed', async () => {
    // This turns the hold of a join that did reach its home into a membership, so only the others are released.
    if (missed.length > 0) await storeClubs(shards.at(own), own, missed);
    const clubIds = lapsed.map(({ clubId }) => clubId);
    if (clubIds.length > 0) await releaseHolds(shards.at(own), { playerId, clubIds, nowMs });
  });
  return found
    .flatMap(({ club }) => (club && seatOf(club, playerId) ? [club] : []))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

/** Takes one of the player's places for a club that they are about to join. */
export async function requirePlace(scope: Scope, playerId: string, clubId: string): Promise<void> {
  const hold = () => holdPlace(scope.shards.of(playerId), { playerId, clubId, nowMs: scope.nowMs });
  if (await hold()) return;
  await ownClubs(scope, playerId);
  if (await hold()) return;
  throw new ApiError(
    'too-many-clubs',
    `A player can be in ${CLUB_LIMITS.clubsAPlayer} clubs. Leave one first.`,
  );
}

/**
 * A player's place on a date in each of their clubs. The caller has checked the session. However many clubs there are, it
 * calls a shard at most twice, and reads one entry for each fellow member.
 */
export async function clubSummaries(scope: Scope, playerId: string, date: string): Promise<ClubSummary[]> {
  const clubs = await ownClubs(scope, playerId);
  scope.defer(tolerate('club-copy-failed', () => settleClubs(scope, clubs)));
  const day = parkNumber(date);
  const wantedOf = (seat: { playerId: string }): Wanted => [seat.playerId, day, day];
  const entriesOf = await gatherEntries(
    clubs.flatMap(({ seats }) => seats.map(wantedOf)),
    entriesReader(scope.shards),
  );
  const [own] = entriesOf(wantedOf({ playerId })) ?? [];
  return clubs.map(({ id, name, invite, seats }) => {
    const members = seats.map((seat) => entriesOf(wantedOf(seat)));
    const results = members.flatMap((entries = []) => entries);
    const rank = own ? 1 + results.filter((result) => compareScores(result, own) < 0).length : null;
    const isWhole = members.every(Boolean);
    const counts = { played: results.length, members: seats.length };
    return { id, name, invite, rank, ...counts, ...(!isWhole && { provisional: true }) };
  });
}
