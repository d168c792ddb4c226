// Moves one ride at a time, until the depot cannot be emptied without a sequence of slides.
import { countBits } from '../../core/bits.ts';
import type { Random } from '../../core/random.ts';
import { present } from '../../core/result.ts';
import { countGaps, isOneWay } from '../generator/layout-gates.ts';
import { sharesLane } from '../generator/rails.ts';
import type { Spot } from '../generator/spot.ts';
import { footprint, overlaps, pathOf } from '../geometry.ts';
import type { Board, Ride } from '../level.ts';
import { LIMITS } from '../level.ts';
import { DIRECTIONS } from '../pieces.ts';
import { Exits } from '../solver/exits.ts';
import { type Arrangement, PackedDepot, STOP_BITS } from '../solver/packed-depot.ts';
import type { Demands } from './grades.ts';

const STEPS = 2500;
const TRIES_A_RIDE = 8;
const MOST_GAPS = 2;
/** With fewer rides to choose from at the start, the queue has nothing to set traps with. */
const FIRST_CHOICES = 4;

/** The board with its rides moved, or nothing if the climb gets stuck. Its queue no longer suits it. */
export function climbDepot(start: Board, demands: Demands, random: Random): Board | undefined {
  let board = start;
  let shortfall = shortfallOf(board, demands);
  for (let step = 0; step < STEPS && shortfall > 0; step++) {
    const changed = { ...board, rides: withOneChange(board, random) };
    const changedShortfall = shortfallOf(changed, demands);
    if (changedShortfall <= shortfall) [board, shortfall] = [changed, changedShortfall];
  }
  return shortfall === 0 ? board : undefined;
}

/** Hands a rail to another ride, or puts a ride anywhere that it fits, which may be where it is, turned round. */
function withOneChange(board: Board, random: Random): Ride[] {
  const { rides } = board;
  const areas = rides.map(footprint);
  for (;;) {
    const index = random.below(rides.length);
    const ride = present(rides[index]);
    if (ride.rail && random.chance(5)) {
      const other = random.pick(rides.filter(({ rail }) => !rail));
      return rides.map((each) => (each === ride || each === other ? { ...each, rail: !each.rail } : each));
    }
    const dir = random.pick(DIRECTIONS);
    const { cols, rows } = footprint({ kind: ride.kind, at: ride.at, dir });
    for (let tries = 0; tries < TRIES_A_RIDE; tries++) {
      const area = {
        x: random.below(board.cols - cols + 1),
        y: random.below(board.rows - rows + 1),
        cols,
        rows,
      };
      if (areas.every((taken, other) => other === index || !overlaps(taken, area)))
        return rides.map((each) => (each === ride ? { ...ride, at: [area.x, area.y], dir } : each));
    }
  }
}

/** How far a depot is from what the grade demands. */
function shortfallOf(board: Board, demands: Demands): number {
  const spotOf = (ride: Ride): Spot => ({
    kind: ride.kind,
    dir: ride.dir,
    area: footprint(ride),
    path: pathOf(ride, board),
  });
  const spots = board.rides.map(spotOf);
  const rails = board.rides.filter(({ rail }) => rail).map(spotOf);
  if (isOneWay(spots) || rails.some((one) => rails.some((other) => one !== other && sharesLane(one, other))))
    return Infinity;

  const depot = new PackedDepot({ board, depot: board.rides }, true);
  const all = (1 << board.rides.length) - 1;
  const way = quickestWayOut(depot, all);
  if (!way) return Infinity;
  const missing = (found: number, wanted: number): number => Math.max(0, wanted - found);
  return (
    2 * missing(way.slides, demands.slides) +
    2 * missing(way.mostInARow, demands.slidesInARow) +
    missing(countBits(new Exits(depot).of(all)), FIRST_CHOICES) +
    missing(MOST_GAPS, countGaps(board, spots, []))
  );
}

interface Way {
  readonly remains: number;
  readonly arrangement: Arrangement;
  readonly slides: number;
  /** Slides since a ride last left, and the most that there have been. */
  readonly inARow: number;
  readonly mostInARow: number;
}

/** Empties a depot with the fewest slides. With no queue to mind, it is never wrong to send all that can leave. */
function quickestWayOut(depot: PackedDepot, all: number): Way | undefined {
  const afterSends = (rides: number, arrangement: Arrangement): number => {
    const free = depot.unblocked(rides) & ~depot.blockedByRails(rides, arrangement);
    return free === 0 ? rides : afterSends(rides & ~free, arrangement);
  };
  const { start } = depot;
  const ways: Way[] = [
    { remains: afterSends(all, start), arrangement: start, slides: 0, inARow: 0, mostInARow: 0 },
  ];
  const seen = new Set<number>();
  for (const way of ways) {
    if (way.remains === 0) return way;
    for (const { arrangement } of depot.slidesFrom(way.remains, way.arrangement)) {
      const remains = afterSends(way.remains, arrangement);
      const key = (remains << (STOP_BITS * LIMITS.rails)) | arrangement;
      if (seen.has(key)) continue;
      seen.add(key);
      ways.push({
        remains,
        arrangement,
        slides: way.slides + 1,
        inARow: remains === way.remains ? way.inARow + 1 : 0,
        mostInARow: Math.max(way.mostInARow, way.inARow + 1),
      });
    }
  }
  return undefined;
}
