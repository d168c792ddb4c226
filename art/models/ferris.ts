import { WHEEL } from '../dimensions.ts';
import { sample } from '../math.ts';
import { TURN, UPRIGHT, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { around, ball, box, cylinder, prism, rod, roundedRectangle, tube } from '../solid/primitives.ts';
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
    tube(hoop(WHEEL.radius), 1.8, PORCELAIN),
    tube(hoop(WHEEL.radius * 0.55), 1.1, PORCELAIN),
    around(WHEEL.gondolas * 2, () => rod([4, 0, -0.5], [WHEEL.radius, 0, -0.5], 0.85, PORCELAIN)),
    around(WHEEL.gondolas, () => ball([WHEEL.radius, 0, 1.5], 2, BULB), 0.5),
    cylinder(6.5, 0, 3, BRASS, 1.4),
    ball([0, 0, 3], [3.6, 3.6, 2], LIVERY),
  ];
  return { solid: place({ roll: -Math.atan2(UPRIGHT.z, UPRIGHT.y) }, wheel) };
}

/** An open gondola for two, about the point it hangs from. */
export function ferrisGondola(): Model {
  const solid = [
    ball([0, 0, 2.2], [8.6, 4.2, 3.4], LIVERY_LIGHT),
    ball([0, 0, 5.8], 1.4, BRASS),
    pair((side) => rod([side * 6.6, 0, 1], [side * 7.4, 0, -7], 0.7, PORCELAIN)),
    ball([0, 0, -8], [8.8, 5, 5], LIVERY),
    prism(roundedRectangle(18.5, 10.4, 5), -7, -4.8, PORCELAIN, 0.8),
    prism(roundedRectangle(14.5, 6.6, 3.3), -6, -4.6, LIVERY_DARK, 0.1),
  ];
  return { solid };
}
