import { sample, times } from '../math.ts';
import { GROUND, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { paint } from '../solid/paint.ts';
import { ball, box, cylinder, lathe, rod, tube } from '../solid/primitives.ts';
import { pair, place } from '../solid/solid.ts';
import { BRASS, CHERRY, IRON, PORCELAIN, STEEL, WATER, WOOD } from './paints.ts';

/** A hook about the point it hangs from. */
export function craneHook(): Model {
  const curve = sample(10, (t): Vec3 => [-4 * Math.sin(t * 4.6), 0, -11 + 4 * Math.cos(t * 4.6)]);
  return { solid: [box(7, 5, -5, 1, CHERRY), tube([[0, 0, -4], ...curve], 1.5, STEEL)] };
}

export function craneIcon(): Model {
  const solid = [
    place(
      { x: -10 },
      box(17, 13, 0, 6, IRON, 2),
      box(7, 7, 5, 32, BRASS),
      box(12, 11, 19, 29, CHERRY, 2),
      ball([1, 5.4, 24.6], [3.2, 0.8, 2.6], WATER),
    ),
    place({ x: 0 }, box(40, 5.5, 30, 35.5, BRASS)),
    rod([13, 0, 30], [13, 0, 21], 0.6, IRON),
    place({ x: 13, z: 21, scale: 0.95 }, craneHook().solid),
  ];
  return { solid };
}

export function bayIcon(): Model {
  const plus = paint('#35C759', { gloss: 0.7 });
  const solid = [
    box(40, 36, 0, 5, paint('#8E93C4'), 7),
    pair((side) =>
      times(3, (index) => place({ x: (index - 1) * 11, y: side * 14 }, box(7, 2, 5, 5.6, PORCELAIN, 1))),
    ),
    rod([-9, 3, 12], [9, 3, 12], 4, plus),
    rod([0, -7, 12], [0, 13, 12], 4, plus),
  ];
  return { solid, camera: GROUND };
}

export function paintIcon(): Model {
  const pink = paint('#F76AB0', { gloss: 0.8 });
  const drips: Vec3[] = [
    [-7, 10, 13],
    [-1, 12.2, 9],
    [6, 10.6, 14],
  ];
  const solid = [
    lathe(
      [
        [10, 0],
        [10.6, 4],
        [11.6, 14],
        [12.4, 21],
        [13, 23],
        [11.4, 23],
      ],
      (row) => (row === 1 ? paint('#5B6CF0') : STEEL),
      28,
    ),
    cylinder(11.6, 20, 23.4, pink, 0.6),
    drips.map(([x, y, z]) => rod([x, y + 0.6, 22.4], [x, y, z], 2.1, pink)),
    rod([2, 0, 23], [6, 0, 29], 3.2, PORCELAIN),
    rod([6, 0, 29], [12, 0, 38], 2, WOOD),
  ];
  return { solid };
}
