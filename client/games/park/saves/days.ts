// A day at the daily park is one record for a player, whichever devices they played it on.
import {
  currentTry,
  type DayRecord,
  type DayRecords,
  dayRecordsSchema,
  isBegun,
  mergeDayRecords,
  mergeDays,
  UNTOUCHED_DAY,
  withClear,
  withTryBegun,
} from '../../../../engine/park/day-record.ts';
import type { Score } from '../../../../engine/park/score.ts';
import { count } from '../../../online/counts/counts.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';
import { helpOn } from './help.ts';
import { deviceName, progress } from './progress.ts';
import { runsOfKind, savedRuns } from './runs.ts';

/** Enough to tell one player's devices apart, and it is stored for every day. */
const thisDevice = (): string => deviceName().slice(0, 6);

export const savedDays = createStore({
  key: profileKey('park.tries'),
  schema: dayRecordsSchema,
  initial: {},
  merge: mergeDayRecords,
});

/** This device's share of the clock and of help is saved with the run, once a second, and joins the record here. */
export function recordOf(date: string): DayRecord {
  const key = `daily:${date}`;
  const here = { clockMs: savedRuns.value[key]?.elapsedMs, isHelped: helpOn(key).isHelped || undefined };
  return mergeDays(savedDays.value[date], { ...UNTOUCHED_DAY, ...here });
}

export function allRecords(): DayRecords {
  const dates = runsOfKind(savedRuns.value, 'daily').map(([key]) => key.slice('daily:'.length));
  return { ...savedDays.value, ...Object.fromEntries(dates.map((date) => [date, recordOf(date)])) };
}

/** The result that stands for a day. A park that was cleared only as a past park has none. */
export function bestOfDay(date: string): Score | undefined {
  return progress.value.streakDates.includes(date) ? progress.value.dailies[date] : undefined;
}

/** A daily park has no boosters, so a best of one star also means that help was taken. */
export function hasTakenHelp(date: string): boolean {
  return recordOf(date).isHelped === true || bestOfDay(date)?.stars === 1;
}

/** A try begins with its first move, so looking at the board, reloading or restarting twice costs none. */
export function countTry(date: string): void {
  if (!isBegun(recordOf(date))) count('park:begun', date);
  changeDay(date, (day) => withTryBegun(day, thisDevice()));
}

/** Whether the day's only try is unfinished on another device, so that a move on this one would begin the second. */
export function isFirstTryElsewhere(date: string): boolean {
  const day = recordOf(date);
  const isOpen = isBegun(day) && currentTry(day) === 1 && !bestOfDay(date) && !day.isHelped;
  return isOpen && !(thisDevice() in day.begun);
}

/**
 * The number of the try that has just cleared a park. It is unknown for a run that was begun before tries were counted.
 * `hasClearedBefore` covers an earlier clear whose tries have not reached this device.
 */
export function numberOfTry(date: string, hasClearedBefore: boolean): number | undefined {
  const day = recordOf(date);
  return isBegun(day) ? Math.max(currentTry(day), hasClearedBefore ? 2 : 1) : undefined;
}

export function keepTryOfBest(date: string, best: Score, tryNumber: number): void {
  changeDay(date, (day) => withClear(day, best, tryNumber));
}

function changeDay(date: string, change: (day: DayRecord) => DayRecord): void {
  savedDays.update((all) => mergeDayRecords(all, { [date]: change(all[date] ?? UNTOUCHED_DAY) }));
}
