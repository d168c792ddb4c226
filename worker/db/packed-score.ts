import type { Score } from '../../engine/park/score.ts';

/** 2²⁷ ms is 37 hours, more than the daily clock can show. */
export const MS_BITS = 27;
const PEAK_BITS = 3;
const MOST_STARS = 3;

/**
 * The four levels of counters, as the first migration's triggers keep them. A bucket has 128 children, and the four
 * peaks of a daily park span 4 × 43 top buckets, so a rank reads at most 172 + 3 × 127 counters.
 */
export const TOP_SHIFT = 21;
export const LOWER_SHIFTS = [14, 7, 0] as const;
export const CHILD_BITS = 7;

/** One integer that sorts in ranking order, best first. */
export function packScore({ stars, peak, ms }: Score): number {
  return (((MOST_STARS - stars) << PEAK_BITS) + peak) * 2 ** MS_BITS + ms;
}

export function unpackScore(packed: number): Score {
  const grade = Math.floor(packed / 2 ** MS_BITS);
  return {
    stars: MOST_STARS - (grade >> PEAK_BITS),
    peak: grade % 2 ** PEAK_BITS,
    ms: packed % 2 ** MS_BITS,
  };
}
