import { addCounts, type CountedError, type Counts } from '../../engine/site/counts.ts';

/** A day keeps this many different errors. The rest are only counted, as `errors:unlisted`. */
const MOST_ERRORS = 20;

export interface DayTotals {
  readonly counts: Counts;
  readonly errors: readonly CountedError[];
}

export const NO_TOTALS: DayTotals = { counts: {}, errors: [] };

/** Errors are the same if they were thrown at the same place, and keep the first stack that led there. */
export function addTotals(a: DayTotals, b: DayTotals): DayTotals {
  const errors = new Map<string, CountedError>();
  for (const error of [...a.errors, ...b.errors]) {
    const key = [error.release, error.engine, error.type, error.stack[0]].join(' ');
    const known = errors.get(key);
    errors.set(key, known ? { ...known, count: known.count + error.count } : error);
  }
  // Among equals the latest stay, so that a new release's error can take the place of an old one that happened once.
  const ranked = [...errors.values()].reverse().sort((x, y) => y.count - x.count);
  const unlisted = ranked.slice(MOST_ERRORS).reduce((sum, { count }) => sum + count, 0);
  const counts = addCounts(a.counts, b.counts);
  return {
    counts: unlisted > 0 ? addCounts(counts, { 'errors:unlisted': unlisted }) : counts,
    errors: ranked.slice(0, MOST_ERRORS).reverse(),
  };
}
