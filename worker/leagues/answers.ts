// What a player is told of their league and their tier. Any route may call these, and must then accept the session.
import { shownAs } from '../../engine/park/avatar.ts';
import { daysOfWeek, weekTable } from '../../engine/park/standings.ts';
import { dateInKorea, mondayOf, parkNumber } from '../../engine/site/calendar.ts';
import type { CookieClaim } from '../players/session-cookie.ts';
import { type OwnSeat, selectOwnMembers, selectTier } from './queries.ts';
import { readSeated } from './seating.ts';
import { dateOfPark, entrantsOf, type Member, type Outcomes } from './settling.ts';
import type { FinishedWeek, League, LeagueAnswer, TierAnswer } from './types.ts';

export async function readLeague(claim: CookieClaim) {
  const today = dateInKorea(claim.nowMs);
  const { player, seats, rows } = await readSeated<Member>(claim, today, selectOwnMembers);
  const seat = seats.find(({ monday }) => monday === daysOfWeek(today).firstDay);
  const answer: LeagueAnswer = { league: seat ? leagueOf(rows, seat, today) : null };
  return { player, answer };
}

/** Whoever is not on the table is not shown it. */
function leagueOf(members: readonly Member[], { seat, tier }: OwnSeat, today: string): League | null {
  const entrants = entrantsOf(members);
  const isOwn = ({ entrant }: { readonly entrant: { readonly seat: number } }) => entrant.seat === seat;
  const table = weekTable(entrants, today);
  const own = table.find(isOwn);
  if (!own) return null;

  const results = own.entrant.results.filter(({ day }) => day !== parkNumber(today));
  const withoutToday = entrants.map((each) => (each === own.entrant ? { ...each, results } : each));
  const before = results.length > 0 ? weekTable(withoutToday, today).find(isOwn) : undefined;
  return {
    tier,
    from: mondayOf(today),
    table: table.map((row) => {
      const { entrant, rank, points, bays, ms, daysPlayed } = row;
      return { ...shownAs(entrant), you: row === own, rank, points, bays, ms, days: daysPlayed };
    }),
    hasToday: results.length < own.daysPlayed,
    gained: (before ?? own).rank - own.rank,
  };
}

export async function readTier(claim: CookieClaim) {
  const today = dateInKorea(claim.nowMs);
  const { player, seats, rows } = await readSeated<{ tier: number; takesPart: 0 | 1 }>(
    claim,
    today,
    selectTier,
  );
  const [last] = seats
    .filter(({ monday }) => monday < daysOfWeek(today).firstDay)
    .sort((a, b) => b.monday - a.monday);
  const isOpen = last?.outcomes === null;
  const isSeated = seats.some(({ monday }) => monday === daysOfWeek(today).firstDay);
  const answer: TierAnswer = {
    // A forecast is not told as if it were the week's end.
    tier: isOpen && !isSeated ? last.tier : (rows[0]?.tier ?? 1),
    from: mondayOf(today),
    takesPart: rows[0]?.takesPart === 1,
    lastWeek: last ? finishedWeekOf(last) : null,
    ...(isOpen && { provisional: true }),
  };
  return { player, answer };
}

function finishedWeekOf({ monday, tier, seat, outcomes }: OwnSeat): FinishedWeek | null {
  const all: Outcomes = JSON.parse(outcomes ?? '[]');
  const own = all[seat];
  if (!own) return null;
  const [rank, points, change] = own;
  return { from: dateOfPark(monday), tier, rank, size: all.filter(Boolean).length, points, change };
}
