// What one shard knows of a day's ranking. The shards' parts add up to the whole.

import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { ShownRow } from '../../engine/park/avatar.ts';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { dayLists, entries, foldedDays, operatorLog, players } from '../db/schema.ts';
import { tolerate } from '../runtime/log.ts';
import {
  addCounters,
  bucketOf,
  bucketsOf,
  type Counter,
  LEAF,
  parseChildren,
  parseUncounted,
  TOP,
  UNCOUNTED,
} from './counters.ts';
import type { TimedMoves } from './entry-queries.ts';
import { isRegularOn, LISTED, REGULAR, TOP_SIZE } from './lists.ts';
import { BIN_SHIFT } from './packed-score.ts';
import { PAST_BINS, PAST_SCORES, reachesPast, scoresOfBin } from './past-queries.ts';

export type Audience = 'everyone' | 'regulars';

export interface TopRow extends ShownRow {
  readonly score: number;
  readonly arrival: number;
  readonly tries: number | null;
  readonly run?: string | null;
}

/** Each audience's rows hold its top 100, and perhaps others, in no order. */
export interface ListPart extends Readonly<Record<Audience, readonly TopRow[]>> {
  readonly bins: readonly Counter[];
  /** Changes with each action of the operator's, which is the only way that a closed day can gain an entry. */
  readonly lastAction: number;
}

const DAY = sql.placeholder('day');

/** The days are counted again here, because an earlier entry may have come or gone since the run arrived. */
const AUDIENCES: Record<Audience, SQL> = {
  everyone: sql`true`,
  regulars: sql`regular = 1 and ${isRegularOn(sql`${entries.playerId}`, DAY)}`,
};

/** Until it is filled up again, a folded day that has lost many entries lists only those whose places are sure. */
const LENGTH = sql`coalesce((select max(0, min(${TOP_SIZE}, ${LISTED} - lost)) from ${foldedDays} where day = ${DAY}), ${TOP_SIZE})`;

const topOf = (audience: Audience, columns: string): SQL => sql`
  select ${sql.raw(columns)} from ${entries} join ${players} on id = player_id
  where day = ${DAY} and ${AUDIENCES[audience]} order by score, arrival limit ${LENGTH}`;

const selectRuns = {
  everyone: compile<{ day: number }>(topOf('everyone', 'name, avatar, score, arrival, tries, run')),
  regulars: compile<{ day: number }>(topOf('regulars', 'name, avatar, score, arrival, tries, run')),
};

/** As `day_lists` holds it. The triggers add rows of the same form. */
type Listed = [
  playerId: string,
  name: string,
  avatar: number | null,
  score: number,
  arrival: number,
  tries: number | null,
  isRegular: 0 | 1,
];

const SHOWN = 'id, name, avatar, score, arrival, tries';
const lastOf = (isRegular: 0 | 1): SQL =>
  sql.raw(
    `iif(total(is_regular = ${isRegular}) < ${TOP_SIZE}, null, max(score) filter (where is_regular = ${isRegular}))`,
  );

/** A day's row of `day_lists`, from its entries. It reads about 1,300 rows. */
const LISTS = sql`
  select ${DAY}, ${lastOf(0)}, ${lastOf(1)}, json_group_array(json_array(${sql.raw(SHOWN)}, is_regular)) as top
  from (select *, 0 as is_regular from (${topOf('everyone', SHOWN)}) union all select *, 1 from (${topOf('regulars', SHOWN)}))`;

/** Shorter lists cost less to read than to keep. */
const STORED_FROM = 30;

/** The triggers that keep a stored list right cannot see folded days, on which its regulars would depend. */
const IS_NEAR_PAST = sql`coalesce(${reachesPast(sql`${DAY} - ${sql.raw(`${REGULAR.ofDaysBefore}`)}`)}, 0)`;

const storeLists = compile<{ day: number }>(
  sql`insert or ignore into ${dayLists} select * from (${LISTS}) where not ${IS_NEAR_PAST}`,
);

/** Many numbers come as one JSON text, which costs the Worker far less than a row for each. */
const selectListPart = compile<{ day: number }>(sql`
  select coalesce((select top from ${dayLists} where day = ${DAY}), (select top from (${LISTS}))) as top,
    not exists (select 1 from ${dayLists} where day = ${DAY}) and not ${IS_NEAR_PAST} as isToStore,
    (${PAST_BINS}) as pastBins, ${bucketsOf(TOP)} as bins, ${UNCOUNTED} as uncounted,
    (select max(rowid) from ${operatorLog}) as lastAction`);

type ListRow = Record<'top' | 'pastBins' | 'bins' | 'uncounted', string | null> & {
  isToStore: 0 | 1;
  lastAction: number | null;
};

const selectLeaves = compile<{ day: number; first: number; last: number }>(sql`
  select ${bucketsOf(LEAF, sql`bucket between ${sql.placeholder('first')} and ${sql.placeholder('last')}`)} as scores,
    ${UNCOUNTED} as uncounted`);

const selectPastScores = compile<{ day: number; first: number; last: number }>(PAST_SCORES);

export async function readListPart(db: Database, day: number): Promise<ListPart> {
  const found = await db((orm) => selectListPart(orm, { day }).all());
  const [row] = rowsOf<ListRow>(found);
  const listed: Listed[] = JSON.parse(row?.top ?? '[]');
  const pastBins: Counter[] = JSON.parse(row?.pastBins ?? '[]');
  if (row?.isToStore && listed.length >= STORED_FROM)
    await tolerate('list-storing-failed', () => db((orm) => storeLists(orm, { day }).run()));

  // A player is there once for each list and each improvement. The map keeps the last: their best, as a regular if they are one.
  const worstFirst = listed.sort((a, b) => b[3] - a[3] || a[6] - b[6]);
  const rows = worstFirst.map(
    ([id, name, avatar, score, arrival, tries, isRegular]) =>
      [id, { name, avatar, score, arrival, tries, isRegular }] as const,
  );
  const all = [...new Map(rows).values()];
  const regulars = all.filter(({ isRegular }) => isRegular);
  // Regulars from far down must not fill up a folded day's list that is short.
  const everyone = pastBins.length > 0 ? rows.flatMap(([, row]) => (row.isRegular ? [] : row)) : all;
  const bins = addCounters([
    parseChildren(row?.bins, TOP),
    parseUncounted(row?.uncounted, BIN_SHIFT),
    pastBins,
  ]);
  return { everyone, regulars, bins, lastAction: row?.lastAction ?? 0 };
}

export async function readTopRuns(db: Database, day: number, audience: Audience): Promise<TopRow[]> {
  return rowsOf(await db((orm) => selectRuns[audience](orm, { day }).all()));
}

/** How many entries have each score, in the bins from `first` to `last`. They are for `addCounters`. */
export async function readScoresIn(
  db: Database,
  day: number,
  first: number,
  last: number,
): Promise<Counter[]> {
  const leavesABin = 2 ** (BIN_SHIFT - LEAF.shift);
  const range = { day, first: first * leavesABin, last: (last + 1) * leavesABin - 1 };
  const [live, past] = await db((orm) =>
    orm.$client.batch([selectLeaves(orm, range), selectPastScores(orm, { day, first, last })]),
  );
  const folded = rowsOf<{ bin: number; scores: string }>(past).flatMap(({ bin, scores }) =>
    scoresOfBin(bin, scores),
  );
  const [row] = rowsOf<Record<'scores' | 'uncounted', string | null>>(live);
  const recent = parseUncounted(row?.uncounted).filter(
    ([score]) => bucketOf(score, BIN_SHIFT) >= first && bucketOf(score, BIN_SHIFT) <= last,
  );
  return [...parseChildren(row?.scores, LEAF), ...recent, ...folded.map((score): Counter => [score, 1])];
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
