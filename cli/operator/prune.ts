import { lte } from 'drizzle-orm';
import { dateInKorea, parkNumber } from '../../engine/site/calendar.ts';
import { foldedDays, links, sessions } from '../../worker/db/schema.ts';
import { UNFOLDED_DAYS } from '../../worker/ranking/past-queries.ts';
import { foldStep } from '../../worker/upkeep/folding.ts';
import { type Orm, runOn } from '../shards/orm.ts';

/** Does now what the cron does once a shard is short of room, for the days before a date. Answers how many it folded. */
export async function prune(db: Orm, before: string, nowMs: number): Promise<number> {
  const beforeDay = Math.min(parkNumber(before), parkNumber(dateInKorea(nowMs)) - UNFOLDED_DAYS);
  const folded = await db.$count(foldedDays);
  for (const table of [sessions, links]) await db.delete(table).where(lte(table.expiresAtMs, nowMs));
  while (await foldStep(runOn(db), beforeDay));
  return (await db.$count(foldedDays)) - folded;
}
