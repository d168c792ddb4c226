import type { Score } from '../../engine/park/score.ts';

/** 2²⁷ ms is 37 hours, more than the daily clock can show. */
export const MS_BITS = 27;
const PEAK_BITS = 3;
const MOST_STARS = 3;

/**
 * The counters' tree, as the triggers keep it. A bucket has 128 children: a top bucket's are bins, a bin's are leaves, and
 * a leaf's are single scores. Only top buckets and leaves have rows, and each row holds its children's counts. The four
 * peaks of a daily park span 4 × 43 top buckets, so a rank reads at most 172 + 128 rows.
 */
export const TOP_SHIFT = 21;
/** A bin, of about 16 s, is also a bar of the chart of times. */
export const BIN_SHIFT = 14;
export const LEAF_SHIFT = 7;
export const CHILD_BITS = 7;

/** How many of a bucket's entries lie in each child, by its distance from the first child. None is zero. */
export type ChildCounts = Readonly<Record<string, number>>;

export type Counter = readonly [bucket: number, count: number];

/** A bucket's children in order, each with its count. */
export function childrenOf(bucket: number, counts: ChildCounts): Counter[] {
  return Object.entries(counts).map(([distance, count]) => [
    bucket * 2 ** CHILD_BITS + Number(distance),
    count,
  ]);
}

export function countBelow(counters: readonly Counter[], bucket: number): number {
  return counters.reduce((below, [each, count]) => (each < bucket ? below + count : below), 0);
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
