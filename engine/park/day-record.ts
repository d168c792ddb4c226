// How a player's day at the daily park has gone, on all their devices: its clock, its tries and whether they took help.
import * as z from 'zod/mini';
import type { FactKind } from '../site/facts.ts';
import { BY_DATE } from './facts.ts';
import { MAX_RUN_MS, type Score } from './score.ts';

/** `perDay` bounds a day's devices, and its clears. */
const LIMITS = { tries: 999, perDay: 8, days: 3660 } as const;

const tryCount = z.int().check(z.minimum(1), z.maximum(LIMITS.tries));

const countsBy = (key: RegExp) =>
  z
    .record(z.string().check(z.maxLength(8, { abort: true }), z.regex(key)), tryCount)
    .check(z.refine((counts) => Object.keys(counts).length <= LIMITS.perDay, 'has too many entries'));

const recordSchema = z.object({
  /** Tries by device. Each counts only its own, so the larger of two counts is the later one. */
  begun: countsBy(/^[a-f0-9]{6}$/),
  /** The try of the latest runs that were the day's best when they were made. A run is named by its time. */
  cleared: countsBy(/^\d+$/),
  /** The try of the first clear, once later ones have pushed it out of `cleared`. */
  firstClear: z.optional(tryCount),
  /** The furthest that the daily clock has run. */
  clockMs: z.optional(z.int().check(z.minimum(0), z.maximum(MAX_RUN_MS))),
  isHelped: z.optional(z.literal(true)),
});

/** By park date. Like progress, these facts only grow, so copies merge in any order. */
export const dayRecordsSchema = z.record(z.iso.date(), recordSchema);

export type DayRecord = z.infer<typeof recordSchema>;
export type DayRecords = z.infer<typeof dayRecordsSchema>;

export const UNTOUCHED_DAY: DayRecord = { begun: {}, cleared: {} };

/** It shares the month's page with the day's result, so a clear still writes one row. */
export const DAY_RECORD: FactKind<DayRecord> = {
  name: 'park.tries',
  value: recordSchema,
  merge: mergeDays,
  ...BY_DATE,
};

export function mergeDayRecords(a: DayRecords, b: DayRecords): DayRecords {
  const dates = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(dates.slice(-LIMITS.days).map((date) => [date, mergeDays(a[date], b[date])]));
}

/** Which entries are kept depends only on the entries, so any order of merging keeps the same. */
export function mergeDays(a = UNTOUCHED_DAY, b = UNTOUCHED_DAY): DayRecord {
  const begun = mergeCounts(a.begun, b.begun).slice(0, LIMITS.perDay);
  // Each of these runs improved on those before it, so the best has the highest try.
  const latest = mergeCounts(a.cleared, b.cleared).sort(([, one], [, other]) => other - one);
  const cleared = Object.fromEntries(latest.slice(0, LIMITS.perDay));
  const firstClear = Math.min(firstClearTry(a) ?? Infinity, firstClearTry(b) ?? Infinity);
  const clockMs = Math.min(Math.max(a.clockMs ?? 0, b.clockMs ?? 0), MAX_RUN_MS);
  return {
    begun: Object.fromEntries(begun),
    cleared,
    ...(firstClear < Math.min(...Object.values(cleared)) && { firstClear }),
    ...(clockMs > 0 && { clockMs }),
    ...((a.isHelped || b.isHelped) && { isHelped: true }),
  };
}

/** Whether a move has been made on the park while it counted for its day. */
export function isBegun({ begun }: DayRecord): boolean {
  return Object.keys(begun).length > 0;
}

export function withTryBegun(day: DayRecord, device: string): DayRecord {
  const count = Math.min((day.begun[device] ?? 0) + 1, LIMITS.tries);
  return mergeDays(day, { begun: { [device]: count }, cleared: {} });
}

export function withClear(day: DayRecord, { ms }: Score, tryNumber: number): DayRecord {
  return mergeDays(day, { begun: {}, cleared: { [ms]: Math.min(tryNumber, LIMITS.tries) } });
}

/** The number of the try under way. It comes after every known clear, even one whose device has yet to sync. */
export function currentTry({ begun, cleared }: DayRecord): number {
  const begunCount = Object.values(begun).reduce((sum, count) => sum + count, 0);
  return Math.min(Math.max(begunCount, 1 + Math.max(0, ...Object.values(cleared))), LIMITS.tries);
}

/** The try on which a result was made, if it is known. */
export function tryOf({ cleared }: DayRecord, { ms }: Score): number | undefined {
  return cleared[ms];
}

/** The try on which the park was first cleared, whatever a later one improved. */
export function firstClearTry({ cleared, firstClear = Infinity }: DayRecord): number | undefined {
  const first = Math.min(firstClear, ...Object.values(cleared));
  return first < Infinity ? first : undefined;
}

function mergeCounts(a: DayRecord['begun'], b: DayRecord['begun']): [key: string, count: number][] {
  const keys = Object.keys({ ...a, ...b }).sort();
  return keys.map((key) => [key, Math.max(a[key] ?? 0, b[key] ?? 0)]);
}
