import {
  currentTry,
  mergeTries,
  triesSchema,
  withClear,
  withTryBegun,
} from '../../../../engine/park/day-record.ts';
import type { Score } from '../../../../engine/park/score.ts';
import { count } from '../../../online/counts/counts.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';
import { deviceName } from '../saved-progress.ts';

/** Enough to tell one player's devices apart, and it is stored for every day. */
const DEVICE_DIGITS = 6;

export const tries = createStore({
  key: profileKey('park.tries'),
  schema: triesSchema,
  initial: {},
  merge: mergeTries,
});

/** A try begins with its first move, so looking at the board, reloading or restarting twice costs none. */
export function countTry(date: string): void {
  if (!(date in tries.value)) count('park:begun', date);
  tries.update((all) => withTryBegun(all, date, deviceName().slice(0, DEVICE_DIGITS)));
}

/**
 * The number of the try that has just cleared a park. It is unknown for a run that was begun before tries were counted.
 * `hasClearedBefore` covers an earlier clear whose tries have not reached this device.
 */
export function numberOfTry(date: string, hasClearedBefore: boolean): number | undefined {
  return date in tries.value ? Math.max(currentTry(tries.value, date), hasClearedBefore ? 2 : 1) : undefined;
}

export function keepTryOfBest(date: string, best: Score, tryNumber: number | undefined): void {
  if (tryNumber !== undefined) tries.update((all) => withClear(all, date, best, tryNumber));
}
