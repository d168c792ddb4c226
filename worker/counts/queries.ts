// The daily totals, in the first shard. Each gatherer has one row a day, which only it writes.
import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import { dailyCounts } from '../db/schema.ts';
import { type DayTotals, NO_TOTALS } from './totals.ts';
import type { PeopleAnswer } from './types.ts';

export async function readTotals(db: Database, day: number, gatherer: number): Promise<DayTotals> {
  const [row] = await db((orm) =>
    orm
      .select({ counts: dailyCounts.counts, errors: dailyCounts.errors })
      .from(dailyCounts)
      .where(and(eq(dailyCounts.day, day), eq(dailyCounts.gatherer, gatherer))),
  );
  return row ?? NO_TOTALS;
}

/** Replaces the row, so that a second try after a lost answer counts nothing twice. */
export async function writeTotals(
  db: Database,
  day: number,
  gatherer: number,
  totals: DayTotals,
): Promise<void> {
  await db((orm) =>
    orm
      .insert(dailyCounts)
      .values({ day, gatherer, ...totals })
      .onConflictDoUpdate({ target: [dailyCounts.day, dailyCounts.gatherer], set: totals }),
  );
}

/** How people did on a day's park. Nothing if no clear was counted, since a share of none says nothing. */
export async function readPeople(db: Database, day: number): Promise<PeopleAnswer | undefined> {
  const sum = (name: string) => sql<number>`total(${dailyCounts.counts} ->> ${`$."park:${name}"`})`.as(name);
  const [row] = await db((orm) =>
    orm
      .select({ begun: sum('begun'), cleared: sum('cleared'), firstTry: sum('first-try') })
      .from(dailyCounts)
      .where(eq(dailyCounts.day, day)),
  );
  if (!row?.cleared) return undefined;
  // A batch can be lost, so a clear may have been counted without its beginning.
  const percent = (count: number): number => Math.round((100 * count) / Math.max(row.begun, row.cleared));
  return {
    clearedPercent: percent(row.cleared),
    firstTryPercent: percent(Math.min(row.firstTry, row.cleared)),
  };
}
