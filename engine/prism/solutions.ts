import { type Board, choicesOf } from './level.ts';
import { Optics } from './optics.ts';
import { turnsAfter } from './rules.ts';

/**
 * Tries every combination of optically distinct turns, and gives the taps that lead to each one that solves the
 * board. By default it stops at the second, which disproves uniqueness. The caller bounds the combinations.
 */
export function findSolutions(board: Board, most = 2): number[][] {
  const optics = new Optics(board);
  const start = turnsAfter(board);
  const ends = board.pieces.map((piece) => (piece.turn ?? 0) + choicesOf(piece));
  const turns = [...start];
  const solutions: number[][] = [];

  /** Counts like an odometer, and tells whether there was a next combination. */
  function advance(): boolean {
    for (let piece = 0; piece < turns.length; piece++) {
      turns[piece] = (turns[piece] ?? 0) + 1;
      if (turns[piece] !== ends[piece]) return true;
      turns[piece] = start[piece] ?? 0;
    }
    return false;
  }

  do {
    if (!optics.shine(turns)) continue;
    solutions.push(turns.flatMap((turn, piece) => Array<number>(turn - (start[piece] ?? 0)).fill(piece)));
  } while (solutions.length < most && advance());
  return solutions;
}
