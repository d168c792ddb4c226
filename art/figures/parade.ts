// The night parade that ends the campaign, about the middle of its road. It is drawn far wider than a phone shows.
import { COLORS, type Color } from '../../engine/park/pieces.ts';
import { cycle, scatter, times, wrap } from '../math.ts';
import { GOLD, LIVERY_TONES } from '../palette.ts';
import type { Art, Pen } from '../pen.ts';
import { TURN } from '../projection.ts';
import { THEMES } from '../themes.ts';
import { drawCarriage, drawFireworks, FIGURES, type Figure, fullRide } from './attractions.ts';
import { drawGroup, standingGroup } from './group.ts';

export const PARADE_BOUNDS = [-195, -310, 390, 400] as const;

const HALF_WIDTH = 700;
const FLOAT_PITCH = 150;
const UNITS_A_SECOND = 46;
const FAR_KERB = -34;

const large =
  (art: Art, scale: number): Figure =>
  (pen) =>
    pen.stamp(art, { scale, detail: scale });

/** The first guests of all, back under the gate where the campaign began. */
const gateFloat: Figure = (pen, seconds) => {
  pen.stamp(['gate', THEMES.gate.accent], { scale: 1.1, detail: 1.1 });
  pen.within({ y: 6 - hop(seconds, 0), scale: 0.85 }, () => {
    for (const [index, color] of (['R', 'Y', 'B'] as const).entries())
      pen.within({ x: (index - 1) * 19 }, () => drawGroup(pen, standingGroup(color, 1, index)));
  });
};

/** One for each zone, in the order in which they were played. */
const FLOATS: readonly (readonly [Color, Figure])[] = [
  ['R', gateFloat],
  ['K', fullRide('carousel', 'K', 0.14)],
  ['B', fullRide('viking', 'B', 0.2)],
  ['O', fullRide('ferris', 'O', 0.08)],
  ['T', fullRide('coaster', 'R', 0.25)],
  ['P', fullRide('teacup', 'P', 0.18)],
];

/** How long the engine and its floats take to go by. */
export const PARADE_S = ((FLOATS.length + 1) * FLOAT_PITCH) / UNITS_A_SECOND;

const SKYLINE: readonly (readonly [x: number, scale: number, Figure])[] = [
  [-400, 1.2, FIGURES.dropTower],
  [400, 1.3, FIGURES.rockets],
  [-275, 1.2, FIGURES.coaster],
  [275, 1, large(['tent', '#E85CA8'], 2)],
  [-142, 1.3, FIGURES.ferris],
  [146, 1.15, FIGURES.swings],
  [0, 1, large(['castle', '#9A5CF0'], 2.4)],
];

function hop(seconds: number, index: number): number {
  return Math.max(0, Math.sin(seconds * 6 + scatter(index) * TURN)) * 3;
}

export function drawParade(pen: Pen, seconds: number): void {
  for (let star = 0; star < 90; star++) {
    const at = { x: (scatter(star) * 2 - 1) * HALF_WIDTH, y: -110 - scatter(star, 1) * 480 };
    pen.stamp(['sparkle', '#FFF3B0'], { ...at, scale: 0.3 + 0.15 * Math.sin(seconds * 2 + star) });
  }
  pen.within({ y: -262, scale: 1.25, detail: 1.25 }, () => drawFireworks(pen, seconds, 3, 125));
  pen.within({ y: -400, scale: 1.5, detail: 1.25 }, () => drawFireworks(pen, seconds + 13, 2, 100));
  for (const side of [-1, 1])
    pen.within({ x: side * 400, y: -240 }, () => drawFireworks(pen, seconds + 7 + side, 2, 150));

  pen.stamp(['frame', 2 * HALF_WIDTH + 600, 220, '#3A4A94', THEMES.night.ground], { y: 16, detail: 0.4 });
  pen.stamp(['glow', '#C9A8FF'], { y: -150, scale: 9, alpha: 0.5 });
  for (const [x, scale, draw] of SKYLINE)
    pen.within({ x, y: -84, scale, detail: scale }, () => draw(pen, seconds));
  pen.stamp(['frame', 2 * HALF_WIDTH + 600, 76, GOLD, THEMES.night.road], { y: 4, detail: 0.4 });
  for (let index = -7; index < 7; index++) {
    const at = { x: index * 100 + 50, y: FAR_KERB - 16 };
    pen.stamp(['glow', '#FFE98A'], { ...at, y: at.y - 26, scale: 1.4, alpha: 0.7 });
    pen.stamp(['lamp'], at);
  }
  drawCrowd(pen, seconds, FAR_KERB - 5, 0.7, TURN / 4);
  drawProcession(pen, seconds);
  drawCrowd(pen, seconds, 86, 1, -TURN / 4);

  for (let piece = 0; piece < 110; piece++) {
    pen.stamp(['confetti', LIVERY_TONES[cycle(COLORS, piece)].light], {
      x: (scatter(piece, 2) * 2 - 1) * HALF_WIDTH + Math.sin(seconds + piece) * 10,
      y: wrap(scatter(piece, 3) * 700 + seconds * 40, 700) - 600,
      rotation: piece + seconds * 3,
      scale: 0.8,
    });
  }
}

function drawProcession(pen: Pen, seconds: number): void {
  const places = FLOATS.length + 1;
  const head = 120 + seconds * UNITS_A_SECOND;
  const first = Math.max(0, Math.ceil((head - HALF_WIDTH) / FLOAT_PITCH));
  for (let place = first; head - place * FLOAT_PITCH > -HALF_WIDTH; place++) {
    const float = FLOATS[(place % places) - 1];
    pen.within({ x: head - place * FLOAT_PITCH, y: 18, scale: 1.2, detail: 1.2 }, () => {
      if (!float)
        return pen.within({ scale: 2.4, detail: 2.4 }, () => drawCarriage(pen, 0, -TURN / 4, seconds));
      const [livery, draw] = float;
      const pulse = 0.65 + 0.2 * Math.sin(seconds * 3 + place);
      pen.stamp(['glow', LIVERY_TONES[livery].light], { y: -40, scale: 4.6, alpha: pulse });
      pen.stamp(['paradeFloat'], { livery });
      pen.within({ y: -13 }, () => draw(pen, seconds));
    });
  }
}

function drawCrowd(pen: Pen, seconds: number, y: number, scale: number, facing: number): void {
  const pitch = 34 * scale;
  for (const index of times(Math.floor(1000 / pitch), (each) => each)) {
    const pose = {
      ...standingGroup(cycle(COLORS, index * 3), 1, index),
      facing,
      sway: Math.sin(seconds * 3 + index),
    };
    const at = { x: index * pitch - 500 + scatter(index, y) * 10, y: y - hop(seconds, index + y) };
    pen.within({ ...at, scale }, () => drawGroup(pen, pose));
  }
}
