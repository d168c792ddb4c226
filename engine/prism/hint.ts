import { present } from '../core/result.ts';
import { type Board, choicesOf } from './level.ts';
import { trace, turnsAfter } from './rules.ts';
import { findSolutions } from './solutions.ts';

/**
 * The piece to tap next, on a shortest way from these taps to the answer. Of those that stand wrong it is the first
 * that the light meets, so that the player sees what the tap does. There is none on a solved board.
 */
export function nextTap(board: Board, taps: readonly number[]): number | undefined {
  const turns = turnsAfter(board, taps);
  const pieces = board.pieces.map((piece, index) =>
    choicesOf(piece) > 1 ? { ...piece, turn: present(turns[index]) % 4 } : piece,
  );
  const [wrong = []] = findSolutions({ ...board, pieces }, 1);
  const { beams } = trace(board, turns);
  // A set's loop also visits what is added along the way.
  const met = new Set(pieces.flatMap(({ kind }, index) => (kind === 'source' ? index : [])));
  for (const piece of met) {
    if (wrong.includes(piece)) return piece;
    for (const { from, to } of beams) if (from === piece && to !== undefined) met.add(to);
  }
  return wrong[0];
}
