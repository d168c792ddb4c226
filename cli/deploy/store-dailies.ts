import { dailyLevel } from '../../engine/park/daily.ts';
import { addDays, daysBetween, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { literal, type Sql } from '../remote/account.ts';

const DAYS_AHEAD = 366;
/** The cron has these in KV already, and midnight may pass during a deployment. */
const SETTLED_DAYS_AHEAD = 2;

/**
 * Stores the archive and the coming year, so that the Worker never has to generate a board within the free plan's
 * CPU limit. Only days more than two ahead are ever replaced. Answers how many boards it sent.
 */
export async function storeDailies(sql: Sql, today: string): Promise<number> {
  const settled = addDays(today, SETTLED_DAYS_AHEAD);
  const rows = await sql<{ date: string; level: string }>(
    `select date, iif(date > ${literal(settled)}, level, '') as level from dailies`,
  );
  const stored = new Map(rows.map(({ date, level }) => [date, level]));

  const statements: string[] = [];
  for (let day = 0; day <= daysBetween(FIRST_PARK_DATE, today) + DAYS_AHEAD; day++) {
    const date = addDays(FIRST_PARK_DATE, day);
    if (date <= settled && stored.has(date)) continue;
    const level = JSON.stringify(dailyLevel(date));
    if (level === stored.get(date)) continue;
    const onConflict = date <= settled ? 'ignore' : 'replace';
    statements.push(
      `insert or ${onConflict} into dailies (date, level) values (${literal(date)}, ${literal(level)});`,
    );
  }
  if (statements.length > 0) await sql(statements.join('\n'));
  return statements.length;
}
