import { sample, times } from '../math.ts';
import { GROUND, TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { glowing, matte, paint } from '../solid/paint.ts';
import {
  around,
  ball,
  bands,
  box,
  cone,
  cylinder,
  lathe,
  rod,
  sheet,
  stripes,
  tube,
} from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { BRASS, CHERRY, IRON, IVORY, LEAF, PORCELAIN, WATER } from './paints.ts';

const STONE = paint('#D9D3EC', { gloss: 0.2 });
const SPRAY = paint('#E4F7FF', { relief: 0.5 });

export function pennant([x, y, z]: Vec3, size: number, color: string): Solid {
  const cloth = sheet(
    4,
    1,
    (u, v) => [x + u * size, y + Math.sin(u * 5) * 1.2, z + size * (0.75 + (v - 0.5) * 0.6 * (1 - u))],
    glowing(color),
  );
  return [rod([x, y, z], [x, y, z + size * 1.05], 0.55, BRASS), cloth];
}

/** The arch that guests enter the plaza by. */
export function gate(color: string): Model {
  const trim = paint(color);
  const tower = [
    cylinder(7.6, 0, 3.5, IVORY),
    lathe(
      times(6, (index) => [6.2, 3 + index * 6]),
      bands(trim, PORCELAIN),
    ),
    cylinder(7.8, 32, 35, BRASS, 1),
    cone(8.4, 35, 51, trim),
    ball([0, 0, 51.5], 2, BRASS),
  ];
  const arch = sample(14, (t): Vec3 => [-30 * Math.cos(t * Math.PI), 0, 23 + 15 * Math.sin(t * Math.PI)]);
  return {
    solid: [pair((side) => place({ x: side * 33 }, tower)), tube(arch, 4.2, bands(trim, PORCELAIN))],
    shadow: 0.36,
  };
}

export function lamp(): Model {
  const solid = [
    lathe(
      [
        [4, 0],
        [3.6, 2.5],
        [1.4, 5],
        [1.1, 22],
        [3, 24],
      ],
      IRON,
      12,
    ),
    ball([0, 0, 28], 5, glowing('#FFF4B8')),
    ball([0, 0, 33.4], 1.5, IRON),
  ];
  return { solid, shadow: 0.36 };
}

/** What closes the extra bay. */
export function barrier(): Model {
  const solid = [
    pair((side) =>
      place(
        { x: side * 24 },
        box(10, 9, 0, 2.5, IRON),
        box(4.5, 4.5, 0, 19, PORCELAIN),
        ball([0, 0, 21], 2.6, BRASS),
      ),
    ),
    times(7, (index) =>
      place({ x: (index - 3) * 8.6, y: 3 }, box(8.6, 2.4, 8, 16, index % 2 ? PORCELAIN : CHERRY, 0.3)),
    ),
  ];
  return { solid, shadow: 0.36 };
}

export function fountain(): Model {
  const jet = sample(8, (t): Vec3 => [t * 11, 0, 21 + 26 * t - 41 * t * t]);
  const solid = [
    lathe(
      [
        [19, 0],
        [19, 5],
        [18, 6.6],
        [16, 6.6],
        [15, 4],
      ],
      STONE,
      32,
    ),
    cylinder(16, 0, 4.6, WATER, 0.1),
    lathe(
      [
        [4, 4],
        [2.2, 8],
        [2.6, 11],
        [6, 13.5],
        [0, 13.5],
      ],
      STONE,
      16,
    ),
    tube(
      [
        [0, 0, 13],
        [0, 0, 26],
      ],
      (t) => 1.2 + 0.4 * t,
      SPRAY,
    ),
    pair((side) =>
      place(
        { turn: side < 0 ? Math.PI : 0 },
        tube(jet, (t) => 0.8 + 0.8 * t, SPRAY),
      ),
    ),
    ball([0, 0, 29], 2.2, SPRAY),
  ];
  return { solid: place({ scale: [1, 0.9, 1] }, solid), camera: GROUND, shadow: 0.45 };
}

/** The pool in the middle of the plaza. It is low, so that it hides nobody. */
export function centrepiece(): Model {
  const solid = [
    lathe(
      [
        [21, 0],
        [21, 5],
        [20, 6.6],
        [17.5, 6.6],
        [16.5, 3],
      ],
      IVORY,
      32,
    ),
    cylinder(17.5, 0, 3.6, WATER, 0.1),
    lathe(
      [
        [5, 3],
        [2.6, 6],
        [2.6, 9],
        [9, 13],
        [8, 14],
        [0, 13],
      ],
      (row) => (row === 4 ? WATER : IVORY),
      16,
    ),
    ball([0, 0, 17], [2.4, 2.4, 5], SPRAY),
  ];
  return { solid, camera: GROUND, shadow: 0.45 };
}

export function blossom(at: Vec3, size: number, color: string): Solid {
  const petal = paint(color, { gloss: 0, relief: 0.5 });
  const flower = [around(5, () => ball([1, 0, 0], [0.72, 0.62, 0.3], petal)), ball([0, 0, 0.3], 0.55, BRASS)];
  return place({ x: at[0], y: at[1], z: at[2], roll: -0.5, scale: size }, flower);
}

export function flowerbed(): Model {
  const spot = (index: number, count: number, radius: number, z: number): Vec3 => [
    radius * Math.cos((index / count) * TURN),
    radius * Math.sin((index / count) * TURN),
    z,
  ];
  const solid = [
    lathe(
      [
        [17, 0],
        [18.5, 5],
        [19, 7],
        [16.5, 7.5],
        [16, 5],
      ],
      stripes(matte('#D9825A'), matte('#C66B4A'), 2),
      32,
    ),
    times(8, (index) => ball(spot(index, 8, 10.5, 7), 5.6, LEAF)),
    ball([0, 0, 8], 8, LEAF),
    times(6, (index) => blossom(spot(index + 0.4, 6, 10, 13.5), 2.5, index % 2 ? '#FFFFFF' : '#FFC4DC')),
    blossom([0, 1, 17], 2.8, '#FFFFFF'),
  ];
  return { solid: place({ scale: [1, 0.9, 1] }, solid), camera: GROUND, shadow: 0.45 };
}
