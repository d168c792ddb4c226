import type { Random } from '../../core/random.ts';
import {
  type Area,
  footprint,
  type Grid,
  isHorizontal,
  obstacleArea,
  overlaps,
  type Placement,
  pathOf,
} from '../geometry.ts';
import type { Cell, Obstacle } from '../level.ts';
import {
  DIRECTIONS,
  type Direction,
  type ObstacleKind,
  RIDE_KINDS,
  RIDE_SIZES,
  type RideKind,
} from '../pieces.ts';
import type { Recipe } from './recipe.ts';

/** Obstacles keep off the depot's rim, where they would be in nothing's way, and off each other's sides. */
export function placeObstacles(recipe: Recipe, random: Random): Obstacle[] {
  const obstacles: Obstacle[] = [];
  let cells: Cell[] = [];
  for (let y = 1; y < recipe.rows - 1; y++) {
    for (let x = 1; x < recipe.cols - 1; x++) cells.push([x, y]);
  }
  for (let count = 0; count < recipe.fountains + recipe.flowerbeds && cells.length > 0; count++) {
    const kind: ObstacleKind = count < recipe.fountains ? 'fountain' : 'flowerbed';
    const at = random.pick(cells);
    obstacles.push({ kind, at });
    cells = cells.filter(([x, y]) => Math.abs(x - at[0]) > 1 || Math.abs(y - at[1]) > 1);
  }
  return obstacles;
}

/** How often a ride may be turned away for being one free ride too many, before the depot counts as full. */
const MAX_MISSES = 6;

/**
 * Fills a depot, last out first, and returns the rides in the order that they can leave. Each ride's path is clear
 * at the moment it is placed, so it can leave once all the rides placed after it have.
 */
export function fillDepot(recipe: Recipe, obstacles: readonly Obstacle[], random: Random): Placement[] {
  const lanes = new Lanes(recipe);
  for (const obstacle of obstacles) lanes.occupy(obstacleArea(obstacle));
  const placed: Placement[] = [];
  let freePaths: Area[] = [];
  let kinds: readonly RideKind[] = RIDE_KINDS;
  let seatsLeft = recipe.maxGuests;
  let misses = 0;

  while (placed.length < recipe.maxRides) {
    const kind = random.pickWeighted(kinds, (each) => recipe[each]);
    if (!kind) break;
    const berths = RIDE_SIZES[kind].seats <= seatsLeft ? lanes.berthsFor(kind) : [];
    if (berths.length === 0) {
      kinds = kinds.filter((each) => each !== kind);
      continue;
    }

    const draw = (): Placement => lanes.place(kind, random.pick(berths), random);
    const ride = bestPlacement(recipe, draw, freePaths);
    const area = footprint(ride);
    const stillFree = freePaths.filter((path) => !overlaps(path, area));
    if (stillFree.length >= recipe.maxFree) {
      if (++misses === MAX_MISSES) break;
      continue;
    }
    lanes.occupy(area);
    freePaths = [...stillFree, pathOf(ride, recipe)];
    seatsLeft -= RIDE_SIZES[kind].seats;
    placed.push(ride);
  }
  return placed.reverse();
}

function bestPlacement(recipe: Recipe, draw: () => Placement, freePaths: readonly Area[]): Placement {
  let best = draw();
  let bestMerit = meritOf(best, recipe, freePaths);
  for (let drawn = 1; drawn < recipe.placements; drawn++) {
    const ride = draw();
    const merit = meritOf(ride, recipe, freePaths);
    if (merit > bestMerit) [best, bestMerit] = [ride, merit];
  }
  return best;
}

/** A place is good for each free ride that it blocks, and for having a path in which it can be blocked in turn. */
function meritOf(ride: Placement, grid: Grid, freePaths: readonly Area[]): number {
  const area = footprint(ride);
  const { cols, rows } = pathOf(ride, grid);
  let merit = cols * rows > 0 ? 3 : 0;
  for (const path of freePaths) if (overlaps(path, area)) merit += 2;
  return merit;
}

/** A way in from an edge that is wide and deep enough for a ride, which would leave the same way. */
interface Berth {
  readonly dir: Direction;
  /** The first row or column that the ride would take. */
  readonly lane: number;
  /** How many cells could lie between its front and the edge. */
  readonly slack: number;
}

/** How often a ride backs in as far as it can. That packs the depot; the others leave gaps to slide into. */
const SNUG_PERCENT = 60;

/** How many cells are free from each edge inwards, in every row and column. */
class Lanes {
  private readonly grid: Grid;
  private readonly depths: Record<Direction, number[]>;

  constructor({ cols, rows }: Grid) {
    const lanes = (count: number, depth: number): number[] => new Array<number>(count).fill(depth);
    this.grid = { cols, rows };
    this.depths = {
      up: lanes(cols, rows),
      down: lanes(cols, rows),
      left: lanes(rows, cols),
      right: lanes(rows, cols),
    };
  }

  occupy({ x, y, cols, rows }: Area): void {
    const { up, down, left, right } = this.depths;
    shorten(up, x, cols, y);
    shorten(down, x, cols, this.grid.rows - y - rows);
    shorten(left, y, rows, x);
    shorten(right, y, rows, this.grid.cols - x - cols);
  }

  berthsFor(kind: RideKind): Berth[] {
    const { width, length } = RIDE_SIZES[kind];
    const berths: Berth[] = [];
    for (const dir of DIRECTIONS) {
      const depths = this.depths[dir];
      for (let lane = 0; lane + width <= depths.length; lane++) {
        // No ride is more than two lanes wide.
        const slack = Math.min(depths[lane] ?? 0, depths[lane + width - 1] ?? 0) - length;
        if (slack >= 0) berths.push({ dir, lane, slack });
      }
    }
    return berths;
  }

  place(kind: RideKind, { dir, lane, slack }: Berth, random: Random): Placement {
    const gap = random.chance(SNUG_PERCENT) ? slack : random.below(slack + 1);
    const side = isHorizontal(dir) ? this.grid.cols : this.grid.rows;
    const along = dir === 'up' || dir === 'left' ? gap : side - gap - RIDE_SIZES[kind].length;
    return { kind, at: isHorizontal(dir) ? [along, lane] : [lane, along], dir };
  }
}

function shorten(depths: number[], first: number, count: number, depth: number): void {
  for (let lane = first; lane < first + count; lane++) depths[lane] = Math.min(depths[lane] ?? 0, depth);
}
