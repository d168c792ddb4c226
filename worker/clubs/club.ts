// A club as it is stored, and the changes that can be made to it. It holds no results and no nicknames: those are read
// from the members' own rows, so they are never out of date. Its weeks are numbered from 0, the week of its founding.
import { daysBetween, mondayOf } from '../../engine/site/calendar.ts';
import { shardOf } from '../db/shard-names.ts';
import { hashSecret, newToken } from '../players/secrets.ts';

export const CLUB_LIMITS = { members: 50, clubsAPlayer: 10, removed: 100 } as const;
/** An invitation is this many random characters, and then the club's id. */
export const INVITE_SECRET_LENGTH = 16;
const REMOVAL_MARK_LENGTH = 8;

export interface Seat {
  readonly playerId: string;
  /** Counts up as members join, and is never given twice. Others see it in place of the id. */
  readonly number: number;
  /** Left out for week 0. */
  readonly joinedWeek?: number;
  /** Only a former seat has one. */
  readonly leftWeek?: number;
}

/** The winning points of a week, and the numbers of the seats that won it. Empty if nobody played. */
export type Win = readonly [points?: number, ...seats: number[]];

export interface StoredClub {
  readonly id: string;
  readonly version: number;
  readonly name: string;
  readonly invite: string;
  readonly foundedOn: string;
  /** The longest-standing member first. */
  readonly seats: readonly Seat[];
  readonly lastSeatNumber: number;
  /** One for each settled week, in order. */
  readonly wins?: readonly Win[];
  /** Of those who have left, the ones who won a week, or took part in one that is not settled yet. */
  readonly formerSeats?: readonly Seat[];
  /** The `removalMark` of each player whom the founder has removed since the invitation was made. */
  readonly removed?: readonly string[];
}

export const homeOf = (clubId: string): number => shardOf('clubId', clubId);

export const allSeats = ({ seats, formerSeats = [] }: StoredClub): Seat[] => [...seats, ...formerSeats];

export function shardsOf(seats: readonly Seat[]): number[] {
  return [...new Set(seats.map(({ playerId }) => shardOf('playerId', playerId)))];
}

export function seatOf(club: StoredClub, playerId: string): Seat | undefined {
  return club.seats.find((seat) => seat.playerId === playerId);
}

export function weekNumber({ foundedOn }: StoredClub, date: string): number {
  return daysBetween(mondayOf(foundedOn), mondayOf(date)) / 7;
}

export function withMember(club: StoredClub, playerId: string, today: string): StoredClub {
  const [number, joinedWeek] = [club.lastSeatNumber + 1, weekNumber(club, today)];
  const seat = { playerId, number, ...(joinedWeek > 0 && { joinedWeek }) };
  return { ...club, seats: [...club.seats, seat], lastSeatNumber: number };
}

/** They keep their place in the weeks that have ended. */
export function withoutSeats(club: StoredClub, gone: readonly Seat[], today: string): StoredClub {
  const leftWeek = weekNumber(club, today);
  return withSeats(
    club,
    club.seats.filter((seat) => !gone.some(({ number }) => number === seat.number)),
    [...(club.formerSeats ?? []), ...gone.map((seat) => ({ ...seat, leftWeek }))],
  );
}

/** Takes erased players out of the club and out of its history. */
export function withoutPlayers(club: StoredClub, isErased: (playerId: string) => boolean): StoredClub {
  const living = (seats: readonly Seat[] = []) => seats.filter(({ playerId }) => !isErased(playerId));
  return withSeats(club, living(club.seats), living(club.formerSeats));
}

/** Adds those of `wins` that the club lacks. A settled week never changes. */
export function withWins(club: StoredClub, wins: readonly Win[] = []): StoredClub {
  const settled = club.wins ?? [];
  return withSeats(
    { ...club, wins: [...settled, ...wins.slice(settled.length)] },
    club.seats,
    club.formerSeats,
  );
}

/** With nobody left the club has ended. Its home keeps only that fact, until no old copy is left to bring it back. */
function withSeats(club: StoredClub, seats: readonly Seat[], former: readonly Seat[] = []): StoredClub {
  const { id, version, foundedOn, lastSeatNumber, wins = [] } = club;
  if (seats.length === 0) return { id, version, name: '', invite: '', foundedOn, seats, lastSeatNumber };
  const winners = new Set(wins.flatMap(([, ...numbers]) => numbers));
  const formerSeats = former.filter(
    ({ number, joinedWeek = 0, leftWeek = 0 }) =>
      winners.has(number) || leftWeek > Math.max(joinedWeek, wins.length),
  );
  return { ...club, seats, formerSeats };
}

/** Whoever was removed can be invited again by the new one. */
export function withNewInvite({ removed: _, ...club }: StoredClub): StoredClub {
  return { ...club, invite: newToken().slice(0, INVITE_SECRET_LENGTH) + club.id };
}

/** Recognises a player without naming them, so an erasure need not find it. */
export async function removalMark({ invite }: StoredClub, playerId: string): Promise<string> {
  return (await hashSecret(invite + playerId)).slice(0, REMOVAL_MARK_LENGTH);
}

/** The invitation stops working for this member. Once too many have been removed, it stops working for everyone. */
export async function withRemoval(club: StoredClub, seat: Seat, today: string): Promise<StoredClub> {
  const removed = [...(club.removed ?? []), await removalMark(club, seat.playerId)];
  const guarded = removed.length > CLUB_LIMITS.removed ? withNewInvite(club) : { ...club, removed };
  return withoutSeats(guarded, [seat], today);
}

export function latestOf(copies: readonly (StoredClub | undefined)[], known: StoredClub): StoredClub {
  return copies.reduce<StoredClub>(
    (best, copy) => (copy && copy.version > best.version ? copy : best),
    known,
  );
}
