import { bitsWhere, lowestBit } from '../../core/bits.ts';
import { present } from '../../core/result.ts';
import {
  type Area,
  footprint,
  isHorizontal,
  obstacleArea,
  overlaps,
  type Placement,
  pathOf,
} from '../geometry.ts';
import { type Board, LIMITS, type Ride } from '../level.ts';
import { RIDE_SIZES } from '../pieces.ts';

/**
 * Where the rail rides stand: four bits for each, holding its *stop*, the cell along its rail at which it starts.
 * The bits of a ride that has left keep their last value and mean nothing.
 */
export type Arrangement = number;

export const STOP_BITS = 4;

/** Stands for every obstacle in a set of rides. It never leaves. */
const OBSTACLE = 1 << LIMITS.rides;

function stopOf(arrangement: Arrangement, rail: number): number {
  return (arrangement >> (rail * STOP_BITS)) & ((1 << STOP_BITS) - 1);
}

export function afterSlide(arrangement: Arrangement, rail: number, distance: number): Arrangement {
  return arrangement + (distance << (rail * STOP_BITS));
}

/** What a rail ride meets when it stands at one stop. */
interface Stop {
  /** The fixed rides, and the obstacle, that stand there. */
  readonly takenBy: number;
  /** The fixed rides whose paths cross there. */
  readonly inPathOf: number;
  /** For each rail, the stops at which its ride would stand there too. */
  readonly touches: readonly number[];
  /** For each rail, the stops at which its ride would be in this one's path. */
  readonly blockedAt: readonly number[];
}

export interface Rail {
  /** The ride's index in the depot. */
  readonly ride: number;
  readonly stops: readonly Stop[];
}

interface Slide {
  readonly ride: number;
  readonly distance: number;
  /** Where it leads. */
  readonly arrangement: Arrangement;
}

/**
 * A depot's geometry, worked out once so that no question about it looks at a cell again. A set of rides is a bit
 * mask of their indices, and every question takes the set that still `remains`.
 */
export class PackedDepot {
  readonly rails: readonly Rail[];
  readonly start: Arrangement;
  /** For each fixed ride, the rides whose paths it is in. A rail ride cannot slide past it, so stops do not matter. */
  private readonly behind: readonly number[];
  /** The rides that point at an obstacle. */
  private readonly trapped: number;

  /** Without `slides`, rail rides are fixed like the others. */
  constructor(
    { board, depot: rides }: { readonly board: Board; readonly depot: readonly Ride[] },
    slides: boolean,
  ) {
    const sliding = slides ? rides.filter((ride) => ride.rail) : [];
    const fixed = bitsWhere(rides, (ride) => !sliding.includes(ride));
    const areas = rides.map(footprint);
    const paths = rides.map((ride) => pathOf(ride, board));
    const obstacles = (board.obstacles ?? []).map(obstacleArea);
    const fixedIn = (area: Area): number =>
      (overlapping(areas, area) & fixed) | (obstacles.some((each) => overlaps(each, area)) ? OBSTACLE : 0);

    const poses = sliding.map((ride) => atEveryStop(ride, board));
    const railAreas = poses.map((stops) => stops.map(footprint));
    this.behind = areas.map((area, ride) => (fixed & (1 << ride) ? overlapping(paths, area) : 0));
    this.trapped = obstacles.reduce((trapped, area) => trapped | overlapping(paths, area), 0);
    this.rails = poses.map((stops, rail) => ({
      ride: rides.indexOf(present(sliding[rail])),
      stops: stops.map((pose) => {
        const area = footprint(pose);
        const path = pathOf(pose, board);
        return {
          takenBy: fixedIn(area),
          inPathOf: overlapping(paths, area) & fixed,
          touches: stopsIn(area, railAreas, rail),
          blockedAt: stopsIn(path, railAreas, rail),
        };
      }),
    }));
    this.start = sliding.reduce(
      (start, { at: [x, y], dir }, rail) => afterSlide(start, rail, isHorizontal(dir) ? x : y),
      0,
    );
  }

  /** The rides with nothing fixed in their paths: the most that slides could free. */
  unblocked(remains: number): number {
    let blocked = this.trapped;
    for (let rest = remains; rest !== 0; rest &= rest - 1) blocked |= this.behind[lowestBit(rest)] ?? 0;
    return remains & ~blocked;
  }

  /** The rides that have a rail ride in their paths. */
  blockedByRails(remains: number, arrangement: Arrangement): number {
    let blocked = 0;
    for (let rail = 0; rail < this.rails.length; rail++) {
      const { ride, stops } = this.rails[rail] as Rail;
      if ((remains & (1 << ride)) === 0) continue;
      const stop = stops[stopOf(arrangement, rail)] as Stop;
      blocked |= stop.inPathOf;
      if (this.anyRailAt(stop.blockedAt, remains, arrangement)) blocked |= 1 << ride;
    }
    return blocked;
  }

  /** How far a rail's ride can slide one way: a distance with the sign of `step`, or 0. */
  reach(remains: number, arrangement: Arrangement, rail: number, step: 1 | -1): number {
    let distance = 0;
    while (this.canStandAt(remains, arrangement, rail, distance + step)) distance += step;
    return distance;
  }

  /** Every slide that can be made, of any length. */
  slidesFrom(remains: number, arrangement: Arrangement): Slide[] {
    const slides: Slide[] = [];
    for (let rail = 0; rail < this.rails.length; rail++) {
      const { ride } = this.rails[rail] as Rail;
      for (let step = -1; step <= 1; step += 2) {
        for (let distance = step; this.canStandAt(remains, arrangement, rail, distance); distance += step)
          slides.push({ ride, distance, arrangement: afterSlide(arrangement, rail, distance) });
      }
    }
    return slides;
  }

  /** Whether a rail's ride remains, and would have room at a distance from where it stands. */
  canStandAt(remains: number, arrangement: Arrangement, rail: number, distance: number): boolean {
    const { ride, stops } = this.rails[rail] as Rail;
    const index = stopOf(arrangement, rail) + distance;
    if ((remains & (1 << ride)) === 0 || index < 0 || index >= stops.length) return false;
    const stop = stops[index] as Stop;
    return (stop.takenBy & (remains | OBSTACLE)) === 0 && !this.anyRailAt(stop.touches, remains, arrangement);
  }

  private anyRailAt(stopsByRail: readonly number[], remains: number, arrangement: Arrangement): boolean {
    for (let rail = 0; rail < stopsByRail.length; rail++) {
      const isThere = ((stopsByRail[rail] ?? 0) >> stopOf(arrangement, rail)) & 1;
      if (isThere && remains & (1 << (this.rails[rail] as Rail).ride)) return true;
    }
    return false;
  }
}

/** The set of the areas that overlap another. */
function overlapping(areas: readonly Area[], other: Area): number {
  let set = 0;
  for (let index = 0; index < areas.length; index++) {
    if (overlaps(areas[index] as Area, other)) set |= 1 << index;
  }
  return set;
}

/** For each rail but `own`, the set of stops at which its ride is in an area. */
function stopsIn(area: Area, railAreas: readonly (readonly Area[])[], own: number): number[] {
  return railAreas.map((stops, rail) => (rail === own ? 0 : overlapping(stops, area)));
}

function atEveryStop({ kind, at: [x, y], dir }: Ride, board: Board): Placement[] {
  const poses: Placement[] = [];
  const last = (isHorizontal(dir) ? board.cols : board.rows) - RIDE_SIZES[kind].length;
  for (let stop = 0; stop <= last; stop++)
    poses.push({ kind, at: isHorizontal(dir) ? [stop, y] : [x, stop], dir });
  return poses;
}
