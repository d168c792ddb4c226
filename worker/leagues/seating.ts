// Keeping a player's seat up to date. Sending a score and asking about the league both do it, in the call to D1 that they
// make anyway. Only the first member to come after a week's end makes more calls, to settle it.
import type { TierChange } from '../../engine/park/league.ts';
import { daysOfWeek } from '../../engine/park/standings.ts';
import { type Orm, rowsOf } from '../db/database.ts';
import type { CookieClaim } from '../players/session-cookie.ts';
import { type SignedInPlayer, selectSignedInPlayer } from '../players/session-queries.ts';
import type { WithEntry } from '../ranking/entry-queries.ts';
import { tolerate } from '../runtime/log.ts';
import {
  insertOutcomes,
  type OwnSeat,
  type Seating,
  selectMembers,
  selectOwnSeats,
  takeSeat,
} from './queries.ts';
import { isOver, type Member, outcomesOf } from './settling.ts';

export interface Seated<Row> {
  /** Without one the claim was false, and the rest must not be shown. */
  readonly player: SignedInPlayer | undefined;
  readonly seats: readonly OwnSeat[];
  readonly rows: Row[];
}

function seatingOf(claim: CookieClaim, date: string): Seating {
  return { ...claim, monday: daysOfWeek(date).firstDay, forecast: null };
}

/** Seats a player with their score. If settling fails the score still stands, and their next request seats them. */
export function seatWithEntry(claim: CookieClaim, date: string): WithEntry {
  const seating = seatingOf(claim, date);
  return {
    statements: (orm) => [takeSeat(orm, seating), selectOwnSeats(orm, seating)],
    async finish([, seats]) {
      await tolerate('league-seating-failed', async () => {
        const again = await settleEarlier(claim, seating, rowsOf(seats));
        if (again) await claim.db((orm) => takeSeat(orm, again).run());
      });
    },
  };
}

/** Checks the claim, brings the player's seat up to the week of `date`, and then runs `select`. */
export async function readSeated<Row>(
  claim: CookieClaim,
  date: string,
  select: (orm: Orm, seating: Seating) => D1PreparedStatement,
): Promise<Seated<Row>> {
  async function read(seating: Seating): Promise<Seated<Row>> {
    const statements = [takeSeat, selectSignedInPlayer, selectOwnSeats, select];
    const [, sessions, seats, rows] = await claim.db((orm) =>
      orm.$client.batch(statements.map((statement) => statement(orm, seating))),
    );
    return { player: rowsOf<SignedInPlayer>(sessions)[0], seats: rowsOf(seats), rows: rowsOf(rows) };
  }
  const seating = seatingOf(claim, date);
  const first = await read(seating);
  const again = first.player && (await settleEarlier(claim, seating, first.seats));
  return again ? read(again) : first;
}

/**
 * Settles the player's earlier leagues, and answers how to try seating again if that may now succeed. In a week's first hour
 * the last cannot be settled, since its Sunday still takes scores, so a seat goes by how that table stands.
 */
async function settleEarlier(
  { db, nowMs }: CookieClaim,
  seating: Seating,
  seats: readonly OwnSeat[],
): Promise<Seating | undefined> {
  const isSeated = seats.some(({ monday }) => monday === seating.monday);
  const open = seats.filter(
    (seat) => seat.outcomes === null && seat.monday < seating.monday && (isOver(seat, nowMs) || !isSeated),
  );
  if (open.length === 0) return undefined;
  let forecast: TierChange | null = null;
  for (const seat of open) {
    const outcomes = outcomesOf(rowsOf<Member>(await db((orm) => selectMembers(orm, seat).all())), seat);
    if (isOver(seat, nowMs))
      await db((orm) => insertOutcomes(orm, { ...seat, outcomes: JSON.stringify(outcomes) }).run());
    else forecast = outcomes[seat.seat]?.[2] ?? -1;
  }
  return { ...seating, forecast };
}
