// How a shard's scores of a day are spread, closely enough for a rank within 1%, in some hundreds of spans.
import { type SQL, sql } from 'drizzle-orm';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { counters } from '../db/schema.ts';
import {
  BIN_SHIFT,
  CHILD_BITS,
  type ChildCounts,
  childrenOf,
  LEAF_SHIFT,
  TOP_SHIFT,
} from './packed-score.ts';

/** `count` entries whose packed scores lie from `first` to `last`. */
export type Span = readonly [first: number, last: number, count: number];

/** The first entries of a shard are given exactly. After them, a span holds at most this share of those before it. */
export const SPANS = { exactEntries: 300, share: 0.01 } as const;

/** A bucket as a span, or with the count of each of its scores if it holds too many to be one. */
type Leaf = readonly [...Span, scores: ChildCounts | null];

const DAY = sql.placeholder('day');
const LEVELS = [TOP_SHIFT, BIN_SHIFT, LEAF_SHIFT] as const;

const IS_CROWDED = sql.raw(
  `(parent.before < ${SPANS.exactEntries} or parent.count > ${SPANS.share} * parent.before)`,
);
const level = (shift: number): SQL => sql.raw(`level${shift}`);

const FIRST_CHILD = sql.raw(`(parent.bucket << ${CHILD_BITS})`);

function leavesAt(shift: number): SQL {
  const span = sql.raw(`bucket << ${shift} as first, ((bucket + 1) << ${shift}) - 1 as last, count`);
  return shift > LEAF_SHIFT
    ? sql`select ${span}, null as scores from ${level(shift)} as parent where not ${IS_CROWDED}`
    : sql`select ${span}, iif(${IS_CROWDED}, scores, null) from ${level(shift)} as parent`;
}

/**
 * Walks down the counters' tree, and opens only the crowded buckets. A leaf's scores stay one text, since D1 would bill
 * each as a row. A row for each top bucket keeps under D1's limit for one.
 */
const selectLeaves = compile<{ day: number }>(sql`
  with ${level(TOP_SHIFT)} as materialized (
    select bucket, count, scores, sum(count) over (order by bucket) - count as before
    from ${counters} where day = ${DAY} and shift = ${TOP_SHIFT} and count > 0),
  ${level(BIN_SHIFT)} as materialized (
    select ${FIRST_CHILD} + key as bucket, value as count,
      parent.before + sum(value) over (partition by parent.bucket order by key + 0) - value as before
    from ${level(TOP_SHIFT)} as parent, json_each(parent.scores) where ${IS_CROWDED}),
  ${level(LEAF_SHIFT)} as materialized (
    select child.bucket, child.count, child.scores,
      parent.before + sum(child.count) over (partition by parent.bucket order by child.bucket) - child.count as before
    from ${level(BIN_SHIFT)} as parent cross join ${counters} as child
    where ${IS_CROWDED} and child.day = ${DAY} and ${sql.raw(`child.shift = ${LEAF_SHIFT}`)} and child.count > 0
      and child.bucket between ${FIRST_CHILD} and ${FIRST_CHILD} + ${sql.raw(`${2 ** CHILD_BITS - 1}`)})
  select json_group_array(json_array(first, last, count, json(scores))) as json
  from (${sql.join(LEVELS.map(leavesAt), sql` union all `)}) group by first >> ${sql.raw(`${TOP_SHIFT}`)}`);

export async function readSpans(db: Database, day: number): Promise<Span[]> {
  const rows = rowsOf<{ json: string }>(await db((orm) => selectLeaves(orm, { day }).all()));
  const leaves = rows.flatMap(({ json }): Leaf[] => JSON.parse(json));
  const spans = leaves.flatMap(([first, last, count, scores]): Span[] =>
    scores
      ? childrenOf(first / 2 ** LEAF_SHIFT, scores).map(([score, alike]) => [score, score, alike])
      : [[first, last, count]],
  );
  return joinNeighbours(spans.sort(([a], [b]) => a - b));
}

function joinNeighbours(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  /** The entries before the last span that was kept. */
  let before = 0;
  for (const [first, last, count] of spans) {
    const [start = 0, , held = 0] = joined.at(-1) ?? [];
    if (before >= SPANS.exactEntries && held + count <= SPANS.share * before) {
      joined[joined.length - 1] = [start, last, held + count];
    } else {
      before += held;
      joined.push([first, last, count]);
    }
  }
  return joined;
}
