// What one shard knows of a day's ranking. The shards' parts add up to the whole.

import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { ShownRow } from '../../engine/park/avatar.ts';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { counters, entries, operatorLog, players } from '../db/schema.ts';
import { REGULAR, rankedDaysOf, type TimedMoves, TOP_SIZE } from './entry-queries.ts';
import { BIN_SHIFT, LEAF_SHIFT, type ScoreCounts, scoresOfLeaf } from './packed-score.ts';

export type Audience = 'everyone' | 'regulars';

export interface TopRow extends ShownRow {
  readonly score: number;
  readonly arrival: number;
  readonly tries: number | null;
  readonly run?: string | null;
}

export type Counter = readonly [bucket: number, count: number];

export interface ListPart {
  readonly top: readonly TopRow[];
  /** The counters at `BIN_SHIFT`. */
  readonly bins: readonly Counter[];
  /** Changes with each action of the operator's, which is the only way that a closed day can gain an entry. */
  readonly lastAction: number;
}

const DAY = sql.placeholder('day');

/** The days are counted again here, because an earlier entry may have come or gone since the run arrived. */
const AUDIENCES: Record<Audience, SQL> = {
  everyone: sql`true`,
  regulars: sql`regular = 1 and ${rankedDaysOf(sql`${entries.playerId}`)} >= ${REGULAR.rankedDays}`,
};

function selectTop(columns: string) {
  const of = (audience: Audience) =>
    compile<{ day: number }>(sql`
      select ${sql.raw(columns)} from ${entries} join ${players} on id = player_id
      where day = ${DAY} and ${AUDIENCES[audience]} order by score, arrival limit ${TOP_SIZE}`);
  return { everyone: of('everyone'), regulars: of('regulars') };
}

const selectNames = selectTop('name, avatar, score, arrival, tries');
const selectRuns = selectTop('name, avatar, score, arrival, tries, run');

/** Many numbers come as one JSON text, which costs the Worker far less than a row for each. */
const selectBins = compile<{ day: number }>(sql`
  select json_group_array(json_array(bucket, count)) as json, (select max(rowid) from ${operatorLog}) as lastAction
  from ${counters}
  where day = ${DAY} and shift = ${sql.raw(`${BIN_SHIFT}`)} and count > 0`);

const selectLeaves = compile<{ day: number; first: number; last: number }>(sql`
  select json_group_array(json_array(bucket, json(scores))) as json from ${counters}
  where day = ${DAY} and shift = ${sql.raw(`${LEAF_SHIFT}`)} and count > 0
    and bucket between ${sql.placeholder('first')} and ${sql.placeholder('last')}`);

export async function readListPart(db: Database, day: number, audience: Audience): Promise<ListPart> {
  const [top, bins] = await db((orm) =>
    orm.$client.batch([selectNames[audience](orm, { day }), selectBins(orm, { day })]),
  );
  const lastAction = rowsOf<{ lastAction: number | null }>(bins)[0]?.lastAction ?? 0;
  return { top: rowsOf(top), bins: listIn(bins), lastAction };
}

export async function readTopRuns(db: Database, day: number, audience: Audience): Promise<TopRow[]> {
  return rowsOf(await db((orm) => selectRuns[audience](orm, { day }).all()));
}

/** How many entries have each score, in the bins from `first` to `last`. */
export async function readScoresIn(
  db: Database,
  day: number,
  first: number,
  last: number,
): Promise<Counter[]> {
  const leavesABin = 2 ** (BIN_SHIFT - LEAF_SHIFT);
  const range = { day, first: first * leavesABin, last: (last + 1) * leavesABin - 1 };
  const leaves = listIn<[bucket: number, ScoreCounts]>(await db((orm) => selectLeaves(orm, range).all()));
  return leaves.flatMap(([bucket, counts]) => scoresOfLeaf(bucket * 2 ** LEAF_SHIFT, counts));
}

export async function readOwnRun(
  db: Database,
  playerId: string,
  day: number,
): Promise<TimedMoves | undefined> {
  const [row] = await db((orm) =>
    orm
      .select({ run: entries.run })
      .from(entries)
      .where(and(eq(entries.playerId, playerId), eq(entries.day, day))),
  );
  return row?.run ? JSON.parse(row.run) : undefined;
}

function listIn<Item>(result: D1Result | undefined): Item[] {
  return JSON.parse(rowsOf<{ json: string }>(result)[0]?.json ?? '[]');
}
