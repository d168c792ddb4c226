import type { Score } from '../../engine/park/score.ts';

/** 2²⁷ ms is 37 hours, more than the daily clock can show. */
export const MS_BITS = 27;
const PEAK_BITS = 3;
const MOST_STARS = 3;

/** A bin, of about 16 s, is a bar of the chart of times. */
export const BIN_SHIFT = 14;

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
