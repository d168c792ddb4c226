// How a shard's scores of a day are spread, closely enough for a rank within 1%, in some hundreds of spans.
import { sql } from 'drizzle-orm';
import { compile, type Database, rowsOf } from '../db/database.ts';
import {
  addCounters,
  bucketOf,
  bucketsOf,
  type Counter,
  LEAF,
  MIDDLE,
  parseChildren,
  parseUncounted,
  UNCOUNTED,
} from './counters.ts';

/** `count` entries whose packed scores lie from `first` to `last`. */
export type Span = readonly [first: number, last: number, count: number];

/** The first entries of a shard are given exactly. After them, a span holds at most this share of those before it. */
export const SPANS = { exactEntries: 300, share: 0.01 } as const;

/** A cell is a child of the middle level. */
const CELL_SHIFT = MIDDLE.childShift;
const leafOfCell = (cell: number): number => bucketOf(cell, LEAF.shift - CELL_SHIFT);

const selectCells = compile<{ day: number }>(
  sql`select ${bucketsOf(MIDDLE)} as cells, ${UNCOUNTED} as uncounted`,
);

const selectLeaves = compile<{ day: number; leaves: string }>(sql`
  select ${bucketsOf(LEAF, sql`bucket in (select value from json_each(${sql.placeholder('leaves')}))`)} as scores`);

/** Reads the cells, and then again with the leaves of those that hold too many to be one span. */
export async function readSpans(db: Database, day: number, fetched = new Set<number>()): Promise<Span[]> {
  const values = { day, leaves: JSON.stringify([...fetched]) };
  const statements = fetched.size > 0 ? [selectCells, selectLeaves] : [selectCells];
  const [found, inLeaves] = await db((orm) => orm.$client.batch(statements.map((each) => each(orm, values))));
  const [row] = rowsOf<{ cells: string | null; uncounted: string | null }>(found);
  const counted = parseChildren(row?.cells, MIDDLE);
  const cells = addCounters([counted, parseUncounted(row?.uncounted, CELL_SHIFT)]);
  const opened = new Set([...fetched, ...crowdedAmong(cells).map(leafOfCell)]);
  const isMissing = (leaf: number): boolean => opened.has(leaf) && !fetched.has(leaf);
  if (counted.some(([cell]) => isMissing(leafOfCell(cell)))) return readSpans(db, day, opened);

  const scores = addCounters([
    parseChildren(rowsOf<{ scores: string | null }>(inLeaves)[0]?.scores, LEAF),
    parseUncounted(row?.uncounted).filter(([score]) => opened.has(bucketOf(score, LEAF.shift))),
  ]);
  const spans = [
    ...scores.map(([score, count]): Span => [score, score, count]),
    ...cells
      .filter(([cell]) => !opened.has(leafOfCell(cell)))
      .map(([cell, count]): Span => [cell * 2 ** CELL_SHIFT, (cell + 1) * 2 ** CELL_SHIFT - 1, count]),
  ];
  return joinNeighbours(spans.sort(([a], [b]) => a - b));
}

function crowdedAmong(cells: readonly Counter[]): number[] {
  const crowded: number[] = [];
  let before = 0;
  for (const [cell, count] of cells) {
    if (before < SPANS.exactEntries || count > SPANS.share * before) crowded.push(cell);
    before += count;
  }
  return crowded;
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
