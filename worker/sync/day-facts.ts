// What a player synced about one daily park, for those who read it beside other rows.
import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { DayRecord } from '../../engine/park/day-record.ts';
import { factPages } from '../db/schema.ts';
import { openPage, RECORD, RESULT, type Result } from './packing.ts';

/** A column for `isHelpedOn`: the month's page, cut down to the date unless it is packed. */
export function dayFactsOf(player: SQL, date: Placeholder): SQL {
  const ofKind = (kind: string) =>
    sql`${sql.raw(`'${kind}'`)}, json_object(${date}, facts -> (${sql.raw(`'$."${kind}"."'`)} || ${date} || '"'))`;
  return sql`(select iif(facts glob '{*', json_object(${ofKind(RESULT)}, ${ofKind(RECORD)}), facts)
    from ${factPages} where player_id = ${player} and page = substr(${date}, 1, 7))`;
}

/** A daily park has no boosters, so one star also means that help was taken. */
export function isHelpedOn(date: string, json: string): boolean {
  const { facts } = openPage({ name: date.slice(0, 'YYYY-MM'.length), revision: 0, facts: JSON.parse(json) });
  const result = facts[RESULT]?.[date]?.[1] as Result | undefined;
  const record = facts[RECORD]?.[date]?.[1] as DayRecord | undefined;
  return result?.streak === true && (result.best?.stars === 1 || record?.isHelped === true);
}
