import { COASTER, coasterCircuit } from '../dimensions.ts';
import { sample, times } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { ball, box, prism, rod, roundedRectangle, tube } from '../solid/primitives.ts';
import { type Pose, pair, place, placeAt, type Solid } from '../solid/solid.ts';
import { subtract } from '../solid/vector.ts';
import { BRASS, BULB, LIVERY, PORCELAIN, RUBBER } from './paints.ts';

type Course = (t: number) => Vec3;

/** Which way a car on the course faces at `t`. */
function bearing(course: Course, t: number): Pose {
  const [x, y, z] = subtract(course(t + 0.002), course(t - 0.002));
  return { turn: Math.atan2(y, x), pitch: Math.atan2(z, Math.hypot(x, y)) };
}

/** Cars are golden: on a trailer's deck, one in the livery would vanish. */
function car(leading: boolean): Solid {
  return [
    prism(roundedRectangle(13, 10, 2.5, leading ? 5 : 3), 2, 9, BRASS, 1.8),
    prism(roundedRectangle(13.8, 10.8, 2.5, leading ? 5 : 3), 2.4, 4.8, LIVERY, 0.6),
    place({ x: -0.6 }, box(7.5, 6, 8, 9.2, RUBBER, 2)),
    pair((side) => pair((end) => ball([end * 3.6, side * 5.4, 1.6], [2.3, 0.9, 2.3], RUBBER))),
    leading ? ball([6.6, 0, 6.4], 1.8, BULB) : [],
  ];
}

function train(course: Course, stops: readonly number[], scale: number): Solid {
  return stops.map((t, index) =>
    placeAt(course(t), place({ ...bearing(course, t), scale }, car(index === 0))),
  );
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

/** A loop that faces the viewer, entered from the left at the bottom. */
function loop(x: number, y: number, radius: number, run: number): Course {
  return (t) => {
    const angle = Math.min(1, Math.max(0, (t - 0.1) / 0.8)) * TURN;
    const straight = Math.min(t - 0.1, 0) + Math.max(t - 0.9, 0);
    return [
      x + radius * 0.92 * Math.sin(angle) + straight * run * 10,
      y + (t - 0.5) * 9,
      2 + radius * (1 - Math.cos(angle)),
    ];
  };
}

export function coasterAcross(): Model {
  const hump: Course = (t) => [-54 + 76 * t, -4.5, 2 + 15 * Math.sin(t * Math.PI) ** 2];
  const solid = [
    track(hump, 36),
    trestle(hump, 9),
    track(loop(36, 0, 13.5, 16), 44),
    train(hump, [0.72, 0.525, 0.33], 1.08),
  ];
  return { solid, shadow: 0.3 };
}

/** For a trailer that points up or down: one tall lift hill, side on, with the train diving off it into a loop. */
export function coasterUpright(): Model {
  const dive: Course = (t) => [-16 + 33 * t ** 0.85, -92, 6 + 34 * Math.cos((t * Math.PI) / 2) ** 1.5];
  const bend: Course = (t) => [
    17 + 1.5 * Math.sin(t * Math.PI) - 5 * t ** 8,
    -92 + 87.5 * Math.sin((t * Math.PI) / 2),
    6 - 4 * t,
  ];
  const solid = [
    track(dive, 24),
    trestle(dive, 5),
    track(bend, 18),
    track(loop(-3, -9, 14, 15), 44),
    train(dive, [0.72, 0.42, 0.12], 1.12),
  ];
  return { solid, shadow: 0.3 };
}

export function coasterTrack(): Model {
  return { solid: [track(coasterCircuit, 72), trestle(coasterCircuit, 22)], shadow: 0.25 };
}

/** A car as it stands at one step of the circuit, about its own origin. */
export function coasterCar(step: number): Model {
  return {
    solid: place({ ...bearing(coasterCircuit, step / COASTER.steps), scale: 1.1 }, car(false)),
  };
}
