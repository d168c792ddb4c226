import type { Score } from '../../engine/park/score.ts';

/** 2²⁷ ms is 37 hours, more than the daily clock can show. */
export const MS_BITS = 27;
const PEAK_BITS = 3;
const MOST_STARS = 3;

/**
 * The three levels of counters, as the triggers keep them. A bucket has 128 children, which for a leaf are single scores.
 * The four peaks of a daily park span 4 × 43 top buckets, so a rank reads at most 172 + 2 × 127 counters and one leaf.
 */
export const TOP_SHIFT = 21;
export const LEAF_SHIFT = 7;
export const LOWER_SHIFTS = [14, LEAF_SHIFT] as const;
export const CHILD_BITS = 7;
/** The level whose buckets, of about 16 s, are the bins of the chart of times. */
export const BIN_SHIFT = 14;

/** How many of a leaf's entries have each score, by its distance from the leaf's first. None is zero. */
export type ScoreCounts = Readonly<Record<string, number>>;

/** A leaf's scores in order, each with its count. */
export function scoresOfLeaf(first: number, counts: ScoreCounts): [score: number, count: number][] {
  return Object.entries(counts).map(([distance, count]) => [first + Number(distance), count]);
}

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
