import type { Move } from './moves.ts';
import type { Group } from './queue.ts';
import type { Refusal } from './refusal.ts';
import { applyMove } from './rules.ts';
import type { ParkState } from './state.ts';

/** What would come of taking a ride to a bay, as far as the player may know. */
export type Preview =
  | { readonly outcome: 'refused'; readonly refusal: Refusal }
  /** The crane would lift a ride whose colour is hidden, and who boarded it would give the colour away. */
  | { readonly outcome: 'unknown' }
  | {
      readonly outcome: 'leaves' | 'waits';
      /** The groups that board this ride, in order. */
      readonly takes: readonly Group[];
      readonly seatsShort: number;
      /** How many of the rides that are parked now would fill and leave too. */
      readonly othersLeaving: number;
    };

/** Looks one move ahead by making the move, so it cannot disagree with the rules. */
export function previewOf(state: ParkState, move: Extract<Move, { type: 'send' | 'crane' }>): Preview {
  const step = applyMove(state, move);
  if (!step.ok) return { outcome: 'refused', refusal: step.error };
  if (state.depot.some(({ id, hidden }) => id === move.ride && hidden)) return { outcome: 'unknown' };

  const { events, state: after } = step.value;
  const parked = after.bays.find((ride) => ride?.id === move.ride);
  return {
    outcome: parked ? 'waits' : 'leaves',
    takes: events.flatMap((event) =>
      event.type === 'boarded' && event.ride.id === move.ride ? event.group : [],
    ),
    seatsShort: parked?.freeSeats ?? 0,
    othersLeaving: after.departed - state.departed - (parked ? 0 : 1),
  };
}
