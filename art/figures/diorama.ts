import type { Color, RideKind } from '../../engine/park/pieces.ts';
import type { Zone } from '../../engine/park/zones.ts';
import { cycle, times } from '../math.ts';
import type { Art, Drawing, Pen } from '../pen.ts';
import { THEMES } from '../themes.ts';
import { drawGroup, standingGroup } from './group.ts';
import { drawOpenRide } from './open-ride.ts';

/** Something standing at x, y. */
type Piece = readonly [x: number, y: number, draw: Drawing];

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
        thrill: 0.6,
      }),
    );

const guests =
  (color: Color, size: number, look: number): Drawing =>
  (pen) =>
    pen.within({ scale: 0.8 }, () => drawGroup(pen, standingGroup(color, size, look)));

function drawPieces(pen: Pen, pieces: readonly Piece[]): void {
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

/** The whole park on an island, 380 across, about the middle of its ground. */
export function drawParkDiorama(pen: Pen): void {
  const { ground, paving, accent, trees, plants } = THEMES.gate;
  pen.stamp(['island', 184, ground]);
  pen.stamp(['paving', 104, paving], { y: 24 });
  drawPieces(pen, [
    [-4, -34, ride('ferris', 'R', 1.5)],
    [-96, -28, ride('coaster', 'B', 1.15)],
    [88, -38, prop(['castle', '#5B8CF0'], 1.2)],
    [-152, -16, prop(cycle(trees, 0))],
    [146, -22, prop(['tree', '#FFB3D4', '#FFFFFF'])],
    [-120, 22, ride('carousel', 'P')],
    [120, 24, ride('viking', 'G')],
    [0, 14, prop(['gate', accent], 0.95)],
    [-58, 2, prop(['lamp'])],
    [58, 2, prop(['balloonCart'], 0.9)],
    [-52, 44, guests('Y', 1, 1)],
    [-22, 56, guests('R', 1, 0)],
    [4, 36, guests('T', 1, 4)],
    [30, 58, guests('K', 1, 3)],
    [58, 44, guests('O', 1, 2)],
    [-98, 54, prop(cycle(plants, 0))],
    [100, 54, prop(cycle(plants, 1))],
    [-170, 14, prop(cycle(plants, 2))],
  ]);
}
