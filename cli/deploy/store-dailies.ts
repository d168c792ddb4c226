import { gt, sql } from 'drizzle-orm';
import { dailyLevel } from '../../engine/park/daily.ts';
import { addDays, daysBetween, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { dailies } from '../../worker/db/schema.ts';
import { statementOf } from '../shards/orm.ts';
import type { Shard } from '../shards/shard.ts';

const DAYS_AHEAD = 366;
/** The cron has these in KV already, and midnight may pass during a deployment. */
const SETTLED_DAYS_AHEAD = 2;

/**
 * Stores the archive and the coming year, so that the Worker never has to generate a board within the free plan's
 * CPU limit. Only days more than two ahead are ever replaced. Answers how many boards it sent.
 */
export async function storeDailies(first: Pick<Shard, 'db' | 'load'>, today: string): Promise<number> {
  const settled = addDays(today, SETTLED_DAYS_AHEAD);
  const { db } = first;
  const openLevel = sql<string>`iif(${gt(dailies.date, settled)}, ${dailies.level}, '')`;
  const rows = await db.select({ date: dailies.date, level: openLevel }).from(dailies);
  const stored = new Map(rows.map(({ date, level }) => [date, level]));

  const statements: string[] = [];
  for (let day = 0; day <= daysBetween(FIRST_PARK_DATE, today) + DAYS_AHEAD; day++) {
    const date = addDays(FIRST_PARK_DATE, day);
    if (date <= settled && stored.has(date)) continue;
    const level = JSON.stringify(dailyLevel(date));
    if (level === stored.get(date)) continue;
    const insert = db.insert(dailies).values({ date, level });
    const set = { level: sql`excluded.${sql.identifier(dailies.level.name)}` };
    statements.push(
      statementOf(
        date <= settled
          ? insert.onConflictDoNothing()
          : insert.onConflictDoUpdate({ target: dailies.date, set }),
      ),
    );
  }
  if (statements.length > 0) await first.load(statements);
  return statements.length;
}
