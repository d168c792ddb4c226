// Who is on a day's two lists.
import { type SQL, sql } from 'drizzle-orm';
import { entries } from '../db/schema.ts';
import { type Day, foldedAwayOf, reachesPast } from './past-queries.ts';

export const TOP_SIZE = 100;
/** A folded day's list keeps this many entries beyond its top, and is filled up again once it has lost half as many. */
export const SPARE = 10;
export const LISTED = TOP_SIZE + SPARE;
export const REGULAR = { rankedDays: 5, ofDaysBefore: 14 } as const;

/** On how many of the 14 days before `day` a player was ranked, counting no further than matters. */
export function rankedDaysOf(player: SQL, day: Day): SQL {
  return sql`(select count(*) from (
    select 1 from ${entries} as earlier where earlier.player_id = ${player}
      and earlier.day between ${day} - ${sql.raw(`${REGULAR.ofDaysBefore}`)} and ${day} - 1
    limit ${sql.raw(`${REGULAR.rankedDays}`)}))`;
}

/** Whether a player was ranked often enough before any day, even one whose earlier days are folded. */
export function isRegularOn(player: SQL, day: Day): SQL {
  const [firstDay, live] = [sql`${day} - ${REGULAR.ofDaysBefore}`, rankedDaysOf(player, day)];
  const folded = sql`(select count(*) from ${foldedAwayOf(player, firstDay, sql`${day} - 1`)})`;
  return sql`${live} + iif(${reachesPast(firstDay)}, ${folded}, 0) >= ${REGULAR.rankedDays}`;
}
