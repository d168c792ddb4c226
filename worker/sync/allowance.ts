// Bounds the progress that an account stores by what it can have played.
import { parkNumber } from '../../engine/site/calendar.ts';

const KB = 1000;

/** What an account gathers by playing, which is stored with no questions asked. */
const USUAL = { bytes: 4 * KB, bytesADay: 500 };
/**
 * The most that it can hold: every level and record, a history that goes back to the first park with a hundred endless boards
 * on each day, and several times that for each day since it was made.
 */
const MOST = { bytes: 100 * KB, bytesAPark: 300, bytesADay: 1 * KB };
/** Growth past the usual takes one turn of its address's rate limit for this much, so a long history arrives in some minutes at most. */
const BYTES_A_TURN = 4 * KB;

export interface Growth {
  readonly storedBytes: number;
  readonly addedBytes: number;
  readonly ageDays: number;
}

export function isPossible({ storedBytes, addedBytes, ageDays }: Growth, today: string): boolean {
  const most = MOST.bytes + MOST.bytesAPark * parkNumber(today) + MOST.bytesADay * ageDays;
  return addedBytes <= 0 || storedBytes + addedBytes <= most;
}

export function turnsFor({ storedBytes, addedBytes, ageDays }: Growth): number {
  const unusual = Math.min(addedBytes, storedBytes + addedBytes - USUAL.bytes - USUAL.bytesADay * ageDays);
  return Math.max(0, Math.ceil(unusual / BYTES_A_TURN));
}
