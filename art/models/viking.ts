import { SWING } from '../dimensions.ts';
import { sample, times } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { paint } from '../solid/paint.ts';
import { ball, box, cone, cylinder, rod, sheet, stripes, tube } from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { BRASS, DARK_WOOD, EYE, IVORY, LIVERY, PORCELAIN, WOOD } from './paints.ts';

const PLANK = paint('#E39A4E', { gloss: 0.25 });

function dragonHead(): Solid {
  return [
    ball([0, 0, 0], [3.7, 3.2, 3.3], BRASS),
    ball([3.6, 0, -0.7], [3.4, 2.3, 2], BRASS),
    pair((side) => ball([0.9, side * 2.8, 1.3], 0.9, EYE)),
    pair((side) => place({ x: -1.4, y: side * 1.4, z: 2, pitch: 0.7 }, cone(1.4, 0, 5, IVORY, 8))),
  ];
}

/** A longship with its keel on z = 0 and its dragon at +x. */
function ship(length: number, beam: number, height: number, shields: number): Solid {
  const hullAt = (u: number, v: number): Vec3 => {
    const end = Math.abs(2 * u - 1);
    const gunwale = height * (1 + 0.5 * end ** 2.4);
    const keel = height * 1.1 * end ** 4;
    const rise = 1 - Math.sin(v * Math.PI) ** 0.7;
    return [
      (u - 0.5) * length,
      Math.cos(v * Math.PI) * (beam * (1 - end ** 2.6) ** 0.7 + 0.6),
      keel + (gunwale - keel) * rise,
    ];
  };
  const deckAt = (u: number, v: number): Vec3 => {
    const [x, y, z] = hullAt(u, 0);
    return [x, y * (1 - 2 * v), z - 1.5];
  };
  const [prow, , top] = hullAt(1, 0);
  const neck = sample(6, (t): Vec3 => [prow - 2 + 2.2 * Math.sin(t * 2.6), 0, top - 3 + 8 * t]);
  const tail = sample(
    12,
    (t): Vec3 => [
      -prow + 2 - 3.2 * Math.sin(t * 4.8) * (1 - 0.3 * t),
      0,
      top + 2 - 4.4 * Math.cos(t * 4.8) * (1 - 0.35 * t),
    ],
  );
  const shieldAt = (index: number): Solid => {
    const [x, y, z] = hullAt(0.5 + ((index - (shields - 1) / 2) * 8.4) / length, 0);
    const face = [cylinder(3.6, 0, 1.2, PORCELAIN, 0.6), ball([0, 0, 1], [2.1, 2.1, 1], LIVERY)];
    return place({ x, y: y + 1, z: z - 3, roll: -TURN / 4 + 0.3 }, face);
  };
  return [
    sheet(20, 20, hullAt, stripes(PLANK, WOOD)),
    sheet(20, 1, deckAt, (row) => (row % 3 === 1 ? PLANK : DARK_WOOD)),
    [0, 1].map((v) =>
      tube(
        sample(16, (u) => hullAt(u, v)),
        1.2,
        BRASS,
      ),
    ),
    tube(neck, 2.3, BRASS),
    place({ x: prow - 0.5, z: top + 6 }, dragonHead()),
    tube(tail, (t) => 2.3 - t, BRASS),
    times(shields, shieldAt),
  ];
}

function sail(width: number, foot: number, top: number): Solid {
  const clothAt = (u: number, v: number): Vec3 => [
    (v - 0.5) * width * (0.88 + 0.12 * Math.sin(u * 2.4)) + 1.6 * Math.sin(u * Math.PI),
    2 + 3.5 * Math.sin(u * 2.6) * Math.sin(0.3 + v * 2.5),
    top - u * (top - foot),
  ];
  return [
    rod([0, 0, foot - 5], [0, 0, top + 1.5], 1.1, DARK_WOOD),
    sheet(6, 10, clothAt, stripes(PORCELAIN, LIVERY, 2)),
    rod([-width * 0.48, 2, top], [width * 0.48, 2, top], 1, BRASS),
  ];
}

function swingFrame(spread: number, height: number, thickness: number): Solid {
  return [
    pair((side) => rod([side * spread, -9, 0], [0, -9, height], thickness, PORCELAIN)),
    pair((side) => place({ x: side * spread, y: -9 }, box(thickness * 4, 8, 0, 3, BRASS))),
    rod([-spread * 0.36, -9, height * 0.64], [spread * 0.36, -9, height * 0.64], thickness * 0.6, PORCELAIN),
  ];
}

function hub(radius: number): Solid {
  return place(
    { roll: -TURN / 4 + 0.4 },
    cylinder(radius, 0, 3, BRASS, 1.2),
    ball([0, 0, 3], [radius * 0.58, radius * 0.58, 2], LIVERY),
  );
}

export function vikingFrame(): Model {
  return { solid: swingFrame(36, SWING.pivot - 4, 2.7), shadow: 0.25 };
}

/** The ship with its arms, about the pivot it swings from. */
export function vikingShip(): Model {
  const solid = [
    pair((side) => rod([0, -6, -2], [side * 25, -6, -SWING.drop + 12], 1.5, BRASS)),
    place({ z: -SWING.drop + 12, y: -5 }, sail(26, 19, 37)),
    hub(6.5),
    place({ x: -2, z: -SWING.drop - 4 }, ship(84, 11, 15, 7)),
  ];
  return { solid };
}
