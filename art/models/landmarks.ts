import { cycle, times } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { glowing, paint } from '../solid/paint.ts';
import { around, ball, bands, box, cone, cylinder, lathe, rod, sheet, stripes } from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { pennant } from './furniture.ts';
import { BRASS, BULB, CHERRY, DARK_WOOD, IRON, IVORY, PORCELAIN, WOOD } from './paints.ts';

function doorway(y: number, width: number, height: number, coat = IRON): Solid {
  return ball([0, y, 1], [width, 1.6, height], coat);
}

export function tent(color: string): Model {
  const cloth = paint(color, { gloss: 0.25 });
  const solid = [
    lathe(
      [
        [22, 0],
        [20, 19],
      ],
      stripes(cloth, PORCELAIN, 2),
      32,
    ),
    lathe(
      [
        [24, 18],
        [19, 24],
        [9, 31],
        [1, 41],
      ],
      stripes(PORCELAIN, cloth, 2),
      32,
    ),
    around(16, (index) => ball([23, 0, 17.4], [1.2, 4.4, 3], index % 2 ? cloth : PORCELAIN), 0.5),
    place({ z: 5 }, doorway(21.4, 5.5, 7.5, glowing('#5A3A6E'))),
    pennant([0, 0, 40], 9, '#FFC93A'),
  ];
  return { solid, shadow: 0.36 };
}

export function castle(color: string): Model {
  const roof = paint(color);
  const tower = (x: number, y: number, radius: number, height: number): Solid =>
    place(
      { x, y },
      cylinder(radius, 0, height, IVORY),
      cylinder(radius + 1.6, height - 3, height, IVORY),
      cone(radius + 2.4, height, height + radius * 2.4, roof),
      ball([0, radius - 0.4, height - 10], [1.8, 1, 3], IRON),
      pennant([0, 0, height + radius * 2.3], 7, '#FFC93A'),
    );
  const solid = [
    box(50, 18, 0, 22, IVORY),
    times(5, (index) => place({ x: (index - 2) * 7.4, y: 7.5 }, box(4.4, 3, 21, 26, IVORY, 0.6))),
    place({ z: 5 }, doorway(9, 6, 9, DARK_WOOD)),
    pair((side) => [tower(side * 26, 3, 7.5, 28), tower(side * 13, -10, 5.5, 38)]),
    tower(0, -6, 8.5, 48),
  ];
  return { solid, shadow: 0.36 };
}

export function balloonCart(): Model {
  const spots: Vec3[] = [
    [-7, -2, 40],
    [6, -3, 42],
    [0, 3, 35],
    [-11, 3, 31],
    [11, 2, 32],
    [-1, -4, 48],
  ];
  const solid = [
    box(24, 13, 5, 15, IVORY, 2.5),
    box(26, 15, 14, 17, CHERRY, 2),
    pair((side) =>
      place(
        { x: side * 7, y: 7, z: 4.6, roll: -TURN / 4 },
        cylinder(4.6, 0, 1.5, CHERRY),
        cylinder(1.8, 0, 2, BRASS),
      ),
    ),
    spots.map((at, index) => [
      rod([0, 0, 17], at, 0.25, PORCELAIN),
      ball(at, [5, 5, 5.8], paint(cycle(['#FF9EC4', '#8FD3FF', '#FFE27A'], index), { gloss: 0.9 })),
    ]),
  ];
  return { solid, shadow: 0.36 };
}

export function windmill(): Model {
  const sail = [
    rod([0, 0, 0], [24, 0, 0], 0.9, DARK_WOOD),
    place({ x: 16, y: 3.6 }, box(16, 6.5, 0, 1, PORCELAIN, 0.8)),
  ];
  const solid = [
    lathe(
      [
        [13, 0],
        [9, 32],
      ],
      IVORY,
      20,
    ),
    lathe(
      [
        [11.5, 31],
        [10, 36],
        [5, 42],
        [0, 45],
      ],
      CHERRY,
      20,
    ),
    place({ z: 3 }, doorway(12.2, 3.6, 6, DARK_WOOD)),
    place(
      { y: 15, z: 36, roll: -TURN / 4 + 0.3 },
      around(4, () => sail, 0.4),
      ball([0, 0, 1], 2.6, BRASS),
    ),
  ];
  return { solid, shadow: 0.36 };
}

export function lighthouse(): Model {
  const solid = [
    ball([0, 0, 0], [17, 15, 5], paint('#B9B4D4', { gloss: 0.1 })),
    lathe(
      times(6, (index) => [10 - index * 0.7, 3 + index * 7]),
      bands(CHERRY, PORCELAIN),
    ),
    cylinder(9, 38, 40.5, IRON),
    cylinder(5, 40, 48, BULB),
    cone(7.5, 48, 57, CHERRY),
  ];
  return { solid, shadow: 0.36 };
}

export function sailboat(): Model {
  const sail = (reach: number, coat: typeof CHERRY): Solid =>
    sheet(
      4,
      4,
      (u, v) => [Math.sign(reach) + reach * v * (1 - u), 3 * Math.sin(v * Math.PI) * (1 - u), 9 + 24 * u],
      coat,
    );
  const solid = [
    place(
      { scale: [2.3, 1, 1] },
      lathe(
        [
          [4, 0],
          [6.4, 3],
          [7, 6],
          [6, 6],
          [0, 5],
        ],
        (row) => (row < 3 ? PORCELAIN : WOOD),
      ),
    ),
    rod([0, 0, 5], [0, 0, 34], 0.8, DARK_WOOD),
    sail(-14, PORCELAIN),
    sail(11, CHERRY),
  ];
  return { solid, shadow: 0.15 };
}
