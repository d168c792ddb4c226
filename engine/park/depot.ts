import {
  type Area,
  footprint,
  isInside,
  obstacleArea,
  overlaps,
  pathOf,
  slidTo,
  sweptBy,
} from './geometry.ts';
import type { Obstacle, Ride } from './level.ts';
import type { DepotRide, ParkState } from './state.ts';

/** The part of a position that decides what can move. */
export type Depot = Pick<ParkState, 'board' | 'depot'>;

export interface Blockers {
  readonly rides: readonly string[];
  readonly obstacles: readonly Obstacle[];
}

/** What stands in an area, other than the ride that wants to cross it. */
export function blockersIn({ board, depot }: Depot, area: Area, mover: Ride): Blockers {
  return {
    rides: depot
      .filter((ride) => ride.id !== mover.id && overlaps(footprint(ride), area))
      .map(({ id }) => id),
    obstacles: (board.obstacles ?? []).filter((obstacle) => overlaps(obstacleArea(obstacle), area)),
  };
}

export function isClear({ rides, obstacles }: Blockers): boolean {
  return rides.length === 0 && obstacles.length === 0;
}

export function pathBlockers(depot: Depot, ride: Ride): Blockers {
  return blockersIn(depot, pathOf(ride, depot.board), ride);
}

export function hasClearPath(depot: Depot, ride: Ride): boolean {
  return isClear(pathBlockers(depot, ride));
}

/** The farthest a ride can slide each way: `min` ≤ 0 ≤ `max`, both 0 unless it is on a rail. */
export function slideRange(depot: Depot, ride: Ride): { readonly min: number; readonly max: number } {
  const reach = (sign: number): number => {
    let distance = 0;
    while (ride.rail) {
      const swept = sweptBy(ride, distance + sign);
      if (!isInside(swept, depot.board) || !isClear(blockersIn(depot, swept, ride))) break;
      distance += sign;
    }
    return distance;
  };
  return { min: reach(-1), max: reach(1) };
}

/** The depot's rides after a slide that is known to be legal. */
export function withSlide(rides: readonly DepotRide[], id: string, distance: number): DepotRide[] {
  return rides.map((ride) => (ride.id === id ? { ...ride, at: slidTo(ride, distance) } : ride));
}
