// The table of a player's own league. Every result shows it, so the week's earlier days are read from one row.
import { sql } from 'drizzle-orm';
import { daysOfWeek } from '../../engine/park/standings.ts';
import { dateInKorea, parkNumber } from '../../engine/site/calendar.ts';
import { compile, type Orm } from '../db/database.ts';
import { leagueDays, leagueSeats, players } from '../db/schema.ts';
import { CLAIMED_SESSION, type Claim } from '../players/session-queries.ts';
import { dayEntriesOf } from '../ranking/day-results.ts';
import { ownSeatOfWeek } from './queries.ts';
import { type Member, SIZE } from './settling.ts';

export interface TableRow extends Member {
  readonly tier: number;
  readonly isOwn: 0 | 1;
  /** The entries before today, if `league_days` has them. Then `entries` has only today's. */
  readonly earlier: string | null;
}

type Values = Claim & { monday: number; today: number };

const [MONDAY, TODAY] = [sql.placeholder('monday'), sql.placeholder('today')];

const IS_OWN_SEAT = sql`${ownSeatOfWeek('mine')} and exists (select 1 from ${CLAIMED_SESSION})`;
const IS_MEMBER = sql`member.monday = ${MONDAY} and member.tier = mine.tier
  and member.seat between mine.seat / ${SIZE} * ${SIZE} and (mine.seat / ${SIZE} + 1) * ${SIZE} - 1`;
const EARLIER = sql`(kept.entries ->> ('$.' || (member.seat % ${SIZE})))`;

const select = compile<Values>(sql`
  select name, avatar, member.seat % ${SIZE} as seat, mine.tier, id = mine.player_id as isOwn, ${EARLIER} as earlier,
    iif(${EARLIER} is null, ${dayEntriesOf(sql`id`, MONDAY, sql`${MONDAY} + 6`)}, ${dayEntriesOf(sql`id`, TODAY)}) as entries
  from ${leagueSeats} as mine
    left join ${leagueDays} as kept
      on kept.monday = ${MONDAY} and kept.tier = mine.tier and kept.league = mine.seat / ${SIZE} and before_day = ${TODAY}
    cross join ${leagueSeats} as member cross join ${players}
  where ${IS_OWN_SEAT} and ${IS_MEMBER} and id = member.player_id and in_leagues and not barred`);

/** One statement both reads and stores, so no change can fall between the two. */
const store = compile<Values>(sql`
  insert into ${leagueDays} (monday, tier, league, before_day, entries)
  select ${MONDAY}, mine.tier, mine.seat / ${SIZE}, ${TODAY}, (
    select json_group_object(cast(member.seat % ${SIZE} as text), json(${dayEntriesOf(sql`member.player_id`, MONDAY, sql`${TODAY} - 1`)}))
    from ${leagueSeats} as member where ${IS_MEMBER})
  from ${leagueSeats} as mine where ${IS_OWN_SEAT}
  on conflict (monday, tier, league) do update set before_day = excluded.before_day, entries = excluded.entries`);

function valuesOf(claim: Claim): Values {
  const date = dateInKorea(claim.nowMs);
  return { ...claim, monday: daysOfWeek(date).firstDay, today: parkNumber(date) };
}

/** Selects `TableRow`s in no order, since D1 would bill sorting them as reading them again, and none for a false claim. */
export const selectOwnTable = (orm: Orm, claim: Claim) => select(orm, valuesOf(claim));

export const storeEarlierDays = (orm: Orm, claim: Claim) => store(orm, valuesOf(claim));
