// Reading how many of a day's entries have a score, or lie in a range of scores, without reading the entries.
import { type SQL, sql } from 'drizzle-orm';
import { counters, uncounted } from '../db/schema.ts';
import { BIN_SHIFT } from './packed-score.ts';

/** A row of `counters` is a bucket of 2^`shift` scores. It holds the count of each of its children, of 2^`childShift`. */
export interface Level {
  readonly shift: number;
  readonly childShift: number;
}

/**
 * The levels, as the migration's trigger writes them. Buckets are wide so that many scores share a row written. The four
 * peaks of a daily park span 4 × 43 top buckets, and a bin has two leaves, so a rank reads at most 172 + 2 counters.
 */
export const TOP: Level = { shift: 21, childShift: BIN_SHIFT };
/** Its children, of 128 ms, are what other shards are told of most scores. */
export const MIDDLE: Level = { shift: 18, childShift: 7 };
/** With every score in use, its row is still under the 100 KB that a backup can restore. */
export const LEAF: Level = { shift: 13, childShift: 0 };

/** Counting this many scores at once writes about a row for every fifteen. */
export const COUNTED_AT_ONCE = 4400;

/** How many of a bucket's entries lie in each child, by its distance from the first child. None is zero. */
type ChildCounts = Readonly<Record<string, number>>;

export type Counter = readonly [bucket: number, count: number];

const DAY = sql.placeholder('day');

/** A trigger moves the deleted scores into the counters. */
export const countScores = (day: number, atLeast = 0): SQL =>
  sql`delete from ${uncounted} where day = ${day} and json_array_length(scores) >= ${atLeast}`;

/** For `parseUncounted`. It must be read in the same call as the counters that it is added to. */
export const UNCOUNTED = sql`(select scores from ${uncounted} where day = ${DAY})`;

/** For `parseChildren`. Many numbers come as one text, since D1 would bill each as a row. */
export const bucketsOf = ({ shift }: Level, among: SQL = sql`true`): SQL => sql`(
  select '[' || group_concat('[' || bucket || ',' || scores || ']') || ']' from ${counters}
  where day = ${DAY} and ${sql.raw(`shift = ${shift}`)} and count > 0 and ${among})`;

export const bucketOf = (score: number, shift: number): number => Math.floor(score / 2 ** shift);

/** A counter of 1 or -1 for each score, in buckets of 2^`shift`. */
export function parseUncounted(json: string | null | undefined, shift = 0): Counter[] {
  const scores: number[] = JSON.parse(json ?? '[]');
  return scores.map((score) => [bucketOf(Math.abs(score), shift), Math.sign(score)]);
}

export function parseChildren(json: string | null | undefined, { shift, childShift }: Level): Counter[] {
  const buckets: [number, ChildCounts][] = JSON.parse(json ?? '[]');
  const width = 2 ** (shift - childShift);
  return buckets.flatMap(([bucket, counts]) =>
    Object.entries(counts).map(([distance, count]): Counter => [bucket * width + Number(distance), count]),
  );
}

/** The entries in the children that come before a score's own, in its bucket. */
export function countBeforeChild(json: string | null, { shift, childShift }: Level, score: number): number {
  const counts: ChildCounts = JSON.parse(json ?? '{}');
  const own = bucketOf(score % 2 ** shift, childShift);
  let before = 0;
  for (let distance = 0; distance < own; distance++) before += counts[distance] ?? 0;
  return before;
}

export function countBelow(counted: readonly Counter[], bucket: number): number {
  return counted.reduce((below, [each, count]) => (each < bucket ? below + count : below), 0);
}

/** One counter for each bucket that is not empty, in order. */
export function addCounters(parts: readonly (readonly Counter[])[]): Counter[] {
  const counts = new Map<number, number>();
  for (const part of parts)
    for (const [bucket, count] of part) counts.set(bucket, (counts.get(bucket) ?? 0) + count);
  return [...counts].filter(([, count]) => count > 0).sort(([a], [b]) => a - b);
}
