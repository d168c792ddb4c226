// A club as it is stored, and the changes that can be made to it. It holds no results and no nicknames: those are read
// from the members' own rows, so they are never out of date.
import { shardOf } from '../db/shard-names.ts';
import { newToken } from '../players/secrets.ts';

export const CLUB_LIMITS = { members: 50, clubsAPlayer: 10 } as const;
/** An invitation is this many random characters, and then the club's id. */
export const INVITE_SECRET_LENGTH = 16;

export interface Seat {
  readonly playerId: string;
  /** Counts up as members join, and is never given twice. Others see it in place of the id. */
  readonly number: number;
}

export interface StoredClub {
  readonly id: string;
  readonly version: number;
  readonly name: string;
  readonly invite: string;
  readonly foundedOn: string;
  /** The longest-standing member first. */
  readonly seats: readonly Seat[];
  readonly lastSeatNumber: number;
}

export const homeOf = (clubId: string): number => shardOf('clubId', clubId);

export function newInvite(clubId: string): string {
  return newToken().slice(0, INVITE_SECRET_LENGTH) + clubId;
}

export function shardsOf(seats: readonly Seat[]): number[] {
  return [...new Set(seats.map(({ playerId }) => shardOf('playerId', playerId)))];
}

export function seatOf(club: StoredClub, playerId: string): Seat | undefined {
  return club.seats.find((seat) => seat.playerId === playerId);
}

export function withMember(club: StoredClub, playerId: string): StoredClub {
  const number = club.lastSeatNumber + 1;
  return { ...club, seats: [...club.seats, { playerId, number }], lastSeatNumber: number };
}

/** With nobody left the club has ended. Its home keeps only that fact, so that no old copy can bring it back. */
export function withoutSeats(club: StoredClub, gone: readonly Seat[]): StoredClub {
  const seats = club.seats.filter((seat) => !gone.some(({ number }) => number === seat.number));
  return seats.length > 0 ? { ...club, seats } : { ...club, seats, name: '', invite: '' };
}

export function latestOf(copies: readonly (StoredClub | undefined)[], known: StoredClub): StoredClub {
  return copies.reduce<StoredClub>(
    (best, copy) => (copy && copy.version > best.version ? copy : best),
    known,
  );
}
