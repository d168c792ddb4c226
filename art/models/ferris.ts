import { WHEEL } from '../dimensions.ts';
import { sample } from '../math.ts';
import { TURN, UPRIGHT, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { around, ball, box, cylinder, lathe, rod, tube } from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { BRASS, BULB, LIVERY, LIVERY_DARK, LIVERY_LIGHT, PORCELAIN } from './paints.ts';

export function ferrisStand(): Model {
  const top = WHEEL.hub / UPRIGHT.z;
  const solid = [
    box(58, 16, 0, 4, PORCELAIN, 4),
    pair((side) => rod([side * 21, -3, 3], [0, -3, top - 1], 2.6, BRASS)),
  ];
  return { solid, shadow: 0.3 };
}

/** The wheel about its hub. It faces the camera squarely, so that its picture can simply be turned. */
export function ferrisWheel(): Model {
  const hoop = (radius: number): Vec3[] =>
    sample(42, (t) => [radius * Math.cos(t * TURN), radius * Math.sin(t * TURN), 0]);
  const wheel: Solid = [
    tube(hoop(WHEEL.radius), 2.2, (row) => (Math.floor((row + 1) / 3) % 2 ? LIVERY_LIGHT : PORCELAIN)),
    tube(hoop(WHEEL.radius * 0.55), 1.1, PORCELAIN),
    around(WHEEL.gondolas * 2, () => rod([4, 0, -0.5], [WHEEL.radius, 0, -0.5], 0.85, PORCELAIN)),
    around(WHEEL.gondolas, () => ball([WHEEL.radius, 0, 1.5], 2, BULB), 0.5),
    cylinder(6.5, 0, 3, BRASS, 1.4),
    ball([0, 0, 3], [3.6, 3.6, 2], LIVERY),
  ];
  return { solid: place({ roll: -Math.atan2(UPRIGHT.z, UPRIGHT.y) }, wheel) };
}

const TUB = [PORCELAIN, PORCELAIN, LIVERY, PORCELAIN, BRASS, BRASS];

/** An open gondola for two, about the point it hangs from. */
export function ferrisGondola(): Model {
  const solid = [
    pair((side) => rod([0, 0, 2], [side * 7, 0, -6], 0.75, BRASS)),
    ball([0, 1, 1.5], 2.1, BRASS),
    lathe(
      [
        [0, -13.5],
        [5, -13],
        [7.6, -10.6],
        [8.5, -8],
        [8.7, -5.4],
        [8, -4.6],
        [7, -5.4],
        [0, -5.6],
      ],
      (row) => TUB[row] ?? LIVERY_DARK,
    ),
  ];
  return { solid: place({ scale: [1, 0.62, 1] }, solid) };
}
