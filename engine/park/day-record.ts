// How often a player has begun each daily park on its own day, and on which try they cleared it.
import * as z from 'zod/mini';
import type { FactKind } from '../site/facts.ts';
import { BY_DATE } from './facts.ts';
import { MAX_RUN_MS, type Score } from './score.ts';

/** `perDay` bounds a day's devices, and its clears. */
const TRIES_LIMITS = { tries: 999, perDay: 8, days: 3660 } as const;

const countsBy = (key: RegExp) =>
  z
    .record(z.string().check(z.regex(key)), z.int().check(z.minimum(1), z.maximum(TRIES_LIMITS.tries)))
    .check(z.refine((counts) => Object.keys(counts).length <= TRIES_LIMITS.perDay, 'has too many entries'));

const daySchema = z.object({
  /** By device. Each counts only its own tries, so the larger of two counts is the later one. */
  begun: countsBy(/^[a-f0-9]{6}$/),
  /** The try of each run that was the day's best when it was made. A run is named by its time, which no other shares. */
  cleared: countsBy(new RegExp(`^\\d{1,${String(MAX_RUN_MS).length}}$`)),
});

/** By park date. Like progress, these facts only grow, so copies merge in any order. */
export const triesSchema = z.record(z.iso.date(), daySchema);

type Day = z.infer<typeof daySchema>;
export type Tries = z.infer<typeof triesSchema>;
type Counts = Readonly<Record<string, number>>;

export function mergeTries(a: Tries, b: Tries): Tries {
  const dates = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(
    dates.slice(-TRIES_LIMITS.days).map((date) => [date, mergeDays(a[date], b[date])]),
  );
}

/** It shares the month's page with the day's result, so a clear still writes one row. */
export const TRIES_KIND: FactKind<Day> = {
  name: 'park.tries',
  value: daySchema,
  merge: mergeDays,
  ...BY_DATE,
};

function mergeDays(a: Day | undefined, b: Day | undefined): Day {
  return { begun: mergeCounts(a?.begun, b?.begun), cleared: mergeCounts(a?.cleared, b?.cleared) };
}

export function withTryBegun(tries: Tries, date: string, device: string): Tries {
  const count = Math.min((tries[date]?.begun[device] ?? 0) + 1, TRIES_LIMITS.tries);
  return mergeTries(tries, { [date]: { begun: { [device]: count }, cleared: {} } });
}

export function withClear(tries: Tries, date: string, { ms }: Score, tryNumber: number): Tries {
  return mergeTries(tries, {
    [date]: { begun: {}, cleared: { [ms]: Math.min(tryNumber, TRIES_LIMITS.tries) } },
  });
}

/** The number of the try under way. It comes after every known clear, even one whose device has yet to sync. */
export function currentTry(tries: Tries, date: string): number {
  const { begun = {}, cleared = {} } = tries[date] ?? {};
  const begunCount = Object.values(begun).reduce((sum, count) => sum + count, 0);
  return Math.min(Math.max(begunCount, 1 + Math.max(0, ...Object.values(cleared))), TRIES_LIMITS.tries);
}

/** The try on which a result was made, if it is known. */
export function tryOf(tries: Tries, date: string, { ms }: Score): number | undefined {
  return tries[date]?.cleared[ms];
}

/** The try on which the park was first cleared, whatever a later one improved. */
export function firstClearTry(tries: Tries, date: string): number | undefined {
  const numbers = Object.values(tries[date]?.cleared ?? {});
  return numbers.length > 0 ? Math.min(...numbers) : undefined;
}

/** Choosing the keys to keep by their order gives the same result in any order of merging. */
function mergeCounts(a: Counts = {}, b: Counts = {}): Counts {
  const keys = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(
    keys.slice(0, TRIES_LIMITS.perDay).map((key) => [key, Math.max(a[key] ?? 0, b[key] ?? 0)]),
  );
}
