import { clamp, lerp, sample } from '../../art/math.ts';
import type { Point } from '../../art/projection.ts';
import { present } from '../../engine/core/result.ts';

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function between(a: Point, b: Point, t: number): Point {
  return { x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t) };
}

/** A line through points, with its corners rounded, measured by the distance along it. */
export class Polyline {
  readonly points: readonly Point[];
  readonly length: number;
  private readonly distances: number[] = [];

  constructor(corners: readonly Point[], cornerRadius: number) {
    this.points = roundCorners(corners, cornerRadius);
    let length = 0;
    for (const [index, point] of this.points.entries()) {
      length += distanceBetween(this.points[index - 1] ?? point, point);
      this.distances.push(length);
    }
    this.length = length;
  }

  /** Beyond either end it stays at that end. */
  at(distance: number): Point {
    const within = clamp(distance, 0, this.length);
    const next = this.distances.findIndex((each) => each >= within);
    const to = present(this.points[next]);
    const [start, end] = [this.distances[next - 1] ?? 0, present(this.distances[next])];
    return between(this.points[next - 1] ?? to, to, end > start ? (within - start) / (end - start) : 1);
  }

  /** The direction of the chord that reaches `span` each way, in radians: how a vehicle of that wheelbase points. */
  headingAt(distance: number, span: number): number {
    const [behind, ahead] = [this.at(distance - span), this.at(distance + span)];
    return Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
  }
}

function roundCorners(corners: readonly Point[], radius: number): Point[] {
  const distinct = corners.filter(
    (point, index) => index === 0 || distanceBetween(present(corners[index - 1]), point) > 0.01,
  );
  return distinct.flatMap((corner, index) => {
    const [before, after] = [distinct[index - 1], distinct[index + 1]];
    if (!before || !after) return [corner];
    const toward = (other: Point): Point =>
      between(corner, other, Math.min(0.5, radius / distanceBetween(corner, other)));
    const [from, to] = [toward(before), toward(after)];
    return sample(8, (t) => between(between(from, corner, t), between(corner, to, t), t));
  });
}
