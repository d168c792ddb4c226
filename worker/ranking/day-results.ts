// A player's entries of some days, as the weekly tables of clubs and leagues read them.
import { type SQL, sql } from 'drizzle-orm';
import type { DayResult } from '../../engine/park/standings.ts';
import { entries } from '../db/schema.ts';
import { unpackScore } from './packed-score.ts';
import { type Day, foldedAwayOf, reachesPast } from './past-queries.ts';

export interface DayEntry extends DayResult {
  readonly arrival: number;
  /** The try that made this result. */
  readonly tries: number | null;
}

type Stored = [day: number, score: number, arrival: number, tries: number | null, firstTry: 1 | null];

/** A column for `parseDayEntries`. It reads a row for each of those days on which the player is ranked. */
export function dayEntriesOf(player: SQL, firstDay: Day, lastDay?: Day): SQL {
  const days = lastDay === undefined ? sql`= ${firstDay}` : sql`between ${firstDay} and ${lastDay}`;
  const columns = sql`day, score, arrival, tries, first_try`;
  const live = sql`${entries} as own where own.player_id = ${player} and own.day ${days}`;
  const all = sql`(select ${columns} from ${live} union all select ${columns} from ${foldedAwayOf(player, firstDay, lastDay ?? firstDay)})`;
  const listOf = (rows: SQL) => sql`(select json_group_array(json_array(${columns})) from ${rows})`;
  return sql`iif(${reachesPast(firstDay)}, ${listOf(all)}, ${listOf(live)})`;
}

export function parseDayEntries(json: string): DayEntry[] {
  const rows: Stored[] = JSON.parse(json);
  return rows.map(([day, score, arrival, tries, firstTry]) => ({
    day,
    ...unpackScore(score),
    isFirstTry: tries === 1 || firstTry === 1,
    arrival,
    tries,
  }));
}
