import { present } from '../../core/result.ts';
import type { Board } from '../level.ts';
import type { Move } from '../moves.ts';
import { applyMove, startRun } from '../rules.ts';
import { packPark } from '../solver/packed-park.ts';
import { type Budget, DEFAULT_BUDGET } from '../solver/search.ts';
import { solve } from '../solver/solve.ts';
import { isCleared, type ParkState } from '../state.ts';

export type Hint =
  /** `peak` is the lowest that the run can still end with, and following the hints ends with it. */
  | { readonly status: 'move'; readonly move: Move; readonly peak: number }
  /** `lost`: only a booster or an undo can help. `unknown`: the budget ran out. */
  | { readonly status: 'cleared' | 'lost' | 'unknown' };

/**
 * The next move of a best way to clear from any position. Hints cannot slide back and forth: the order of sends does
 * not depend on where the rail rides stand, and each hinted slide shortens the shortest way to the next send.
 */
export function hintAt(state: ParkState, budget: Budget = DEFAULT_BUDGET): Hint {
  if (isCleared(state)) return { status: 'cleared' };
  const answer = solve(packPark(state), { budget });
  if (answer.verdict !== 'solved') return { status: answer.verdict === 'unsolvable' ? 'lost' : 'unknown' };
  return { status: 'move', move: present(answer.moves[0], 'a move that clears'), peak: answer.peak };
}

/** A hint for the latest position of a run that can still be cleared, and how many of its moves to `keep` to be there. */
export function latestHint(
  board: Board,
  moves: readonly Move[],
): { readonly keep: number; readonly hint: Hint } {
  const states = [startRun(board).state];
  for (const move of moves) {
    const step = applyMove(present(states.at(-1)), move);
    if (!step.ok) break;
    states.push(step.value.state);
  }
  for (let keep = states.length - 1; ; keep--) {
    const hint = hintAt(present(states[keep]));
    if (hint.status !== 'lost' || keep === 0) return { keep, hint };
  }
}
