import { present } from '../../core/result.ts';
import { boosterOf, type Move } from '../moves.ts';
import type { Booster, Color } from '../pieces.ts';
import { countGuests, type Group } from '../queue.ts';
import type { ParkedRide, ParkState } from '../state.ts';

/**
 * Why a move was a mistake, for a screen to word in one sentence. `ride` is the one that was sent. A reason names only
 * a fault that the advised ride does not share.
 */
export type Reason =
  /** "The crane is a booster, and a boosted run earns one star." */
  | { readonly code: 'booster-used'; readonly booster: Booster }
  /** "After the paint, no order of sends clears the park." */
  | { readonly code: 'booster-backfired'; readonly booster: Booster }
  /** "It left ride `stuck` with one seat, which no group still to come can fill." */
  | {
      readonly code: 'seats-stranded';
      readonly ride: string;
      readonly stuck: string;
      readonly freeSeats: number;
    }
  /** "No red guest was waiting, so it held a bay while `guestsAhead` others had to board first." */
  | { readonly code: 'too-early'; readonly ride: string; readonly color: Color; readonly guestsAhead: number }
  /** "The colour was right, but it was the wrong red ride." */
  | { readonly code: 'wrong-twin'; readonly ride: string; readonly color: Color; readonly instead: string }
  /** "Too few red guests were near, so it held a bay with `freeSeats` seats empty." */
  | {
      readonly code: 'slow-to-fill';
      readonly ride: string;
      readonly color: Color;
      readonly freeSeats: number;
    }
  /** "It went out of turn." Ride `instead` looks no better, and matters for what it lets out later. */
  | { readonly code: 'out-of-order'; readonly ride: string; readonly instead: string };

export interface Mistake {
  readonly before: ParkState;
  readonly move: Move;
  readonly after: ParkState;
  /** The ride that the solver would have sent next. */
  readonly instead: string;
  readonly afterInstead: ParkState;
}

/**
 * The simplest explanation of a move that lost the third star. That move is never the send that takes the peak past the
 * target, because an earlier move had already made that send unavoidable.
 */
export function reasonForStar(mistake: Mistake): Reason {
  const booster = boosterOf(mistake.move);
  return booster ? { code: 'booster-used', booster } : reasonForPark(mistake);
}

/** The simplest explanation of a move after which the park cannot be cleared. */
export function reasonForPark({ before, move, after, instead, afterInstead }: Mistake): Reason {
  if (move.type !== 'send')
    return {
      code: 'booster-backfired',
      booster: present(boosterOf(move), 'a booster, as slides lose nothing'),
    };
  const { ride } = move;
  const colorOf = (id: string): Color => present(before.depot.find((each) => each.id === id)).color;
  const color = colorOf(ride);
  const waiting = [...after.plaza, ...after.queue];

  const stuck = after.bays.find((parked) => parked && !canFill(parked, waiting));
  if (stuck) return { code: 'seats-stranded', ride, stuck: stuck.id, freeSeats: stuck.freeSeats };
  if (colorOf(instead) === color) return { code: 'wrong-twin', ride, color, instead };
  const guestsAhead = guestsAheadOf(before, color);
  if (guestsAhead > guestsAheadOf(before, colorOf(instead)))
    return { code: 'too-early', ride, color, guestsAhead };
  const freeSeats = freeSeatsOf(after, ride);
  return freeSeats > freeSeatsOf(afterInstead, instead)
    ? { code: 'slow-to-fill', ride, color, freeSeats }
    : { code: 'out-of-order', ride, instead };
}

/** Anyone in the plaza can board, so a colour that is there has nobody ahead of it. */
function guestsAheadOf({ plaza, queue }: ParkState, color: Color): number {
  const waiting = [...plaza, ...queue];
  const first = waiting.findIndex((group) => group.color === color);
  return first < plaza.length ? 0 : countGuests(waiting.slice(0, first));
}

/** A ride that has filled and left has none. */
function freeSeatsOf({ bays }: ParkState, id: string): number {
  return bays.find((parked) => parked?.id === id)?.freeSeats ?? 0;
}

/** Whether some of the groups add up to exactly a ride's free seats. */
function canFill({ color, freeSeats }: ParkedRide, groups: readonly Group[]): boolean {
  // Bit n is set when some of the groups so far make n guests.
  const sums = groups.reduce(
    (made, group) => (group.color === color ? made | (made << group.size) : made),
    1,
  );
  return (sums & (1 << freeSeats)) !== 0;
}
