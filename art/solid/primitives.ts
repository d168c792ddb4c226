import { lerp, sample, times } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Paint } from './paint.ts';
import { type Coat, type Patch, place, type Solid } from './solid.ts';
import { along, cross, normalize, subtract } from './vector.ts';

export type Vec2 = readonly [number, number];

/** Spins a profile of `[radius, z]` points about the z axis. */
export function lathe(profile: readonly Vec2[], coat: Coat, segments = 24): Patch {
  const rows = profile.map(([radius, z]) =>
    times(segments, (index): Vec3 => {
      const angle = (index / segments) * TURN;
      return [radius * Math.cos(angle), radius * Math.sin(angle), z];
    }),
  );
  return { rows, closed: true, coat };
}

export function ball([x, y, z]: Vec3, radius: number | Vec3, coat: Coat): Solid {
  const steps = (typeof radius === 'number' ? radius : Math.max(...radius)) < 3 ? 4 : 8;
  const profile = sample(steps, (t): Vec2 => [Math.sin(t * Math.PI), -Math.cos(t * Math.PI)]);
  return place({ x, y, z, scale: radius }, lathe(profile, coat, steps * 2));
}

/** The rows of a quarter-round edge, as how far each is drawn in and how far below the top it lies. */
function bevelRows(bevel: number): Vec2[] {
  return sample(3, (t) => [bevel * (1 - Math.cos((t * TURN) / 4)), bevel * (1 - Math.sin((t * TURN) / 4))]);
}

export function cylinder(radius: number, bottom: number, top: number, coat: Coat, bevel = 0.8): Patch {
  const edge = bevelRows(bevel).map(([inset, drop]): Vec2 => [radius - inset, top - drop]);
  return lathe(
    [[0, bottom], [radius, bottom], [radius, bottom], ...edge, [0, top]],
    coat,
    radius > 12 ? 40 : 16,
  );
}

export function cone(radius: number, bottom: number, top: number, coat: Coat, segments = 16): Patch {
  return lathe(
    [
      [radius, bottom],
      [radius * 0.04, top - 0.2],
      [0, top],
    ],
    coat,
    segments,
  );
}

/** A rectangle about the origin. Its corners at +x may have a radius of their own, which makes a nose. */
export function roundedRectangle(length: number, width: number, radius: number, noseRadius = radius): Vec2[] {
  return times(4, (corner) => {
    const [signX, signY] = [corner === 0 || corner === 3 ? 1 : -1, corner < 2 ? 1 : -1];
    const round = Math.min(signX > 0 ? noseRadius : radius, length / 2, width / 2);
    return sample(6, (t): Vec2 => {
      const angle = ((corner + t) * TURN) / 4;
      return [
        signX * (length / 2 - round) + round * Math.cos(angle),
        signY * (width / 2 - round) + round * Math.sin(angle),
      ];
    });
  }).flat();
}

/** Raises an outline that is convex about the origin, and rounds its top edge. */
export function prism(outline: readonly Vec2[], bottom: number, top: number, coat: Coat, bevel = 1): Patch {
  const halfLength = Math.max(...outline.map(([x]) => Math.abs(x)));
  const halfWidth = Math.max(...outline.map(([, y]) => Math.abs(y)));
  const ring = (inset: number, z: number): Vec3[] =>
    outline.map(([x, y]) => [x * (1 - inset / halfLength), y * (1 - inset / halfWidth), z]);
  const edge = bevelRows(bevel).map(([inset, drop]) => ring(inset, top - drop));
  const centre = outline.map((): Vec3 => [0, 0, top]);
  return { rows: [ring(0, bottom), ...edge, ring(bevel, top), centre], closed: true, coat };
}

export function box(
  length: number,
  width: number,
  bottom: number,
  top: number,
  coat: Coat,
  round = 1.5,
): Patch {
  const bevel = Math.min(round, 1.4, (top - bottom) / 2);
  return prism(roundedRectangle(length, width, round), bottom, top, coat, bevel);
}

/** A pipe through points, with rounded ends. Its radius may vary from start (0) to end (1). */
export function tube(points: readonly Vec3[], radius: number | ((t: number) => number), coat: Coat): Patch {
  const last = points.length - 1;
  const rows = points.flatMap((point, index) => {
    const forward = normalize(subtract(points[index + 1] ?? point, points[index - 1] ?? point));
    // The reference only has to differ from every direction a pipe takes; pipes mostly run across the view.
    const side = normalize(cross(forward, [0.02, 1, 0.31]));
    const up = cross(forward, side);
    const size = typeof radius === 'number' ? radius : radius(index / last);
    const ring = (shift: number, scale: number): Vec3[] =>
      times(6, (step) => {
        const angle = (step / 6) * TURN;
        const centre = along(point, forward, shift * size);
        return along(along(centre, side, Math.cos(angle) * size * scale), up, Math.sin(angle) * size * scale);
      });
    return [
      ...(index === 0 ? [ring(-1, 0), ring(-0.7, 0.7)] : []),
      ring(0, 1),
      ...(index === last ? [ring(0.7, 0.7), ring(1, 0)] : []),
    ];
  });
  return { rows, closed: true, coat };
}

export function rod(from: Vec3, to: Vec3, radius: number, coat: Coat, steps = 1): Patch {
  const points = sample(
    steps,
    (t): Vec3 => [lerp(from[0], to[0], t), lerp(from[1], to[1], t), lerp(from[2], to[2], t)],
  );
  return tube(points, radius, coat);
}

/** Any surface, from a function of two numbers that each run from 0 to 1. */
export function sheet(rows: number, columns: number, at: (u: number, v: number) => Vec3, coat: Coat): Patch {
  return { rows: sample(rows, (u) => sample(columns, (v) => at(u, v))), closed: false, coat };
}

/** Alternates two paints round a lathe or across a sheet, `width` columns at a time. */
export function stripes(first: Paint, second: Paint, width = 1): Coat {
  return (_, column) => (Math.floor(column / width) % 2 === 0 ? first : second);
}

/** Alternates two paints row by row. */
export function bands(first: Paint, second: Paint): Coat {
  return (row) => (row % 2 === 0 ? first : second);
}

/** Copies of something evenly round the z axis. */
export function around(count: number, make: (index: number) => Solid, offset = 0): Solid {
  return times(count, (index) => place({ turn: ((index + offset) / count) * TURN }, make(index)));
}
