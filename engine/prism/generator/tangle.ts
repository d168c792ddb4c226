import { type Board, canTurn, choicesOf } from '../level.ts';
import { OFF_BOARD, Optics } from '../optics.ts';
import { trace, turnsAfter } from '../rules.ts';

/** A false trail is worth following for about this many pieces. */
const LONGEST_TRAIL = 3;

/**
 * How far wrong turns lead the player on, from 0 to 100. A piece scores nothing if turning it only throws light off
 * the board, which anyone can see is wrong, and full marks if that light then strikes three more pieces.
 */
export function measureTangle(answer: Board): number {
  const optics = new Optics(answer);
  const turns = turnsAfter(answer);
  optics.shine(turns);
  const right = optics.leaving.slice();
  const trails = answer.pieces.map((piece, index) => {
    let longest = 0;
    for (let taps = 1; taps < choicesOf(piece); taps++) {
      optics.shine(turns.with(index, (turns[index] ?? 0) + taps));
      const astray = optics.leaving.filter(
        (light, port) => light & ~(right[port] ?? 0) && optics.meets[port] !== OFF_BOARD,
      );
      longest = Math.max(longest, Math.min(astray.length, LONGEST_TRAIL));
    }
    return longest;
  });
  const total = trails.reduce((sum, trail) => sum + trail, 0);
  return Math.round((100 * total) / (LONGEST_TRAIL * answer.pieces.filter(canTurn).length));
}

/** What candidates compete on: tangle, less marks for beams too short to see or wasted, and for bare rows and columns. */
export function rate(answer: Board): number {
  const { cols, rows, pieces } = answer;
  const { beams } = trace(answer);
  const cramped = beams.filter(({ cells }) => cells.length === 0).length / beams.length;
  const wasted = beams.filter(({ to }) => to === undefined).length;
  const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  const margins = cols - spanOf(pieces.map(({ at }) => at[0])) + rows - spanOf(pieces.map(({ at }) => at[1]));
  return measureTangle(answer) - 50 * cramped - 15 * wasted - 8 * margins;
}
