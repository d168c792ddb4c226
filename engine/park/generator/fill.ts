import type { Cell } from '../../core/cell.ts';
import type { Random } from '../../core/random.ts';
import { type Area, isHorizontal, obstacleArea, overlaps } from '../geometry.ts';
import type { Obstacle } from '../level.ts';
import { type ObstacleKind, RIDE_KINDS, RIDE_SIZES } from '../pieces.ts';
import { Lanes, type Opening, spotIn } from './lanes.ts';
import type { Recipe } from './recipe.ts';
import type { Spot } from './spot.ts';

/** How often a ride backs in as far as it can. That packs the depot; the others leave gaps to slide into. */
const DEEPEST_PERCENT = 80;
/** How many times a ride may be rejected for exceeding the limit of free rides before the depot counts as full. */
const MAX_MISSES = 8;

/** The weights in a spot's score. The best of a few random spots is taken. */
const MERIT = { blocksFreeRide: 2, canBeBlocked: 3, evensOut: 1 };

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

/**
 * Fills a depot, last out first, and returns the rides in an order in which they can leave. Each ride's path is clear
 * at the moment it is placed, so it can leave once all the rides placed after it have.
 */
export function fillDepot(recipe: Recipe, obstacles: readonly Obstacle[], random: Random): Spot[] {
  const lanes = new Lanes(recipe);
  for (const obstacle of obstacles) lanes.occupy(obstacleArea(obstacle));
  const placed: Spot[] = [];
  let freePaths: Area[] = [];
  let kinds = RIDE_KINDS.map((kind) => ({ kind, weight: recipe[kind], seats: RIDE_SIZES[kind].seats }));
  let seatsLeft = recipe.maxGuests;
  let imbalance = 0;

  for (let misses = 0; placed.length < recipe.maxRides && misses < MAX_MISSES; ) {
    const drawn = random.pickWeighted(kinds);
    if (!drawn) break;
    const openings = drawn.seats <= seatsLeft ? lanes.openingsFor(drawn.kind) : [];
    if (openings.length === 0) {
      kinds = kinds.filter((each) => each !== drawn);
      continue;
    }

    const spot = bestSpot(recipe, openings, freePaths, imbalance, random);
    const stillFree = freePaths.filter((path) => !overlaps(path, spot.area));
    if (stillFree.length >= recipe.maxFree) {
      misses++;
      continue;
    }
    lanes.occupy(spot.area);
    freePaths = [...stillFree, spot.path];
    seatsLeft -= drawn.seats;
    imbalance += isHorizontal(spot.dir) ? 1 : -1;
    placed.push(spot);
  }
  return placed.reverse();
}

/**
 * `imbalance` is how many more rides lie across the depot than along it. Spots that reduce it score higher, since
 * otherwise nearly all rides end up parallel.
 */
function bestSpot(
  recipe: Recipe,
  openings: readonly Opening[],
  freePaths: readonly Area[],
  imbalance: number,
  random: Random,
): Spot {
  let best: Spot | undefined;
  let bestMerit = -Infinity;
  for (let drawn = 0; !best || drawn < recipe.placements; drawn++) {
    const opening = random.pick(openings);
    const gap = random.chance(DEEPEST_PERCENT) ? opening.slack : random.below(opening.slack + 1);
    const spot = spotIn(opening, gap, recipe);
    let merit = MERIT.evensOut * (isHorizontal(spot.dir) ? -imbalance : imbalance);
    if (gap > 0) merit += MERIT.canBeBlocked;
    for (const path of freePaths) if (overlaps(path, spot.area)) merit += MERIT.blocksFreeRide;
    if (merit > bestMerit) {
      best = spot;
      bestMerit = merit;
    }
  }
  return best;
}
