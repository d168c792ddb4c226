// What only built pictures show. No browser bakes these, so the catalog knows them only by their types.
import { cycle, sample, times } from '../math.ts';
import { GOLD } from '../palette.ts';
import { TURN, type Vec3 } from '../projection.ts';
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
import { type Coat, pair, place, type Solid } from '../solid/solid.ts';
import { MODELS as CAT_ROOM, type ModelName } from './cat-room.ts';
import { pennant } from './furniture.ts';
import {
  BRASS,
  BULB,
  CHERRY,
  DARK_WOOD,
  GILT,
  IRON,
  IVORY,
  LIVERY,
  PORCELAIN,
  RUBBER,
  STEEL,
  WOOD,
} from './paints.ts';

const FESTIVE = ['#F4504F', GOLD, '#3A8CFF', '#FF8FB8', '#3CCB7F'] as const;
const [LIGHT_SQUARE, DARK_SQUARE] = [glowing('#FFFFFF'), glowing('#35305A')];
const CHEQUERS: Coat = (row, column) => ((row + column) % 2 ? LIGHT_SQUARE : DARK_SQUARE);

const standing = (...solid: Solid[]): Model => ({ solid, shadow: 0.3 });

/** A line between two poles, hung with flags or with lights. */
export function garland(length: number, isLit: boolean): Model {
  const at = (t: number): Vec3 => [(t - 0.5) * length, 0, 42 - 32 * t * (1 - t)];
  const count = Math.round(length / 9);
  const hung = times(count, (index) => {
    const [x, , z] = at((index + 0.5) / count);
    const coat = glowing(cycle(FESTIVE, index));
    if (isLit) return ball([x, 1, z - 2], 2.3, index % 2 ? coat : BULB);
    return sheet(1, 1, (u, v) => [x + (v - 0.5) * 7.5 * (1 - u * 0.95), 1, z - u * 8.5], coat);
  });
  const pole = (side: number): Solid =>
    place({ x: (side * length) / 2 }, rod([0, 0, 0], [0, 0, 43], 1.1, IVORY), ball([0, 0, 45], 2.2, BRASS));
  return { solid: [pair(pole), tube(sample(10, at), 0.35, IRON), hung] };
}

export function catFurniture(name: ModelName): Model {
  return CAT_ROOM[name]();
}

export function roseArch(): Model {
  const at = (t: number): Vec3 => [-17 * Math.cos(t * Math.PI), 0, 32 * Math.sin(t * Math.PI) ** 0.55];
  const roses = times(9, (index) => {
    const [x, , z] = at((index + 0.5) / 9);
    return ball([x, 3.4, z], 2.5, paint(index % 2 ? '#FFFFFF' : '#FF6FA5'));
  });
  return standing(
    tube(
      sample(16, (t) => at(0.002 + t * 0.996)),
      4.2,
      matte('#3FAE5E'),
    ),
    roses,
  );
}

export function pier(): Model {
  return {
    solid: [
      times(8, (index) => place({ x: (index - 3.5) * 7 }, box(6.4, 24, 4, 6.5, WOOD, 0.6))),
      [-26, 0, 26].map((x) => pair((side) => rod([x, side * 13, 0], [x, side * 13, 10], 1.8, DARK_WOOD))),
    ],
  };
}

export function fence(): Model {
  return standing(
    times(5, (index) => rod([(index - 2) * 9, 0, 0], [(index - 2) * 9, 0, 11], 1.3, IVORY)),
    [4, 8.5].map((z) => rod([-20, 0, z], [20, 0, z], 0.9, IVORY)),
  );
}

/** Three rows of seats under a striped roof. Each row is 10 higher than the last, and 12 further back. */
export function grandstand(color: string): Model {
  const cloth = paint(color, { gloss: 0.2, bias: 0.15 });
  return standing(
    times(3, (row) => place({ y: -12 * row }, box(100, 12, 0, 9 + 10 * row, row % 2 ? cloth : PORCELAIN))),
    place({ y: -32 }, box(100, 3, 0, 60, paint(color, { gloss: 0, bias: -0.5 }))),
    pair((side) => [
      rod([side * 50, -18, 0], [side * 50, -18, 60], 1.5, IVORY),
      pennant([side * 48, -32, 68], 11, GOLD),
    ]),
    sheet(2, 10, (u, v) => [(v - 0.5) * 106, -34 + u * 20, 70 - 9 * u * u], stripes(cloth, PORCELAIN)),
    times(10, (index) =>
      ball([(index - 4.5) * 10.6, -14, 60.5], [5.3, 1, 3.6], index % 2 ? PORCELAIN : cloth),
    ),
  );
}

export function floodlight(): Model {
  return standing(
    cylinder(4.5, 0, 4, IRON),
    rod([0, 0, 0], [0, 0, 72], 1.7, STEEL),
    box(24, 4, 70, 86, IRON, 2),
    times(6, (index) => ball([((index % 3) - 1) * 7.2, 2.6, index < 3 ? 81.5 : 74.5], 3.1, BULB)),
  );
}

export function trophy(): Model {
  const cup = lathe(
    [
      [8, 6],
      [7, 8],
      [2.2, 11],
      [2, 16],
      [7, 19],
      [11, 26],
      [12, 36],
      [13, 37.5],
      [11, 37],
      [0, 28],
    ],
    GILT,
  );
  const handle = (side: number): Solid =>
    tube(
      sample(8, (t) => [side * (10.5 - 2 * t + 8 * Math.sin(t * Math.PI)), 0, 34 - 12 * t]),
      1.5,
      GILT,
    );
  return standing(box(20, 16, 0, 6, IRON, 2), cup, pair(handle), ball([0, 11, 29], [3.2, 1.4, 3.2], CHERRY));
}

/** Its steps stand 28 apart, and are 24, 16 and 10 high. */
export function podium(): Model {
  const step = (x: number, height: number, color: string): Solid =>
    place(
      { x },
      box(28, 24, 0, height - 3, PORCELAIN, 2),
      box(29, 25, height - 3.5, height, paint(color), 2),
      ball([0, 12, height / 2 - 2], [3, 1, 3], paint(color)),
    );
  return standing(step(0, 24, GOLD), step(-28, 16, '#B9C8E8'), step(28, 10, '#E8935A'));
}

export function clubhouse(): Model {
  const tiles = bands(paint('#F4504F', { gloss: 0.15 }), paint('#E0403F', { gloss: 0.15 }));
  const logs = times(11, (index) => {
    const [z, half] = [3 + index * 5, Math.min(36, (60 - index * 5) * 1.1 - 3)];
    return rod([-half, 20, z], [half, 20, z], 2.9, WOOD);
  });
  return standing(
    box(68, 40, 0, 30, DARK_WOOD),
    logs,
    pair((side) => [
      sheet(6, 1, (u, v) => [side * 45 * u, 25 - 50 * v, 62 - 37 * u], tiles),
      rod([0, 26, 62], [side * 45, 26, 25], 2.2, IVORY),
      place({ x: side * 22, y: 23 }, box(14, 2, 10, 23, IVORY), box(10.5, 3, 12, 21, BULB)),
    ]),
    place(
      { y: 23 },
      box(18, 2, 0, 25, IVORY),
      box(14, 3, 0, 23, paint('#3A8CFF')),
      ball([4, 2, 11], 1.3, BRASS),
    ),
    ball([0, 23, 41], [6.5, 1.4, 6.5], IVORY),
    ball([0, 24, 41], [4.8, 1.4, 4.8], BULB),
    pennant([0, 10, 62], 17, '#7028DC'),
  );
}

export function campTent(color: string): Model {
  const cloth = paint(color, { gloss: 0.15 });
  return standing(
    lathe(
      [
        [21, 0],
        [18, 6],
        [16, 10],
        [13.5, 15],
        [1.5, 39],
      ],
      (row) => (row === 1 || row === 3 ? cloth : IVORY),
      10,
    ),
    around(3, () => rod([2, 0, 35], [-4, 0, 47], 0.9, DARK_WOOD)),
    sheet(1, 1, (u, v) => [(v - 0.5) * 15 * (1 - u * 0.95), 22 - 10.5 * u, 22 * u], glowing('#5A3A6E')),
  );
}

export function campfire(): Model {
  const flame = (radius: number, height: number, color: string): Solid =>
    lathe(
      [
        [radius * 0.5, 3],
        [radius, height * 0.32],
        [radius * 0.6, height * 0.62],
        [0, height],
      ],
      glowing(color),
      12,
    );
  return standing(
    around(10, () => ball([13, 0, 1.5], [3.4, 3.8, 3], matte('#B9B4D4'))),
    around(5, () => rod([10, 0, 2], [1, 0, 7], 2, DARK_WOOD)),
    flame(7.5, 27, '#FF7A2E'),
    place({ y: 6 }, flame(4.6, 19, '#FFE14A')),
  );
}

export function log(): Model {
  return standing(rod([-15, 0, 4], [15, 0, 4], 4.4, WOOD));
}

/** The arch over a starting line, with its lights. */
export function gantry(): Model {
  const tower = [
    cylinder(8, 0, 4, IRON),
    lathe(
      times(9, (index) => [5.5, 3 + index * 9]),
      bands(CHERRY, PORCELAIN),
    ),
    ball([0, 0, 78], 6, BRASS),
  ];
  return standing(
    pair((side) => place({ x: side * 70 }, tower)),
    box(136, 4, 52, 75, CHERRY),
    sheet(3, 22, (u, v) => [(v - 0.5) * 128, 2.6, 55 + 17.5 * u], CHEQUERS),
    place({ y: 4 }, box(44, 4, 44, 59, IRON, 2)),
    ['#FF5A4F', '#FFD23A', '#4FE07A'].map((color, index) =>
      ball([(index - 1) * 13, 6.5, 51.5], [5, 2.5, 5], paint(color, { bias: 0.3, gloss: 0.9 })),
    ),
  );
}

/** It faces right, and its seat is 7 above the ground. */
export function kart(): Model {
  const wheel = (x: number, y: number, radius: number): Solid =>
    place(
      { x, y, z: radius, roll: -TURN / 4 },
      cylinder(radius, -2, 2, RUBBER, 1.2),
      cylinder(radius / 2, 0, 2.5, BRASS),
    );
  const solid = [
    ball([2, 0, 6], [19, 7, 4.8], LIVERY),
    ball([-1, 6.4, 6.6], [3.2, 1.2, 3], PORCELAIN),
    place({ x: 19 }, box(6, 16, 2, 4.4, PORCELAIN)),
    place({ x: -18 }, rod([3, 0, 7], [0, 0, 14], 1.2, IRON), box(8, 16, 13, 15.5, LIVERY)),
    pair((side) => [wheel(-11, side * 8, 5.2), wheel(11, side * 8, 4.2)]),
  ];
  return { solid, shadow: 0.3 };
}

export function chequeredFlag(): Model {
  const cloth = sheet(
    6,
    4,
    (u, v) => [1 + u * 28, 3 * Math.sin(u * 6), 28 + 20 * v + 1.5 * Math.sin(u * 6)],
    CHEQUERS,
  );
  return standing(
    cylinder(4, 0, 2.5, CHERRY),
    rod([0, 0, 0], [0, 0, 49], 1.2, IVORY),
    ball([0, 0, 51], 2.4, BRASS),
    cloth,
  );
}

export function tyres(): Model {
  const tyre = (z: number, coat: Coat): Solid =>
    lathe(
      [
        [6, z],
        [8.6, z + 1],
        [9, z + 3],
        [8.4, z + 5],
        [6, z + 5.6],
        [4, z + 4.6],
        [3.6, z],
      ],
      coat,
      16,
    );
  return standing(
    [RUBBER, PORCELAIN, CHERRY].map((coat, index) => tyre(index * 5.4, coat)),
    place({ x: 17, y: 6 }, tyre(0, RUBBER), tyre(5.4, PORCELAIN)),
  );
}

export function trafficCone(): Model {
  const orange = paint('#FA8A0A');
  return standing(
    box(12, 12, 0, 1.8, orange),
    cone(5, 1, 17, orange),
    lathe(
      [
        [3.7, 6.5],
        [2.6, 10.2],
      ],
      PORCELAIN,
      16,
    ),
  );
}
