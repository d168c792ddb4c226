import type { Grid } from '../../core/cell.ts';
import type { Random } from '../../core/random.ts';
import { type Area, isHorizontal, isInside, obstacleArea, overlaps, pathOf } from '../geometry.ts';
import type { Obstacle } from '../level.ts';
import type { Recipe } from './recipe.ts';
import type { Spot } from './spot.ts';

export interface RailLayout {
  /** In the same order as they were given, the rail rides where they now stand. */
  readonly spots: readonly Spot[];
  /** The indices of the rail rides. */
  readonly rails: readonly number[];
}

interface Slide {
  readonly index: number;
  readonly distance: number;
  readonly merit: number;
}

/**
 * Puts rides on rails and slides each into the paths of rides that leave before it. The rides come in
 * their exit order, which still works afterwards, because the slides can be undone.
 */
export function layRails(
  recipe: Recipe,
  exitOrder: readonly Spot[],
  obstacles: readonly Obstacle[],
  random: Random,
): RailLayout {
  const spots = [...exitOrder];
  const rails: number[] = [];
  if (recipe.rails === 0) return { spots, rails };
  const obstacleAreas = obstacles.map(obstacleArea);
  const taken = [...spots.map(({ area }) => area), ...obstacleAreas];

  const slides: Slide[] = [];
  for (const [index, spot] of spots.entries()) {
    if (!recipe.obstacleOnRail && obstacleAreas.some((area) => isInLane(spot, area))) continue;
    // A distance of 0 is a candidate too: a ride that is wedged now can slide once its neighbours have gone.
    const farthest = reach(recipe, spot, taken, 1);
    for (let distance = reach(recipe, spot, taken, -1); distance <= farthest; distance++) {
      const merit = meritOf(shifted(spot, distance), spots, index) + random.below(spots.length);
      slides.push({ index, distance, merit });
    }
  }

  // Crossing rails look cluttered, so one has to be much the better to be laid across the first.
  const { dir: firstDir } = spots[slides.sort((a, b) => b.merit - a.merit)[0]?.index ?? 0] as Spot;
  const worth = ({ index, merit }: Slide): number =>
    isHorizontal((spots[index] as Spot).dir) === isHorizontal(firstDir) ? merit : merit - 2 * spots.length;

  // Sorting is stable, so equal slides keep their order on every runtime.
  for (const { index, distance } of slides.sort((a, b) => worth(b) - worth(a))) {
    const spot = spots[index] as Spot;
    if (rails.some((rail) => sharesLane(spot, spots[rail] as Spot))) continue;
    // An earlier slide may have ended in this one's way.
    if (Math.abs(reach(recipe, spot, taken, distance < 0 ? -1 : 1)) < Math.abs(distance)) continue;
    const { kind, dir } = spot;
    const area = shifted(spot, distance);
    spots[index] = { kind, dir, area, path: pathOf({ kind, dir, at: [area.x, area.y] }, recipe) };
    taken[index] = area;
    if (rails.push(index) === recipe.rails) break;
  }
  return { spots, rails };
}

function shifted({ dir, area: { x, y, cols, rows } }: Spot, distance: number): Area {
  return isHorizontal(dir) ? { x: x + distance, y, cols, rows } : { x, y: y + distance, cols, rows };
}

/** How far a ride can slide one way: a distance with the sign of `step`, or 0. */
function reach(grid: Grid, spot: Spot, taken: readonly Area[], step: 1 | -1): number {
  for (let distance = 0; ; distance += step) {
    const area = shifted(spot, distance + step);
    if (!isInside(area, grid)) return distance;
    for (const other of taken) if (other !== spot.area && overlaps(other, area)) return distance;
  }
}

/**
 * Blocking a ride that leaves earlier forces the player to slide, and scores more the earlier that ride leaves.
 * Blocking a later one only makes a slide optional.
 */
function meritOf(area: Area, spots: readonly Spot[], index: number): number {
  let merit = 0;
  for (let other = 0; other < spots.length; other++) {
    if (other === index || !overlaps((spots[other] as Spot).path, area)) continue;
    merit += other < index ? 2 * (spots.length + index - other) : 3;
  }
  return merit;
}

/** Two rails along the same row or column would be drawn on top of each other. */
export function sharesLane(spot: Spot, other: Spot): boolean {
  return isHorizontal(spot.dir) === isHorizontal(other.dir) && isInLane(spot, other.area);
}

/** Whether an area touches the rows or columns that a ride's rail would run along. */
function isInLane({ dir, area: a }: Spot, b: Area): boolean {
  return isHorizontal(dir)
    ? a.y < b.y + b.rows && b.y < a.y + a.rows
    : a.x < b.x + b.cols && b.x < a.x + a.cols;
}
