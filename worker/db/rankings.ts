import { and, eq, gt, sql } from 'drizzle-orm';
import type { RankedEntry, RankedRun, RankingAnswer } from '../contract.ts';
import type { Database, Orm } from './database.ts';
import { MS_BITS, TOP_SHIFT, unpackScore } from './packed-score.ts';
import { counters, entries, players } from './schema.ts';
import { type Run, TOP_SIZE } from './standings.ts';

interface TopRow {
  readonly name: string;
  readonly score: number;
}

export async function readRanking(db: Database, day: number): Promise<RankingAnswer> {
  const grade = sql<number>`${counters.bucket} >> ${sql.raw(`${MS_BITS - TOP_SHIFT}`)}`;
  const [top, grades] = await db((orm) =>
    orm.batch([
      selectTop(orm, day, false),
      orm
        .select({ grade: grade.as('grade'), count: sql<number>`sum(${counters.count})`.as('count') })
        .from(counters)
        .where(and(eq(counters.day, day), eq(counters.shift, TOP_SHIFT), gt(counters.count, 0)))
        .groupBy(grade)
        .orderBy(grade),
    ]),
  );
  const spread = grades.map(({ grade, count }) => {
    const { stars, peak } = unpackScore(grade * 2 ** MS_BITS);
    return { stars, peak, count };
  });
  return {
    total: spread.reduce((sum, { count }) => sum + count, 0),
    top: top.map((row) => ranked(row, top)),
    spread,
  };
}

/** An entry that moved up into the top 100 when another was erased has no run, and is left out. */
export async function readTopRuns(db: Database, day: number): Promise<RankedRun[]> {
  const top = await db((orm) => selectTop(orm, day, true));
  return top.flatMap((row) => (row.run === null ? [] : [{ ...ranked(row, top), ...parseRun(row.run) }]));
}

export async function readOwnRun(db: Database, playerId: string, day: number): Promise<Run | undefined> {
  const [row] = await db((orm) =>
    orm
      .select({ run: entries.run })
      .from(entries)
      .where(and(eq(entries.playerId, playerId), eq(entries.day, day))),
  );
  return row?.run ? parseRun(row.run) : undefined;
}

/** Without runs, the index alone answers for the entries. */
function selectTop(orm: Orm, day: number, withRuns: boolean) {
  return orm
    .select({
      name: players.name,
      score: entries.score,
      run: withRuns ? entries.run : sql<null>`null`.as('run'),
    })
    .from(entries)
    .innerJoin(players, eq(players.id, entries.playerId))
    .where(eq(entries.day, day))
    .orderBy(entries.score, entries.arrival)
    .limit(TOP_SIZE);
}

/** Equal results share the rank of the first of them. */
function ranked({ name, score }: TopRow, top: readonly TopRow[]): RankedEntry {
  return { rank: top.findIndex((row) => row.score === score) + 1, name, ...unpackScore(score) };
}

function parseRun(json: string): Run {
  return JSON.parse(json);
}
