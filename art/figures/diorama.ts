import type { Color } from '../../engine/park/pieces.ts';
import { cycle } from '../math.ts';
import type { Art, Drawing, Pen } from '../pen.ts';
import { THEMES } from '../themes.ts';
import { drawGroup, standingGroup } from './group.ts';

/** Something standing at x, y. */
export type Piece = readonly [x: number, y: number, draw: Drawing];

const prop =
  (art: Art, scale = 1): Drawing =>
  (pen) =>
    pen.stamp(art, { scale, detail: scale });

const guests =
  (color: Color, size: number, look: number): Drawing =>
  (pen) =>
    pen.within({ scale: 0.8 }, () => drawGroup(pen, standingGroup(color, size, look)));

export function drawPieces(pen: Pen, pieces: readonly Piece[]): void {
  for (const [x, y, draw] of [...pieces].sort((a, b) => a[1] - b[1])) pen.within({ x, y }, () => draw(pen));
}

/** The island of the player's own park is `depth` times as deep as a round one, to make room for all that opens. */
export const ISLAND = { radius: 184, depth: 1.35 } as const;
export const PARK_BOUNDS = [-190, -166, 380, 290] as const;

/** The bare island, and the path from its gate. */
export function drawLawn(pen: Pen): void {
  const { ground, paving } = THEMES.gate;
  pen.stamp(['island', ISLAND.radius, ground], { stretchY: ISLAND.depth });
  for (const y of [50, 66, 82]) pen.stamp(['paving', 17, paving], { y });
}

/** The gate stays at the island's front, and only shrinks as the park grows. */
export function gatePiece(scale: number): Piece {
  return [0, 84, (pen) => pen.stamp(['gate', THEMES.gate.accent], { scale })];
}

/** The player's park before their first star, with its first guests waiting. */
export function drawEmptyPark(pen: Pen): void {
  const { trees, plants } = THEMES.gate;
  drawLawn(pen);
  drawPieces(pen, [
    [-118, -34, prop(cycle(trees, 0), 1.5)],
    [-62, -62, prop(cycle(trees, 1), 1.3)],
    [112, -40, prop(cycle(trees, 2), 1.5)],
    [0, 20, prop(['gate', THEMES.gate.accent], 2)],
    [-44, 62, guests('Y', 1, 1)],
    [0, 52, guests('R', 1, 0)],
    [44, 66, guests('T', 1, 4)],
    [-116, 44, prop(cycle(plants, 0), 1.2)],
    [112, 46, prop(cycle(plants, 1), 1.2)],
  ]);
}
