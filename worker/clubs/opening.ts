// Reads a club for one of its members: one call to each shard that holds a member, the caller's own first.

import { dateInKorea } from '../../engine/site/calendar.ts';
import { shardOf } from '../db/shard-names.ts';
import { askShards } from '../db/shards.ts';
import { ApiError } from '../http/errors.ts';
import type { Scope } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { copyClub, findClub } from './changing.ts';
import {
  allSeats,
  CLUB_LIMITS,
  latestOf,
  type Seat,
  type StoredClub,
  seatOf,
  shardsOf,
  withoutPlayers,
  withoutSeats,
} from './club.ts';
import { type ClubPart, type FoundMember, readClubPart } from './queries.ts';

export type Member = FoundMember & Seat;

export interface OpenClub {
  readonly club: StoredClub;
  /** In the order of joining. Those whose shard is down are left out. */
  readonly members: readonly Member[];
  /** Those who have left, and whom the club's history still names. */
  readonly formerMembers: readonly Member[];
  /** The ids, in any seat, of players who no longer exist. */
  readonly erased: readonly string[];
  /** The longest-standing member who has neither been erased nor barred. */
  readonly founder: Seat | undefined;
  readonly isWhole: boolean;
}

export function noSuchClub(): ApiError {
  return new ApiError('not-found', 'There is no such club, or you are not in it.');
}

export async function openAsMember(
  scope: Scope,
  playerId: string,
  own: ClubPart,
  date?: string,
): Promise<OpenClub> {
  if (!own.copy || !seatOf(own.copy, playerId)) throw noSuchClub();
  const opened = await openClub(scope, own.copy, date, new Map([[shardOf('playerId', playerId), own]]));
  if (!seatOf(opened.club, playerId)) throw noSuchClub();
  return opened;
}

/** A shard that was down during a change has an old copy. Whoever finds one uses the latest, and mends it. */
export async function openClub(
  scope: Scope,
  club: StoredClub,
  date?: string,
  parts = new Map<number, ClubPart | undefined>(),
): Promise<OpenClub> {
  const asked = shardsOf(allSeats(club)).filter((shard) => !parts.has(shard));
  const known = allSeats(club).map(({ playerId }) => playerId);
  const answers = await askShards(scope.shards, (db) => readClubPart(db, club.id, known, date), asked);
  for (const [at, shard] of asked.entries()) parts.set(shard, answers[at]);

  // A shard drops its copy when its last member leaves, so a missing one means that this version may be old.
  const isInDoubt = [...parts.values()].some((part) => part && !part.copy && part.members.length > 0);
  const atHome = isInDoubt ? await findClub(scope, club.id) : undefined;
  const latest = latestOf([atHome, ...[...parts.values()].map((part) => part?.copy)], club);
  const stale = [...parts].flatMap(([shard, part]) =>
    part && part.copy?.version !== latest.version && (part.copy || part.members.length > 0) ? [shard] : [],
  );
  if (stale.length > 0) scope.defer(tolerate('club-copy-failed', () => copyClub(scope, latest, stale)));
  if (latest !== club) return openClub(scope, latest, date);

  const partOf = ({ playerId }: Seat) => parts.get(shardOf('playerId', playerId));
  const memberOf = (seat: Seat) => partOf(seat)?.members.find(({ playerId }) => playerId === seat.playerId);
  const found = (seats: readonly Seat[] = []) =>
    seats.flatMap((seat) => {
      const member = memberOf(seat);
      return member ? [{ ...member, ...seat }] : [];
    });
  return {
    club,
    members: found(club.seats),
    formerMembers: found(club.formerSeats),
    erased: allSeats(club).flatMap((seat) => (partOf(seat) && !memberOf(seat) ? [seat.playerId] : [])),
    founder: club.seats.find((seat) => !partOf(seat) || memberOf(seat)?.barred === 0),
    isWhole: allSeats(club).every(partOf),
  };
}

/**
 * The club with a free seat, or nothing if it is full. It may still have the seats of players whom an operator erased or
 * barred, which its founder cannot see, and those are given up.
 */
export async function withRoom(scope: Scope, club: StoredClub): Promise<StoredClub | undefined> {
  if (club.seats.length < CLUB_LIMITS.members) return club;
  const { erased, members } = await openClub(scope, club);
  const barred = club.seats.filter(({ number }) =>
    members.some((each) => each.barred && each.number === number),
  );
  const living = withoutPlayers(club, (id) => erased.includes(id));
  const roomy = withoutSeats(living, barred, dateInKorea(scope.nowMs));
  return roomy.seats.length < CLUB_LIMITS.members ? roomy : undefined;
}
