// A player's record at the daily park, worked out from what is stored anyway.
import { type DayRecords, firstClearTry, UNTOUCHED_DAY } from './day-record.ts';
import type { Progress } from './progress.ts';
import type { Score } from './score.ts';

/** The tries are counted up to this many, and the rest go with it. */
const MOST_TRIES_SHOWN = 4;

export interface DailyStats {
  /** How many parks were cleared with one star, two and three. */
  readonly byStars: readonly number[];
  /** How many were cleared on the first try, the second and so on. Those whose tries are unknown are left out. */
  readonly byTries: readonly number[];
  /** The best result of each, the oldest first. */
  readonly results: readonly (Score & { readonly date: string })[];
}

/** Dates after `today` come from a clock that was wrong, and do not count. */
export function dailyStats({ dailies }: Progress, days: DayRecords, today: string): DailyStats {
  const results = Object.entries(dailies)
    .filter(([date]) => date <= today)
    .map(([date, score]) => ({ ...score, date }))
    .sort((a, b) => (a.date < b.date ? -1 : 1));
  const clearTries = results.flatMap(({ date }) => firstClearTry(days[date] ?? UNTOUCHED_DAY) ?? []);
  return {
    byStars: countsOf(
      results.map(({ stars }) => stars),
      3,
    ),
    byTries: countsOf(clearTries, MOST_TRIES_SHOWN),
    results,
  };
}

/** How many of the values are 1, 2 and so on up to `most`, which takes in all that are greater. */
function countsOf(values: readonly number[], most: number): number[] {
  return Array.from(
    { length: most },
    (_, index) => values.filter((value) => Math.min(value, most) === index + 1).length,
  );
}
