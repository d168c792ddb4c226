import type { Random } from '../../core/random.ts';
import {
  type Area,
  footprint,
  type Grid,
  isHorizontal,
  isInside,
  obstacleArea,
  overlaps,
  type Placement,
  pathOf,
  slidTo,
} from '../geometry.ts';
import type { Obstacle } from '../level.ts';

export interface RailLayout {
  /** In the same order as they were given, the rail rides where they now stand. */
  readonly rides: readonly Placement[];
  /** The indices of the rail rides. */
  readonly rails: readonly number[];
}

interface Slide {
  readonly index: number;
  readonly ride: Placement;
  readonly merit: number;
}

/**
 * Puts up to `count` rides on rails and slides each into the paths of rides that leave before it. The rides come in
 * their exit order, which still works afterwards, because the slides can be undone.
 */
export function layRails(
  grid: Grid,
  exitOrder: readonly Placement[],
  obstacles: readonly Obstacle[],
  count: number,
  random: Random,
): RailLayout {
  const rides = [...exitOrder];
  const rails: number[] = [];
  const taken = [...rides.map(footprint), ...obstacles.map(obstacleArea)];
  const paths = rides.map((ride) => pathOf(ride, grid));

  while (rails.length < count) {
    let best: Slide | undefined;
    for (const [index, ride] of rides.entries()) {
      if (rails.some((rail) => sharesLane(ride, rides[rail] as Placement))) continue;
      for (const slid of withinReach(grid, ride, taken, index)) {
        const merit = meritOf(footprint(slid), paths, index) + random.below(rides.length);
        if (!best || merit > best.merit) best = { index, ride: slid, merit };
      }
    }
    if (!best) break;
    rails.push(best.index);
    rides[best.index] = best.ride;
    taken[best.index] = footprint(best.ride);
    paths[best.index] = pathOf(best.ride, grid);
  }
  return { rides, rails };
}

/** Everywhere a ride can slide to, and where it stands: one that is wedged now can slide once its neighbours go. */
function withinReach(grid: Grid, ride: Placement, taken: readonly Area[], index: number): Placement[] {
  const places = [ride];
  for (const step of [-1, 1]) {
    for (let distance = step; ; distance += step) {
      const slid = { kind: ride.kind, at: slidTo(ride, distance), dir: ride.dir };
      const area = footprint(slid);
      if (!isInside(area, grid) || taken.some((other, each) => each !== index && overlaps(other, area)))
        break;
      places.push(slid);
    }
  }
  return places;
}

/**
 * Blocking a ride that leaves earlier calls for a slide, the more so the earlier it leaves. Blocking a later one only
 * offers a short cut.
 */
function meritOf(area: Area, paths: readonly Area[], index: number): number {
  let merit = 0;
  for (let other = 0; other < paths.length; other++) {
    if (other === index || !overlaps(paths[other] as Area, area)) continue;
    merit += other < index ? 2 * (paths.length + index - other) : 3;
  }
  return merit;
}

/** Two rails along the same row or column would be drawn on top of each other. */
function sharesLane(a: Placement, b: Placement): boolean {
  if (isHorizontal(a.dir) !== isHorizontal(b.dir)) return false;
  const across = isHorizontal(a.dir) ? { x: 0 } : { y: 0 };
  return overlaps({ ...footprint(a), ...across }, { ...footprint(b), ...across });
}
