// A player's seats, and the tier that follows from them. A tier is never stored apart from a seat, so no row changes
// while a player is away.
import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { TierChange } from '../../engine/park/league.ts';
import { compile } from '../db/database.ts';
import { entries, leagueOutcomes, leagueSeats, players } from '../db/schema.ts';
import { CLAIMED_SESSION, type Claim } from '../players/session-queries.ts';
import { type LeagueKey, membersOf, SEATS_AND_OUTCOMES, SIZE, storeOutcomes } from './settling.ts';

export interface Seating extends Claim {
  readonly monday: number;
  /** Stands in for the outcome of a week that is not settled. Without it, such a week keeps its player from a new seat. */
  readonly forecast: TierChange | null;
}

export interface OwnSeat extends LeagueKey {
  /** In the league. */
  readonly seat: number;
  /** JSON, once the league is settled. */
  readonly outcomes: string | null;
}

const PLAYER = sql.placeholder('playerId');
const MONDAY = sql.placeholder('monday');
const KEY = { monday: MONDAY, tier: sql.placeholder('tier'), league: sql.placeholder('league') };

/**
 * The player's tier for the week, from their latest earlier seat. Weeks away cost one tier, unless that seat's week
 * already did. To be off its table at the end counts as being away.
 */
export const dueTier = (
  player: Placeholder | SQL,
  monday: Placeholder | number,
  forecast: Placeholder | null,
): SQL => sql`
  select iif(monday is null, 1, max(1, tier + iif(monday = ${monday} - 7, change, max(change - 1, -1)))) as tier
  from (
    select max(own.monday) as monday, own.tier,
      iif(count(outcomes) < count(*), ${forecast}, coalesce(outcomes -> (own.seat % ${SIZE}) ->> 2, -1)) as change
    from ${SEATS_AND_OUTCOMES} where own.player_id = ${player} and +own.monday < ${monday})`;

const DUE_TIER = dueTier(PLAYER, MONDAY, sql.placeholder('forecast'));

export const nextSeat = (monday: Placeholder | number, tier: SQL | number): SQL =>
  sql`(select coalesce(max(seat) + 1, 0) from ${leagueSeats} where monday = ${monday} and tier = ${tier})`;

const OWN_SEATS = sql`${leagueSeats} where player_id = ${PLAYER}`;

/** The plus keeps SQLite from the index of seats, in which it would look for the player among all of the week's. */
export const ownSeatOfWeek = (alias: string): SQL =>
  sql`${sql.raw(alias)}.player_id = ${PLAYER} and +${sql.raw(alias)}.monday = ${MONDAY}`;

const THIS_WEEKS_SEAT = sql`${leagueSeats} as held where ${ownSeatOfWeek('held')}`;

/**
 * Gives a player who is ranked in the week the next seat of their tier, in place of the older of their two. One statement
 * both counts and takes the seat, so two players cannot take the same. It also moves a player whose seat came from a
 * forecast that proved wrong. Otherwise it writes nothing.
 */
export const takeSeat = compile<Seating>(sql`
  insert into ${leagueSeats} (player_id, slot, monday, tier, seat)
  select ${PLAYER},
    coalesce((select slot from ${THIS_WEEKS_SEAT}), (select 1 - slot from (select slot, max(monday) from ${OWN_SEATS})), 0),
    ${MONDAY}, due.tier,
    ${nextSeat(MONDAY, sql`due.tier`)} as next
  from (${DUE_TIER}) as due
  where due.tier is not null
    and not exists (
      select 1 from ${THIS_WEEKS_SEAT}
        and (tier = due.tier or exists (select 1 from ${OWN_SEATS} and monday > held.monday)))
    and exists (select 1 from ${entries} where player_id = ${PLAYER} and day between ${MONDAY} and ${MONDAY} + 6)
    and exists (select 1 from ${CLAIMED_SESSION} and in_leagues and not barred)
    and not exists (select 1 from ${leagueOutcomes} where monday = ${MONDAY} and tier = due.tier and league = next / ${SIZE})
  on conflict (player_id, slot) do update set monday = excluded.monday, tier = excluded.tier, seat = excluded.seat`);

export const selectOwnSeats = compile<Claim>(sql`
  select own.monday, own.tier, own.seat / ${SIZE} as league, own.seat % ${SIZE} as seat, outcomes
  from ${SEATS_AND_OUTCOMES} where player_id = ${PLAYER}`);

export const selectTier = compile<Seating>(sql`
  select in_leagues as takesPart,
    coalesce((select tier from ${THIS_WEEKS_SEAT}), (${DUE_TIER})) as tier
  from ${players} where id = ${PLAYER}`);

export const selectMembers = compile<LeagueKey>(membersOf(KEY));

export const insertOutcomes = compile<LeagueKey & { outcomes: string }>(
  storeOutcomes(KEY, sql.placeholder('outcomes')),
);
