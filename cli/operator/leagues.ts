import { sql } from 'drizzle-orm';
import {
  isOver,
  membersOf,
  outcomesOf,
  SEATS_AND_OUTCOMES,
  SIZE,
  storeOutcomes,
} from '../../worker/leagues/settling.ts';
import type { Orm } from '../shards/orm.ts';

/** Settles the finished leagues that began before a park, and to which nobody has come back, while their entries exist. */
export async function settleLeaguesBefore(db: Orm, day: number, nowMs: number): Promise<void> {
  const open = await db.values<[number, number, number]>(sql`
    select distinct own.monday, own.tier, own.seat / ${SIZE} as league
    from ${SEATS_AND_OUTCOMES} where own.monday < ${day} and outcomes is null`);
  for (const [monday, tier, league] of open) {
    const key = { monday, tier, league };
    if (!isOver(key, nowMs)) continue;
    const rows = await db.values<[string, number | null, number, string]>(membersOf(key));
    const members = rows.map(([name, avatar, seat, entries]) => ({ name, avatar, seat, entries }));
    await db.run(storeOutcomes(key, JSON.stringify(outcomesOf(members, key))));
  }
}
