import { TEACUPS } from '../dimensions.ts';
import { sample } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import type { Paint } from '../solid/paint.ts';
import { ball, lathe, tube } from '../solid/primitives.ts';
import { place, type Solid } from '../solid/solid.ts';
import { BRASS, LIVERY, LIVERY_DARK, LIVERY_LIGHT, PORCELAIN } from './paints.ts';

/** A handle on the +x side of something one unit in radius. */
function handle(coat: Paint): Solid {
  const points = sample(
    10,
    (t): Vec3 => [0.95 - 0.22 * t + 0.52 * Math.sin(t * Math.PI), 0, 0.78 + 0.36 * Math.cos(t * Math.PI)],
  );
  return tube(points, 0.13, coat);
}

/** A cup one unit in radius. */
function cup(band: Paint): Solid {
  const coats = [BRASS, PORCELAIN, PORCELAIN, PORCELAIN, band, PORCELAIN, BRASS, BRASS, LIVERY_DARK, LIVERY];
  const bowl = lathe(
    [
      [0.56, 0],
      [0.5, 0.1],
      [0.74, 0.24],
      [0.9, 0.48],
      [0.97, 0.72],
      [1, 1.04],
      [1.02, 1.26],
      [1, 1.38],
      [0.9, 1.34],
      [0.86, 1.12],
      [0, 1.12],
    ],
    (row) => coats[row] ?? PORCELAIN,
    32,
  );
  return [bowl, handle(PORCELAIN)];
}

/** A saucer one unit in radius. */
function saucer(height: number): Solid {
  const coats = [PORCELAIN, BRASS, PORCELAIN, LIVERY_LIGHT];
  return lathe(
    [
      [0.7, 0],
      [1, height * 0.75],
      [0.96, height],
      [0.82, height * 0.75],
      [0.72, height * 0.6],
      [0, height * 0.6],
    ],
    (row) => coats[row] ?? PORCELAIN,
    40,
  );
}

export function teacupFloor(): Model {
  return { solid: place({ scale: [44, 40, 44] }, saucer(0.13)), shadow: 0.3 };
}

export function teacupSeat(heading: number): Model {
  return {
    solid: place({ turn: (heading / TEACUPS.headings) * TURN, scale: 10 }, cup(LIVERY)),
    shadow: 0.25,
  };
}

export function teapot(): Model {
  const spout = sample(6, (t): Vec3 => [-0.85 - 0.62 * t, 0, 0.55 + 0.8 * t ** 1.8]);
  const pot = [
    ball([0, 0, 0.82], [1.05, 1.05, 0.86], (row) => (row === 3 || row === 4 ? LIVERY : PORCELAIN)),
    ball([0, 0, 1.58], [0.56, 0.56, 0.26], LIVERY),
    ball([0, 0, 1.94], 0.2, BRASS),
    tube(spout, (t) => 0.26 - 0.12 * t, PORCELAIN),
    place({ x: 0.05, z: 0.12 }, handle(BRASS)),
  ];
  const pedestal = lathe(
    [
      [9, 0],
      [5, 4],
      [3.5, 14],
      [4, 24],
      [9, 28],
    ],
    BRASS,
  );
  return { solid: [pedestal, place({ z: 27, pitch: 0.16, scale: 13 }, pot)], shadow: 0.2 };
}
