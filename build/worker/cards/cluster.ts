import { times } from '../../../art/math.ts';
import { present } from '../../../engine/core/result.ts';

/** Points of `size` bytes each, one after another, and how much each one counts. */
export interface Points {
  readonly values: Uint8Array;
  readonly size: number;
  readonly weights: readonly number[];
}

/** Some of the points, by their numbers. */
export interface Cluster {
  readonly members: Uint32Array;
  readonly weight: number;
  readonly mean: readonly number[];
  /** The axis along which they stray most from their mean, and their squared error along it. */
  readonly axis: number;
  readonly error: number;
}

/** Sorts points into at most `count` clusters, by splitting whichever fits its mean worst. */
export function cluster(points: Points, count: number): Cluster[] {
  const clusters = [clusterOf(points, Uint32Array.from(points.weights.keys()))];
  while (clusters.length < count) {
    clusters.sort((a, b) => a.error - b.error);
    const { members, mean, axis, error } = present(clusters.at(-1));
    if (error < 1) break;
    const isLow = (point: number): boolean =>
      (points.values[point * points.size + axis] ?? 0) < (mean[axis] ?? 0);
    const halves = [members.filter(isLow), members.filter((point) => !isLow(point))];
    clusters.splice(-1, 1, ...halves.map((half) => clusterOf(points, half)));
  }
  return clusters;
}

function clusterOf({ values, size, weights }: Points, members: Uint32Array): Cluster {
  const [sums, squares] = [new Float64Array(size), new Float64Array(size)];
  let weight = 0;
  for (const point of members) {
    const share = weights[point] ?? 0;
    weight += share;
    for (let axis = 0; axis < size; axis++) {
      const value = values[point * size + axis] ?? 0;
      sums[axis] = (sums[axis] ?? 0) + share * value;
      squares[axis] = (squares[axis] ?? 0) + share * value * value;
    }
  }
  const mean = times(size, (axis) => (sums[axis] ?? 0) / weight);
  const errors = mean.map((value, axis) => (squares[axis] ?? 0) - weight * value * value);
  const error = Math.max(...errors);
  return { members, weight, mean, axis: errors.indexOf(error), error };
}
