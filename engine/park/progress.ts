import * as z from 'zod/mini';
import { present } from '../core/result.ts';
import { FIRST_PARK_DATE } from '../site/calendar.ts';
import type { Booster } from './pieces.ts';
import { compareScores, MAX_RUN_MS, type Score } from './score.ts';
import { isLevelNumber, LEVEL_COUNT } from './zones.ts';

/** Ten years of parks. A device counts only once it has spent a booster. */
export const PROGRESS_LIMITS = {
  days: 3660,
  devices: 1000,
  ms: MAX_RUN_MS,
} as const;

const STARTING_STOCK = 2;
const MOST_SPENT = 9999;
const NOTHING_SPENT = { crane: 0, bay: 0, paint: 0 };

const whole = (min: number, max: number) => z.int().check(z.minimum(min), z.maximum(max));
const atMost = (count: number) =>
  z.refine<object>((record) => Object.keys(record).length <= count, `has more than ${count} entries`);

const date = z.iso.date();
export const isLevelKey = (key: string): boolean => isLevelNumber(Number(key)) && `${Number(key)}` === key;
const levelKey = z.string().check(z.refine(isLevelKey));
export const scoreSchema = z.object({
  stars: whole(1, 3),
  peak: whole(1, 6),
  ms: whole(0, PROGRESS_LIMITS.ms),
});
const count = whole(0, MOST_SPENT);
export const spentSchema = z.object({ crane: count, bay: count, paint: count });
export const clearedSchema = whole(0, LEVEL_COUNT);
export const DEVICE_NAME = /^[a-z0-9]{8,32}$/;

type Spent = z.infer<typeof spentSchema>;

/**
 * What a player has done, as facts that only grow. So any two copies merge without a conflict, in any order and
 * any number of times, whether they come from two tabs or two devices. Stock, unlocks and the streak are derived.
 */
export const progressSchema = z.object({
  /** The best result by level number, from the campaign or from a challenge. */
  levels: z.record(levelKey, scoreSchema),
  /** The campaign is played in order, so its clears are one number: the highest level cleared in it. */
  cleared: clearedSchema,
  /** The best result by park date, whenever it was played. */
  dailies: z.record(date, scoreSchema).check(atMost(PROGRESS_LIMITS.days)),
  /** The dates whose park was begun on its date and cleared. */
  streakDates: z.array(date).check(z.maxLength(PROGRESS_LIMITS.days)),
  /** Each device counts only its own spending, so the larger of two counts is the later one. */
  spent: z.record(z.string().check(z.regex(DEVICE_NAME)), spentSchema).check(atMost(PROGRESS_LIMITS.devices)),
});

export type Progress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: Progress = { levels: {}, cleared: 0, dailies: {}, streakDates: [], spent: {} };

/** All the facts of both, with sorted keys, so that equal progress gives equal JSON. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  return {
    levels: mergeRecords(a.levels, b.levels, LEVEL_COUNT, betterScore),
    cleared: Math.max(a.cleared, b.cleared),
    dailies: mergeRecords(a.dailies, b.dailies, PROGRESS_LIMITS.days, betterScore),
    streakDates: lastOf([...a.streakDates, ...b.streakDates], PROGRESS_LIMITS.days),
    spent: mergeRecords(a.spent, b.spent, PROGRESS_LIMITS.devices, mostSpent),
  };
}

/**
 * Leaves out the dates that have no park by `today`. Apply it to both sides before a merge: a merge keeps the latest
 * dates, so enough from the future would push out the real ones.
 */
export function withoutImpossibleDates(progress: Progress, today: string): Progress {
  const hasPark = (day: string): boolean => day >= FIRST_PARK_DATE && day <= today;
  return {
    ...progress,
    dailies: Object.fromEntries(Object.entries(progress.dailies).filter(([day]) => hasPark(day))),
    streakDates: progress.streakDates.filter(hasPark),
  };
}

/** A challenge keeps its stars but unlocks nothing. */
export function withLevelResult(
  progress: Progress,
  number: number,
  result: Score,
  { unlocks }: { readonly unlocks: boolean },
): Progress {
  return mergeProgress(progress, {
    ...NO_PROGRESS,
    levels: { [number]: result },
    cleared: unlocks ? number : 0,
  });
}

export function withDailyResult(
  progress: Progress,
  parkDate: string,
  result: Score,
  { begunOnItsDate }: { readonly begunOnItsDate: boolean },
): Progress {
  return mergeProgress(progress, {
    ...NO_PROGRESS,
    dailies: { [parkDate]: result },
    streakDates: begunOnItsDate ? [parkDate] : [],
  });
}

export function withBoosterSpent(progress: Progress, device: string, booster: Booster): Progress {
  const spent = progress.spent[device] ?? NOTHING_SPENT;
  return mergeProgress(progress, {
    ...NO_PROGRESS,
    spent: { [device]: { ...spent, [booster]: Math.min(spent[booster] + 1, MOST_SPENT) } },
  });
}

/** Two devices can both spend the last one while offline, so the sum can fall below 0. */
export function boosterStock(progress: Progress, booster: Booster, earnedElsewhere = 0): number {
  const earned = earnedElsewhere + Object.values(progress.levels).filter(({ stars }) => stars === 3).length;
  const spent = Object.values(progress.spent).reduce((sum, device) => sum + device[booster], 0);
  return Math.max(0, STARTING_STOCK + earned - spent);
}

export function isUnlocked(progress: Progress, number: number): boolean {
  return isLevelNumber(number) && number <= progress.cleared + 1;
}

export function mostSpent(a: Spent, b: Spent): Spent {
  return {
    crane: Math.max(a.crane, b.crane),
    bay: Math.max(a.bay, b.bay),
    paint: Math.max(a.paint, b.paint),
  };
}

export function betterScore(a: Score, b: Score): Score {
  const { stars, peak, ms } = compareScores(a, b) <= 0 ? a : b;
  return { stars, peak, ms };
}

/** The `limit` keys that sort last. Choosing by sort order keeps a merge's result the same in any order of merging. */
function lastOf(keys: readonly string[], limit: number): string[] {
  return [...new Set(keys)].sort().slice(-limit);
}

function mergeRecords<Value>(
  a: Readonly<Record<string, Value>>,
  b: Readonly<Record<string, Value>>,
  limit: number,
  combine: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const [first, second] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return Object.fromEntries(
    lastOf([...first.keys(), ...second.keys()], limit).map((key) => {
      const either = present(first.get(key) ?? second.get(key));
      return [key, combine(either, second.get(key) ?? either)];
    }),
  );
}
