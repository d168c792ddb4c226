// What a player is told of their league and their tier. Any route may call these, and must then accept the session.
import { shownAs } from '../../engine/park/avatar.ts';
import { daysOfWeek, weekTable } from '../../engine/park/standings.ts';
import { dateInKorea, mondayOf, parkNumber } from '../../engine/site/calendar.ts';
import { rowsOf } from '../db/database.ts';
import type { CookieClaim } from '../players/session-cookie.ts';
import { parseDayEntries } from '../ranking/day-results.ts';
import { tolerate } from '../runtime/log.ts';
import { type OwnSeat, selectTier } from './queries.ts';
import { readSeated } from './seating.ts';
import { dateOfPark, type Outcomes } from './settling.ts';
import { selectOwnTable, storeEarlierDays, type TableRow } from './table-queries.ts';
import type { FinishedWeek, League, LeagueAnswer, TierAnswer } from './types.ts';

/** A smaller league's earlier days cost less to read than to keep. */
const STORED_FROM = 10;

export async function readLeague(claim: CookieClaim) {
  const { player, rows } = await readSeated<TableRow>(claim, dateInKorea(claim.nowMs), selectOwnTable);
  return { player, answer: await answerOf(claim, rows) };
}

/** The same for a player whose score has seated them already. */
export async function readSeatedLeague(claim: CookieClaim): Promise<LeagueAnswer> {
  return answerOf(claim, rowsOf(await claim.db((orm) => selectOwnTable(orm, claim).all())));
}

async function answerOf(claim: CookieClaim, rows: readonly TableRow[]): Promise<LeagueAnswer> {
  const today = dateInKorea(claim.nowMs);
  if (today > mondayOf(today) && rows.length >= STORED_FROM && rows.every(({ earlier }) => earlier === null))
    await tolerate('list-storing-failed', () => claim.db((orm) => storeEarlierDays(orm, claim).run()));
  return { league: leagueOf(rows, today) };
}

/** Whoever is not on the table is not shown it. */
function leagueOf(rows: readonly TableRow[], today: string): League | null {
  const bySeat = rows.toSorted((a, b) => a.seat - b.seat);
  const entrants = bySeat.map(({ earlier, entries, ...who }) => ({
    ...who,
    results: [earlier ?? '[]', entries].flatMap(parseDayEntries),
  }));
  const isOwn = ({ entrant }: { readonly entrant: Pick<TableRow, 'isOwn'> }) => entrant.isOwn === 1;
  const table = weekTable(entrants, today);
  const own = table.find(isOwn);
  if (!own) return null;

  const results = own.entrant.results.filter(({ day }) => day !== parkNumber(today));
  const withoutToday = entrants.map((each) => (each === own.entrant ? { ...each, results } : each));
  const before = results.length > 0 ? weekTable(withoutToday, today).find(isOwn) : undefined;
  return {
    tier: own.entrant.tier,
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
