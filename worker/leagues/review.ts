// A seat taken in a week's first hour goes by a forecast, which a late run can prove wrong. The player's next request puts
// that right, and upkeep does so for those who make none.
import { type SQL, sql } from 'drizzle-orm';
import type { Run } from '../db/run.ts';
import { leagueSeats } from '../db/schema.ts';
import { dueTier, nextSeat } from './queries.ts';
import { membersOf, outcomesOf, SEATS_AND_OUTCOMES, SIZE, storeOutcomes } from './settling.ts';

const A_STEP = { leagues: 100, seats: 100 };

/** One step, of two calls, for the current week once the last is over. Answers whether there may be more to do. */
export async function reviewSeats(run: Run, monday: number): Promise<boolean> {
  const held = sql`${leagueSeats} as held where held.monday = ${monday}`;
  const key = { monday: monday - 7, tier: sql`unsettled.tier`, league: sql`unsettled.league` };
  const leagues = await run<[tier: number, league: number, members: string]>(sql`
    select tier, league, (
      select json_group_array(json_object('name', name, 'avatar', avatar, 'seat', seat, 'entries', entries || ''))
      from (${membersOf(key)})) as members
    from (
      select distinct own.tier, own.seat / ${SIZE} as league from ${SEATS_AND_OUTCOMES}
      where own.player_id in (select player_id from ${held}) and +own.monday = ${key.monday} and outcomes is null
      limit ${A_STEP.leagues}) as unsettled`);
  if (leagues.length > 0) {
    await run(
      ...leagues.map(([tier, league, members]) => {
        const ended = { ...key, tier, league };
        return storeOutcomes(ended, JSON.stringify(outcomesOf(JSON.parse(members), ended)));
      }),
    );
    return true;
  }

  const misplaced = await run<[playerId: string, tier: number]>(sql`
    select player_id, (${dueTier(sql`held.player_id`, monday, null)}) as due
    from ${held} and due != held.tier limit ${A_STEP.seats}`);
  const move = ([playerId, tier]: [string, number]): SQL => sql`
    update ${leagueSeats} set tier = ${tier}, seat = ${nextSeat(monday, tier)}
    where player_id = ${playerId} and +monday = ${monday} and tier != ${tier}`;
  if (misplaced.length > 0) await run(...misplaced.map(move));
  return misplaced.length === A_STEP.seats;
}
