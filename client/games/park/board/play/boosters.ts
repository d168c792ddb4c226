import type { Move } from '../../../../../engine/park/moves.ts';
import { BOOSTERS, type Booster } from '../../../../../engine/park/pieces.ts';
import { applyMove } from '../../../../../engine/park/rules.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { stallCause } from '../../../../../engine/park/status.ts';

/** Whether a booster would bring nothing that the player does not have for free. */
function isNeedless(state: ParkState, move: Move): boolean {
  if (move.type === 'crane') return applyMove(state, { type: 'send', ride: move.ride }).ok;
  return move.type === 'bay' && state.depot.length <= state.bays.filter((ride) => !ride).length;
}

/** Each way to use a booster now, with the position that it leads to. */
function usesOf(state: ParkState, booster: Booster): { move: Move; after: ParkState }[] {
  const moves: Move[] =
    booster === 'bay' ? [{ type: 'bay' }] : state.board.rides.map(({ id }) => ({ type: booster, ride: id }));
  return moves.flatMap((move) => {
    const step = applyMove(state, move);
    return step.ok && !isNeedless(state, move) ? { move, after: step.value.state } : [];
  });
}

/** The uses of a booster that would get a stalled run moving again. */
export function rescueMoves(state: ParkState, booster: Booster): Move[] {
  return usesOf(state, booster).flatMap(({ move, after }) => (stallCause(after) ? [] : move));
}

/**
 * The ways to use a booster that are not wasted. In a stall, those are the ones that end it. If there are none, they
 * are the ones that let a second booster end it, as the extra bay makes room for the crane.
 */
export function boosterMoves(
  state: ParkState,
  booster: Booster,
  stockOf: (booster: Booster) => number,
): Move[] {
  const uses = usesOf(state, booster);
  if (!stallCause(state)) return uses.map(({ move }) => move);
  const rescues = rescueMoves(state, booster);
  if (rescues.length > 0) return rescues;
  const seconds = BOOSTERS.filter(
    (each) => stockOf(each) > Number(each === booster) && rescueMoves(state, each).length === 0,
  );
  return uses.flatMap(({ move, after }) =>
    seconds.some((each) => rescueMoves(after, each).length > 0) ? move : [],
  );
}

export function ridesOf(moves: readonly Move[]): string[] {
  return moves.flatMap((move) => (move.type === 'bay' ? [] : move.ride));
}
