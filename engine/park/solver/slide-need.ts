import type { Board } from '../level.ts';
import { solveBoard } from './solve.ts';

/** What never sliding costs: at least a bay, or the whole park. */
export type SlideNeed = 'a-bay' | 'the-park';

/** What sliding saves on a board that can be cleared with `minBays`; `unknown` when the budget runs out. */
export function slideNeedOf(board: Board, minBays: number): SlideNeed | 'nothing' | 'unknown' {
  const answer = solveBoard(board, { slides: false });
  if (answer.verdict === 'solved') return answer.peak > minBays ? 'a-bay' : 'nothing';
  return answer.verdict === 'unsolvable' ? 'the-park' : 'unknown';
}
