import type { Move } from '../../../engine/park/moves.ts';
import type { Booster } from '../../../engine/park/pieces.ts';
import { applyMove } from '../../../engine/park/rules.ts';
import type { ParkState } from '../../../engine/park/state.ts';
import { stallCause } from '../../../engine/park/status.ts';

/** The legal ways to use a booster now. */
export function boosterMoves(state: ParkState, booster: Booster): Move[] {
  const moves: Move[] =
    booster === 'bay' ? [{ type: 'bay' }] : state.board.rides.map(({ id }) => ({ type: booster, ride: id }));
  return moves.filter((move) => applyMove(state, move).ok);
}

/** The uses of a booster that would get a stalled run moving again. */
export function rescueMoves(state: ParkState, booster: Booster): Move[] {
  return boosterMoves(state, booster).filter((move) => {
    const step = applyMove(state, move);
    return step.ok && !stallCause(step.value.state);
  });
}

export function ridesOf(moves: readonly Move[]): string[] {
  return moves.flatMap((move) => (move.type === 'bay' ? [] : move.ride));
}
