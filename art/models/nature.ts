import { cycle, sample, times } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { glowing, matte, paint } from '../solid/paint.ts';
import { around, ball, bands, cylinder, lathe, rod, tube } from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { blossom } from './furniture.ts';
import { BRASS, DARK_WOOD, EYE, IRON, IVORY, LEAF, PORCELAIN, WOOD } from './paints.ts';

function standing(...solid: Solid[]): Model {
  return { solid, shadow: 0.36 };
}

/** A round tree. Its dots are fruit, blossom or fairy lights. */
export function tree(color: string, dots?: string): Model {
  const leaves = paint(color, { gloss: 0.14 });
  const spots: Vec3[] = [
    [-9, 10, 27],
    [3, 12.5, 33],
    [11, 9, 24],
    [-3, 9, 41],
    [-1, 13, 22],
    [9, 7, 38],
  ];
  return standing(
    lathe(
      [
        [4.4, 0],
        [2.8, 3],
        [2.4, 18],
      ],
      DARK_WOOD,
      10,
    ),
    ball([0, 0, 32], 13, leaves),
    pair((side) => ball([side * 8.5, 2, 23], 9, leaves)),
    ball([0, 6, 21], 8, leaves),
    dots ? spots.map((at) => ball(at, 1.7, glowing(dots))) : [],
  );
}

export function pine(color: string): Model {
  const needles = matte(color);
  const tier = (radius: number, z: number): Solid =>
    lathe(
      [
        [0, z],
        [radius - 1, z],
        [radius, z + 1.6],
        [radius * 0.45, z + 11],
        [0, z + 19],
      ],
      needles,
      18,
    );
  return standing(cylinder(2.6, 0, 10, DARK_WOOD), tier(15, 8), tier(12, 18), tier(8.5, 28));
}

/** A palm on a sandbank. */
export function palm(): Model {
  const frond = sample(6, (t): Vec3 => [t * 18, 0, 11 * t - 17 * t * t]);
  return standing(
    ball([2, 0, -1], [17, 17, 5], matte('#F7DFA0')),
    tube(
      sample(7, (t) => [5 * t * t, 0, 34 * t]),
      (t) => 3 - t,
      bands(WOOD, DARK_WOOD),
    ),
    place(
      { x: 5, z: 36 },
      around(7, () => tube(frond, (t) => 1 + 2.6 * Math.sin(t * 2.9), LEAF), 0.2),
    ),
    pair((side) => ball([5 + side * 2.4, 4, 32], 2.4, DARK_WOOD)),
  );
}

export function bush(color: string, flowers?: string): Model {
  const leaves = paint(color, { gloss: 0.12 });
  const spots: Vec3[] = [
    [-7, 6, 7.5],
    [0.5, 6.5, 10.5],
    [7.5, 6, 6.5],
  ];
  return standing(
    ball([0, 0, 6], 7.6, leaves),
    pair((side) => ball([side * 7.4, 1.5, 4.2], 5.4, leaves)),
    flowers ? spots.map((at) => blossom(at, 1.6, flowers)) : [],
  );
}

export function topiary(): Model {
  return standing(
    lathe(
      [
        [4.5, 0],
        [6.4, 8],
        [7, 9.5],
        [0, 9.5],
      ],
      IVORY,
      16,
    ),
    rod([0, 0, 8], [0, 0, 30], 1, DARK_WOOD),
    ball([0, 0, 18], 8, LEAF),
    ball([0, 0, 31], 5.4, LEAF),
  );
}

export function tulips(color: string): Model {
  const spots: Vec3[] = [
    [-6, 0, 9],
    [0, -3, 13],
    [6, 1, 10],
    [0, 5, 7],
  ];
  return standing(
    spots.map(([x, y, z]) => [
      rod([x * 0.5, y, 0], [x, y, z], 0.6, LEAF),
      ball([x, y, z + 1.5], [2.5, 2.5, 3.2], paint(color)),
    ]),
    pair((side) => ball([side * 4, 3, 2], [3.4, 2, 2], LEAF)),
  );
}

export function mesa(color: string): Model {
  const layers = bands(matte(color), paint(color, { gloss: 0, bias: 0.4 }));
  const stack = lathe(
    [
      [15, 0],
      [14, 6],
      [12, 9],
      [12.5, 15],
      [10.5, 19],
      [11, 25],
      [9, 27],
      [0, 27],
    ],
    layers,
    9,
  );
  return standing(stack, place({ x: 14, y: 8, turn: 1, scale: 0.5 }, stack));
}

export function rock(color: string): Model {
  const stone = lathe(
    [
      [8, 0],
      [8.4, 3],
      [6, 7.5],
      [0, 9],
    ],
    matte(color),
    7,
  );
  return standing(stone, place({ x: 9, y: 4, turn: 1, scale: 0.55 }, stone));
}

export function cactus(): Model {
  const skin = paint('#4FB872', { gloss: 0.2 });
  return standing(
    rod([0, 0, 2], [0, 0, 26], 4.2, skin),
    pair((side) =>
      tube(
        [
          [0, 0, 13 + side * 2],
          [side * 7, 0, 13.5 + side * 2],
          [side * 9, 0, 16 + side * 2],
          [side * 9, 0, 21 + side * 2],
        ],
        2.6,
        skin,
      ),
    ),
    blossom([1, 2, 30], 1.7, '#FF8FB8'),
  );
}

export function reeds(): Model {
  return standing(
    times(5, (index) => {
      const [x, height] = [(index - 2) * 3.4, cycle([13, 19, 16, 21, 12], index)];
      return [
        rod([x * 0.4, 0, 0], [x, 0, height], 0.65, LEAF),
        index % 2 ? rod([x, 0, height - 2], [x * 1.1, 0, height + 2], 1.5, DARK_WOOD) : [],
      ];
    }),
  );
}

export function lily(): Model {
  const pad = cylinder(9, 0, 1, matte('#5CCB72'), 0.5);
  const petal = paint('#FFB7D5');
  const flower = around(7, () =>
    place({ x: 2.4, z: 3.4, pitch: 0.7 }, ball([0, 0, 0], [3.2, 1.6, 1], petal)),
  );
  return { solid: [pad, place({ x: 13, y: 9, scale: 0.6 }, pad), flower, ball([0, 0, 4], 1.6, BRASS)] };
}

export function duck(): Model {
  const solid = [
    ball([0, 0, 3], [8, 5.5, 4.6], PORCELAIN),
    ball([-7, 0, 6], [2.8, 2, 2.4], PORCELAIN),
    ball([5, 0, 10], 4.2, PORCELAIN),
    ball([9.4, 0, 9.4], [2.6, 2, 1.1], paint('#FF9A2E')),
    ball([6.2, 3.5, 11.4], 0.8, EYE),
  ];
  return { solid, shadow: 0.15 };
}

export function sheep(): Model {
  const fleece = times(7, (index) =>
    ball([6 * Math.cos((index / 7) * TURN), 2, 9.5 + 3 * Math.sin((index / 7) * TURN)], 4, IVORY),
  );
  return standing(
    ball([0, 2, 9.5], 6, IVORY),
    fleece,
    pair((side) => rod([side * 4, 3, 0.8], [side * 4, 3, 5], 1.2, IRON)),
    ball([-9, 6, 11], [3.6, 3.2, 4], IRON),
    pair((side) => ball([-9 + side * 1.5, 8.8, 12.6], 0.8, PORCELAIN)),
  );
}

/** A round slab of ground for a diorama to stand on, with its top at z = 0. */
export function island(radius: number, top: string): Model {
  const soil = lathe(
    [
      [radius * 0.7, -20],
      [radius * 0.93, -15],
      [radius * 0.98, -5],
    ],
    matte('#C98A58'),
    48,
  );
  return { solid: [soil, cylinder(radius, -6, 0, paint(top, { gloss: 0.15, bias: 0.12, relief: 0.6 }), 3)] };
}

export function paving(radius: number, color: string): Model {
  return { solid: cylinder(radius, 0, 1.5, paint(color, { gloss: 0, bias: 0.15, relief: 0.5 })) };
}
