// What only the player's own park and the parade show. No board needs these, so they are built apart from the catalog.
import { FAIR_HEADINGS } from '../dimensions.ts';
import { sample, times } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { paint } from '../solid/paint.ts';
import {
  around,
  ball,
  bands,
  box,
  cone,
  cylinder,
  lathe,
  rod,
  stripes,
  tube,
  type Vec2,
} from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { pennant } from './furniture.ts';
import {
  BRASS,
  BULB,
  CHERRY,
  DARK_WOOD,
  IRON,
  LIVERY,
  LIVERY_DARK,
  LIVERY_LIGHT,
  PORCELAIN,
  RUBBER,
  STEEL,
  WOOD,
} from './paints.ts';

const GLASS = paint('#8FD3FF', { gloss: 0.9 });

function headed(heading: number, ...solids: Solid[]): Solid {
  return place({ turn: (heading / FAIR_HEADINGS) * TURN }, ...solids);
}

/** Lays something that was built upright on its side, with its top to the right. */
function lying(x: number, z: number, ...solids: Solid[]): Solid {
  return place({ x, z, pitch: -TURN / 4 }, ...solids);
}

function hoop(radius: number, z: number, steps = 40): Vec3[] {
  return sample(steps, (t) => [radius * Math.cos(t * TURN), radius * Math.sin(t * TURN), z]);
}

function wheels(xs: readonly number[], y: number): Solid {
  return xs.map((x) => pair((side) => ball([x, side * y, 3.2], [3.2, 1.2, 3.2], CHERRY)));
}

export function bumperRink(): Model {
  const posts = [0.56, 0.68, 0.82, 0.94].map((turns) =>
    place({ turn: turns * TURN }, rod([43, 0, 3], [43, 0, 30], 1.1, BRASS), ball([43, 0, 32], 3.2, BULB)),
  );
  const rail = tube(hoop(43, 4.5), 2.8, (row) => (Math.floor(row / 2) % 2 ? LIVERY : PORCELAIN));
  return { solid: [cylinder(43, 0, 2.5, STEEL), rail, posts], shadow: 0.3 };
}

export function bumperCar(heading: number): Model {
  const car = [
    box(23, 16, 0, 3.5, RUBBER, 7),
    ball([0, 0, 5], [10, 7, 5], LIVERY),
    pair((side) => ball([8.4, side * 3, 6.4], 1.6, BULB)),
    rod([-8, 0, 6], [-9, 0, 25], 0.6, STEEL),
  ];
  return { solid: headed(heading, car), shadow: 0.25 };
}

export function swingTower(): Model {
  const crown: Vec2[] = [
    [3, 58],
    [25, 61],
    [26, 66],
    [14, 73],
    [1, 81],
  ];
  const solid = [
    cylinder(22, 0, 3, PORCELAIN),
    lathe([[8, 3], ...times(7, (index): Vec2 => [4.2, 8 + index * 8.6])], bands(LIVERY_LIGHT, PORCELAIN)),
    lathe(crown, stripes(LIVERY, PORCELAIN, 2), 32),
    around(12, () => ball([26, 0, 63], 1.8, BULB)),
    ball([0, 0, 82], 2.8, BRASS),
  ];
  return { solid, shadow: 0.3 };
}

export function swingSeat(): Model {
  return { solid: ball([0, 0, -1], [6.4, 5, 3.6], LIVERY) };
}

/** A ring of rails, to be stretched as the island is. */
export function railway(radius: number): Model {
  const solid = [
    around(72, () => place({ x: radius }, box(11, 2.6, 0, 0.8, WOOD, 0.3))),
    pair((side) => tube(hoop(radius + side * 3.2, 1.2, 96), 0.7, STEEL)),
  ];
  return { solid };
}

export function trainEngine(heading: number): Model {
  const engine = [
    box(28, 12, 3, 6, IRON),
    lying(-3, 11, cylinder(5.6, 0, 16, LIVERY, 2), cylinder(5.9, 7, 9, BRASS)),
    place(
      { x: -8 },
      box(11, 12, 5, 20, LIVERY),
      box(14, 15, 20, 22.5, PORCELAIN),
      box(6, 12.6, 13, 18, GLASS),
    ),
    place(
      { x: 9 },
      lathe(
        [
          [2, 15],
          [2, 20],
          [3.8, 25],
          [0, 25],
        ],
        BRASS,
        12,
      ),
    ),
    ball([13.6, 0, 11], 2.4, BULB),
    wheels([-9, 0, 9], 6.4),
  ];
  return { solid: headed(heading, engine), shadow: 0.3 };
}

export function trainCar(heading: number): Model {
  const car = [box(22, 13, 3, 11, LIVERY, 3), box(18, 9, 10, 11.4, LIVERY_DARK, 2), wheels([-6, 6], 6.8)];
  return { solid: headed(heading, car), shadow: 0.3 };
}

export function dropTower(): Model {
  const solid = [
    cylinder(21, 0, 4, PORCELAIN),
    lathe(
      times(12, (index) => [5.5, 4 + index * 9]),
      bands(LIVERY, PORCELAIN),
    ),
    cylinder(10, 102, 107, BRASS),
    cone(11, 107, 119, LIVERY),
    pennant([0, 0, 118], 9, '#FFC93A'),
  ];
  return { solid, shadow: 0.3 };
}

/** The bench that goes up and down the tower. */
export function dropBench(): Model {
  return { solid: [box(38, 9, -5, 2, BRASS, 4), place({ y: 4 }, box(34, 2, -3, 0, LIVERY, 1))] };
}

export function hotAirBalloon(): Model {
  const envelope: Vec2[] = [
    [7, 27],
    [14, 35],
    [23, 46],
    [27, 57],
    [25, 68],
    [17, 77],
    [8, 81],
    [0, 82],
  ];
  const solid = [
    lathe(envelope, stripes(LIVERY, paint('#FFE27A'), 3), 36),
    pair((side) => rod([side * 10, 0, 8], [side * 7, 0, 28], 0.6, DARK_WOOD)),
    cylinder(11, 0, 8, WOOD, 1.5),
  ];
  return { solid };
}

/** The planet that the rockets fly round. */
export function rocketPlanet(): Model {
  const solid = [
    cylinder(20, 0, 3, PORCELAIN),
    lathe(
      [
        [9, 3],
        [3.5, 10],
        [3, 46],
      ],
      STEEL,
    ),
    ball([0, 0, 58], 14, LIVERY),
    place({ z: 58, pitch: 0.35 }, tube(hoop(22, 0), 1.6, BRASS)),
  ];
  return { solid, shadow: 0.3 };
}

export function rocket(heading: number): Model {
  const hull: Vec2[] = [
    [0, 0],
    [3.5, 0],
    [6, 8],
    [6, 16],
    [4.4, 22],
    [0, 29],
  ];
  const fins = around(3, () => ball([-6, 0, 3], [4.4, 0.9, 4], LIVERY));
  const body = lathe(hull, (row) => (row === 2 || row === 3 ? PORCELAIN : LIVERY), 16);
  return { solid: headed(heading, lying(-14, 0, body, fins)) };
}

export function airship(): Model {
  const hull = sample(12, (t): Vec2 => [17 * Math.sin(t * Math.PI) ** 0.7, -40 * Math.cos(t * Math.PI)]);
  const fins = around(4, () => ball([12, 0, -33], [8, 1.2, 7], CHERRY));
  const solid = [
    lying(0, 42, lathe(hull, stripes(PORCELAIN, LIVERY, 3), 36), fins),
    pair((side) => rod([side * 15, 0, 6], [side * 18, 0, 29], 0.6, IRON)),
    box(38, 11, 0, 7, WOOD, 5),
  ];
  return { solid };
}

/** A parade float, ringed with bulbs. What it carries stands at a height of 14. */
export function paradeFloat(): Model {
  const bulbs = times(11, (index) => ball([(index - 5) * 9.4, 23, 9.5], 2.3, BULB));
  const solid = [
    [-34, 34].map((x) => ball([x, 21, 4], [6, 2, 6], RUBBER)),
    box(112, 46, 5, 13, LIVERY, 10),
    box(114, 48, 12.5, 14.5, BRASS, 10),
    bulbs,
  ];
  return { solid, shadow: 0.4 };
}
