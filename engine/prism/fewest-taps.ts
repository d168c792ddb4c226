import { type Board, choicesOf } from './level.ts';
import { Optics } from './optics.ts';

/**
 * The fewest taps that solve a board, by breadth-first search over single taps. It shares only the optics with
 * `findSolutions`, so each checks the other. The caller bounds the combinations.
 */
export function searchFewestTaps(board: Board): number | undefined {
  const optics = new Optics(board);
  const turns = board.pieces.map(({ turn = 0 }) => turn);

  // A position is a number with a field of one or two bits for each piece that turns.
  let bits = 0;
  const fields = board.pieces.flatMap((piece, index) => {
    const mask = choicesOf(piece) - 1;
    const shift = bits;
    bits += 32 - Math.clz32(mask);
    return mask > 0 ? { index, shift, mask, start: piece.turn ?? 0 } : [];
  });

  const seen = new Uint8Array(1 << bits);
  seen[0] = 1;
  for (let depth = 0, frontier = [0]; frontier.length > 0; depth++) {
    const next: number[] = [];
    for (const position of frontier) {
      for (const { index, shift, mask, start } of fields) {
        const quarters = (position >> shift) & mask;
        turns[index] = start + quarters;
        const tapped = (position & ~(mask << shift)) | (((quarters + 1) & mask) << shift);
        if (!seen[tapped]) next.push(tapped);
        seen[tapped] = 1;
      }
      if (optics.shine(turns)) return depth;
    }
    frontier = next;
  }
  return undefined;
}
