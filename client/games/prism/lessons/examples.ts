import type { Idea } from '../../../../engine/prism/chapters.ts';
import type { Board, Piece } from '../../../../engine/prism/level.ts';
import type { Color } from '../../../../engine/prism/light.ts';

const source = (x: number, y: number, color: Color, turn: number): Piece => ({
  kind: 'source',
  at: [x, y],
  color,
  turn,
  fixed: true,
});
const crystal = (x: number, y: number, color: Color): Piece => ({ kind: 'crystal', at: [x, y], color });
const example = (...pieces: Piece[]): Board => ({ cols: 5, rows: 3, pieces });

/** A small board for each idea, which one tap on its first piece solves. */
export const EXAMPLES: Readonly<Record<Idea, Board>> = {
  mirrors: example({ kind: 'mirror', at: [3, 2], turn: 1 }, source(0, 2, 'R', 1), crystal(3, 0, 'R')),
  splitters: example(
    { kind: 'splitter', at: [2, 2], turn: 1 },
    source(0, 2, 'G', 1),
    crystal(2, 0, 'G'),
    crystal(4, 2, 'G'),
  ),
  filters: example(
    { kind: 'mirror', at: [0, 2], turn: 0 },
    source(0, 0, 'W', 2),
    { kind: 'filter', at: [2, 2], color: 'R' },
    crystal(4, 2, 'R'),
  ),
  prisms: example(
    { kind: 'prism', at: [2, 1], turn: 0 },
    source(0, 1, 'W', 1),
    crystal(2, 0, 'R'),
    crystal(4, 1, 'G'),
    crystal(2, 2, 'B'),
  ),
  mixing: example(
    { kind: 'mirror', at: [2, 2], turn: 1 },
    source(0, 2, 'R', 1),
    source(4, 0, 'G', 3),
    crystal(2, 0, 'Y'),
  ),
  walls: example(
    { kind: 'splitter', at: [2, 1], turn: 0 },
    source(2, 0, 'R', 2),
    crystal(2, 2, 'R'),
    { kind: 'wall', at: [3, 1] },
    source(0, 2, 'G', 0),
    crystal(0, 1, 'G'),
    source(4, 2, 'B', 0),
    crystal(4, 1, 'B'),
  ),
};
