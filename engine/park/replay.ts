import { ok, type Result, refuse } from '../core/result.ts';
import type { Board } from './level.ts';
import { parseMove, splitMoves } from './moves.ts';
import type { ReplayFailure } from './refusal.ts';
import { applyMove, startRun } from './rules.ts';
import type { ParkState } from './state.ts';

/** Plays a move list from the start, stopping at the first move that is refused. */
export function replay(board: Board, moves: string): Result<ParkState, ReplayFailure> {
  let { state } = startRun(board);
  for (const [index, word] of splitMoves(moves).entries()) {
    const move = parseMove(word);
    const step = move.ok ? applyMove(state, move.value) : move;
    if (!step.ok) return refuse({ number: index + 1, word, refusal: step.error });
    state = step.value.state;
  }
  return ok(state);
}
