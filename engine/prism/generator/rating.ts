import { type Board, canTurn, choicesOf, type Piece } from '../level.ts';
import { colorOf } from '../light.ts';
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

/** What candidates compete on: tangle and a variety of colours, less marks for what is dull or hard to read. */
export function rate(answer: Board, start: Board): number {
  const { cols, rows, pieces } = answer;
  const { beams } = trace(answer);
  const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  const isOnRim = ({ at: [x, y] }: Piece): boolean => x % (cols - 1) === 0 || y % (rows - 1) === 0;
  const { received } = trace(start);

  const colors = new Set(pieces.filter(({ kind }) => kind === 'crystal').map(({ color }) => color)).size;
  const cramped = shareOf(beams, ({ cells }) => cells.length === 0);
  const cornered = shareOf(pieces.filter(canTurn), isOnRim);
  const wasted = beams.filter(({ to }) => to === undefined).length;
  const unbent = beams.filter(
    ({ from, to = from }) => pieces[from]?.kind === 'source' && pieces[to]?.kind === 'crystal',
  ).length;
  const bareLines =
    cols - spanOf(pieces.map(({ at }) => at[0])) + rows - spanOf(pieces.map(({ at }) => at[1]));
  const litAlready = start.pieces.filter(
    ({ kind, color }, index) => kind === 'crystal' && color === colorOf(received[index] ?? 0),
  ).length;
  const marks = 50 * cramped + 25 * cornered + 15 * wasted + 8 * (unbent + bareLines) + 5 * litAlready;
  return measureTangle(answer) + 5 * colors - marks;
}

function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}
