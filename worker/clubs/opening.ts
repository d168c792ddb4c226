// Reads a club for one of its members: one call to each shard that holds a member, the caller's own first.

import { shardOf } from '../db/shard-names.ts';
import { askShards } from '../db/shards.ts';
import { ApiError } from '../http/errors.ts';
import type { Scope } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { copyClub, findClub } from './changing.ts';
import { latestOf, type Seat, type StoredClub, seatOf, shardsOf } from './club.ts';
import { type ClubPart, type Days, type FoundMember, readClubPart } from './queries.ts';

/** For a caller that wants the members and none of their results. */
export const NO_DAYS: Days = { firstDay: 0, lastDay: 0 };

export interface OpenClub {
  readonly club: StoredClub;
  /** In the order of joining. Those whose shard is down are left out. */
  readonly members: readonly (FoundMember & Seat)[];
  /** The seats of players who no longer exist. */
  readonly erased: readonly Seat[];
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
  days: Days,
): Promise<OpenClub> {
  if (!own.copy || !seatOf(own.copy, playerId)) throw noSuchClub();
  const opened = await openClub(scope, own.copy, days, new Map([[shardOf('playerId', playerId), own]]));
  if (!seatOf(opened.club, playerId)) throw noSuchClub();
  return opened;
}

/** A shard that was down during a change has an old copy. Whoever finds one uses the latest, and mends it. */
export async function openClub(
  scope: Scope,
  club: StoredClub,
  days: Days,
  parts = new Map<number, ClubPart | undefined>(),
): Promise<OpenClub> {
  const asked = shardsOf(club.seats).filter((shard) => !parts.has(shard));
  const known = club.seats.map(({ playerId }) => playerId);
  const answers = await askShards(scope.shards, (db) => readClubPart(db, club.id, known, days), asked);
  for (const [at, shard] of asked.entries()) parts.set(shard, answers[at]);

  // A shard drops its copy when its last member leaves, so a missing one means that this version may be old.
  const isInDoubt = [...parts.values()].some((part) => part && !part.copy && part.members.length > 0);
  const atHome = isInDoubt ? await findClub(scope, club.id) : undefined;
  const latest = latestOf([atHome, ...[...parts.values()].map((part) => part?.copy)], club);
  const stale = [...parts].flatMap(([shard, part]) =>
    part && part.copy?.version !== latest.version && (part.copy || part.members.length > 0) ? [shard] : [],
  );
  if (stale.length > 0) scope.defer(tolerate('club-copy-failed', () => copyClub(scope, latest, stale)));
  if (latest !== club) return openClub(scope, latest, days);

  const partOf = ({ playerId }: Seat) => parts.get(shardOf('playerId', playerId));
  const memberOf = (seat: Seat) => partOf(seat)?.members.find(({ playerId }) => playerId === seat.playerId);
  return {
    club,
    members: club.seats.flatMap((seat) => {
      const member = memberOf(seat);
      return member ? [{ ...member, ...seat }] : [];
    }),
    erased: club.seats.filter((seat) => partOf(seat) && !memberOf(seat)),
    founder: club.seats.find((seat) => !partOf(seat) || memberOf(seat)?.barred === 0),
    isWhole: club.seats.every(partOf),
  };
}
