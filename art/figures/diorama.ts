import type { Color, RideKind } from '../../engine/park/pieces.ts';
import type { Zone } from '../../engine/park/zones.ts';
import { cycle, times } from '../math.ts';
import type { Art, Drawing, Pen } from '../pen.ts';
import { THEMES } from '../themes.ts';
import { drawGroup, standingGroup } from './group.ts';
import { drawOpenRide } from './open-ride.ts';

/** Something standing at x, y. */
export type Piece = readonly [x: number, y: number, draw: Drawing];

const prop =
  (art: Art, scale = 1): Drawing =>
  (pen) =>
    pen.stamp(art, { scale, detail: scale });

const ride =
  (kind: RideKind, livery: Color, scale = 1): Drawing =>
  (pen) =>
    pen.within({ livery, scale, detail: scale }, () =>
      drawOpenRide(pen, kind, {
        riders: times(14, (seat) => seat),
        turns: kind === 'coaster' ? 0.42 : 0.03,
        speed: 0.6,
      }),
    );

const guests =
  (color: Color, size: number, look: number): Drawing =>
  (pen) =>
    pen.within({ scale: 0.8 }, () => drawGroup(pen, standingGroup(color, size, look)));

export function drawPieces(pen: Pen, pieces: readonly Piece[]): void {
  for (const [x, y, draw] of [...pieces].sort((a, b) => a[1] - b[1])) pen.within({ x, y }, () => draw(pen));
}

const ZONE_RIDES: Readonly<Record<Zone, Drawing>> = {
  gate: prop(['gate', THEMES.gate.accent], 1.1),
  garden: ride('carousel', 'K'),
  lake: ride('viking', 'B'),
  hill: ride('ferris', 'O'),
  valley: ride('coaster', 'R', 1.1),
  night: ride('ferris', 'P'),
};

/** A zone on an island, 200 across, about the middle of its ground. */
export function drawZoneDiorama(pen: Pen, zone: Zone): void {
  const { ground, paving, landmarks, trees, plants } = THEMES[zone];
  pen.stamp(['island', 96, ground]);
  if (zone !== 'lake') pen.stamp(['paving', 48, paving], { y: 14 });
  drawPieces(pen, [
    [-56, -12, prop(landmarks[0])],
    [52, -16, prop(cycle(trees, 0))],
    [74, 4, prop(cycle(trees, 1), 0.9)],
    [0, 10, ZONE_RIDES[zone]],
    [-70, 18, prop(cycle(plants, 0))],
    [56, 26, prop(cycle(plants, 1))],
    zone === 'lake' ? [-14, 31, prop(cycle(plants, 2))] : [-36, 31, guests('Y', 1, 1)],
  ]);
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
