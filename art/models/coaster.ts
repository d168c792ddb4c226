import { COASTER, coasterCircuit } from '../dimensions.ts';
import { sample, times } from '../math.ts';
import type { Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { ball, box, prism, rod, roundedRectangle, tube } from '../solid/primitives.ts';
import { type Pose, pair, place, type Solid } from '../solid/solid.ts';
import { subtract } from '../solid/vector.ts';
import { BRASS, LIVERY, PORCELAIN, RUBBER } from './paints.ts';

type Course = (t: number) => Vec3;

/** Which way a car on the course faces at `t`. */
function bearing(course: Course, t: number): Pose {
  const [x, y, z] = subtract(course(t + 0.002), course(t - 0.002));
  return { turn: Math.atan2(y, x), pitch: Math.atan2(z, Math.hypot(x, y)) };
}

/** Cars are golden: over the stage's deck, one in the livery would vanish. */
function car(): Solid {
  return [
    prism(roundedRectangle(13, 10, 2.5, 3), 2, 9, BRASS, 1.8),
    prism(roundedRectangle(13.8, 10.8, 2.5, 3), 2.4, 4.8, LIVERY, 0.6),
    place({ x: -0.6 }, box(7.5, 6, 8, 9.2, RUBBER, 2)),
    pair((side) => pair((end) => ball([end * 3.6, side * 5.4, 1.6], [2.3, 0.9, 2.3], RUBBER))),
  ];
}

/** Posts under the course, with a brace across each gap. */
function trestle(course: Course, posts: number): Solid {
  return times(posts, (index) => {
    const [x, y, z] = course((index + 0.5) / posts);
    const [nextX, nextY, nextZ] = course((index + 1.5) / posts);
    if (z < 5) return [];
    const braced = index < posts - 1 && Math.min(z, nextZ) > 11;
    return [
      rod([x, y - 1, 0], [x, y - 1, z - 1], 0.9, PORCELAIN),
      braced
        ? rod(
            [x, y - 1, Math.min(z, nextZ) * 0.5],
            [nextX, nextY - 1, Math.min(z, nextZ) * 0.5],
            0.7,
            PORCELAIN,
          )
        : [],
    ];
  });
}

function track(course: Course, steps: number): Solid {
  return tube(sample(steps, course), 2, PORCELAIN);
}

export function coasterTrack(): Model {
  return { solid: [track(coasterCircuit, 72), trestle(coasterCircuit, 22)], shadow: 0.25 };
}

/** A car as it stands at one step of the circuit, about its own origin. */
export function coasterCar(step: number): Model {
  return {
    solid: place({ ...bearing(coasterCircuit, step / COASTER.steps), scale: 1.1 }, car()),
  };
}
