// Turning a league's entries into its table, and a finished table into its outcomes. The Worker and the command both do it.

import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { ShownRow } from '../../engine/park/avatar.ts';
import { LEAGUE_SIZE, type TierChange, tierChangeOf } from '../../engine/park/league.ts';
import { weekTable } from '../../engine/park/standings.ts';
import { acceptsUntilMs, addDays, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { leagueOutcomes, leagueSeats, players } from '../db/schema.ts';
import { dayEntriesOf, parseDayEntries } from '../ranking/day-results.ts';

/** `monday` is the number of the week's first park. The seats of a week and tier are cut into leagues, numbered from 0. */
export interface LeagueKey<Value = number> {
  readonly monday: Value;
  readonly tier: Value;
  readonly league: Value;
}

type SqlKey = LeagueKey<number | Placeholder | SQL>;

export interface Member extends ShownRow {
  readonly seat: number;
  readonly entries: string;
}

type Outcome = readonly [rank: number, points: number, change: TierChange];
/** By seat in the league. A seat whose player was not on the table at the end has none. */
export type Outcomes = readonly (Outcome | null)[];

export const SIZE = sql.raw(`${LEAGUE_SIZE}`);

export const dateOfPark = (day: number): string => addDays(FIRST_PARK_DATE, day - 1);

/** A week is over once its Sunday takes no more scores. */
export function isOver({ monday }: Pick<LeagueKey, 'monday'>, nowMs: number): boolean {
  return nowMs >= acceptsUntilMs(dateOfPark(monday + 6));
}

/** Selects a league's `Member`s. Those who are barred or keep out still hold their seats, and are not on the table. */
export function membersOf({ monday, tier, league }: SqlKey): SQL {
  return sql`
    select name, avatar, member.seat % ${SIZE} as seat,
      ${dayEntriesOf(sql`id`, sql`member.monday`, sql`member.monday + 6`)} as entries
    from ${leagueSeats} as member join ${players} on id = member.player_id
    where member.monday = ${monday} and member.tier = ${tier}
      and member.seat between ${league} * ${SIZE} and (${league} + 1) * ${SIZE} - 1
      and in_leagues and not barred
    order by member.seat`;
}

function entrantsOf(members: readonly Member[]) {
  return members.map(({ entries, ...who }) => ({ ...who, results: parseDayEntries(entries) }));
}

export function outcomesOf(members: readonly Member[], { monday, tier }: LeagueKey): Outcomes {
  const table = weekTable(entrantsOf(members), dateOfPark(monday));
  const length = Math.max(-1, ...members.map(({ seat }) => seat)) + 1;
  return Array.from({ length }, (_, seat) => {
    const row = table.find(({ entrant }) => entrant.seat === seat);
    if (!row) return null;
    return [row.rank, row.points, tierChangeOf(row.rank, row.daysPlayed, { tier, size: table.length })];
  });
}

/** The first to settle a league settles it for good. `outcomes` is JSON. */
export function storeOutcomes({ monday, tier, league }: SqlKey, outcomes: string | Placeholder): SQL {
  return sql`
    insert or ignore into ${leagueOutcomes} (monday, tier, league, outcomes)
    values (${monday}, ${tier}, ${league}, ${outcomes})`;
}

/** Seats, each beside the `outcomes` of its league, which are null until it is settled. */
export const SEATS_AND_OUTCOMES = sql`
  ${leagueSeats} as own left join ${leagueOutcomes} as ended
    on ended.monday = own.monday and ended.tier = own.tier and ended.league = own.seat / ${SIZE}`;
