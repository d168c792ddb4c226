import { COASTER, coasterCircuit } from '../dimensions.ts';
import { sample, times } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import type { Paint } from '../solid/paint.ts';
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

function car(leading: boolean, body: Paint, trim: Paint): Solid {
  return [
    prism(roundedRectangle(13, 10, 2.5, leading ? 5 : 3), 2, 8.5, body, 1.8),
    prism(roundedRectangle(13.8, 10.8, 2.5, leading ? 5 : 3), 1.6, 4.2, trim, 0.6),
    place({ x: -0.6 }, box(7.5, 6, 8, 8.7, RUBBER, 2)),
    place({ x: -5 }, box(2.4, 8, 8, 11.5, trim, 1.1)),
    pair((side) => pair((end) => ball([end * 3.6, side * 5.2, 1.6], [2, 0.9, 2], RUBBER))),
    leading ? ball([6.6, 0, 6], 1.8, BULB) : [],
  ];
}

/** A white train: on a trailer's deck, one in the livery would vanish. */
function train(course: Course, stops: readonly number[], scale: number): Solid {
  return stops.map((t, index) =>
    placeAt(course(t), place({ ...bearing(course, t), scale }, car(index === 0, PORCELAIN, LIVERY))),
  );
}

function trestle(course: Course, posts: number): Solid {
  return times(posts, (index) => {
    const [x, y, z] = course((index + 0.5) / posts);
    return z > 4 ? rod([x, y - 1, 0], [x, y - 1, z - 1], 0.95, PORCELAIN) : [];
  });
}

function track(course: Course, steps: number): Solid {
  return tube(sample(steps, course), 2, BRASS);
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
  const hump: Course = (t) => [-54 + 76 * t, -4.5, 2 + 15.5 * Math.sin(t * Math.PI) ** 2];
  const solid = [
    track(hump, 36),
    trestle(hump, 11),
    track(loop(36, 0, 13.5, 16), 44),
    train(hump, [0.72, 0.535, 0.34], 1.06),
  ];
  return { solid, shadow: 0.3 };
}

/** For a trailer that points up or down, the loop stands behind the hump, and both still face the viewer. */
export function coasterUpright(): Model {
  const hump: Course = (t) => [-18 + 36 * t, 0, 3 + 29 * Math.cos((t * Math.PI) / 2) ** 1.7];
  const link: Course = (t) => [
    -18 + 36 * Math.cos((t * Math.PI) / 2) ** 0.8,
    -110 + 110 * t ** 0.8,
    2 + 30 * t ** 3,
  ];
  const solid = [
    track(hump, 24),
    trestle(hump, 6),
    track(link, 24),
    track(loop(0, -114, 15.5, 18), 44),
    train(hump, [0.78, 0.5, 0.2], 1.02),
  ];
  return { solid, shadow: 0.3 };
}

export function coasterTrack(): Model {
  const braces = [11, 22].map((z) => rod([-36 + z * 0.62, -17, z], [36 - z * 0.62, -17, z], 0.8, PORCELAIN));
  return { solid: [track(coasterCircuit, 72), trestle(coasterCircuit, 26), braces], shadow: 0.25 };
}

/** A car as it stands at one step of the circuit, about its own origin. */
export function coasterCar(step: number): Model {
  return {
    solid: place(
      { ...bearing(coasterCircuit, step / COASTER.steps), scale: 1.1 },
      car(false, LIVERY, PORCELAIN),
    ),
  };
}
