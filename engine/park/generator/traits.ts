import { countBits } from '../../core/bits.ts';
import type { Random } from '../../core/random.ts';
import { present } from '../../core/result.ts';
import { overlaps } from '../geometry.ts';
import { COLORS, type Color } from '../pieces.ts';
import type { Recipe } from './recipe.ts';
import { allAhead, type Spot } from './spot.ts';

/** A longer lock is hard to plan for, and its badge stays on the board for most of the run. */
const LONGEST_LOCK = 6;

/**
 * A colour for each ride. Every colour is used about as often, so none is missing and none rules the board, and rides
 * that touch differ where they can, so that each one's outline shows.
 */
export function chooseColors(spots: readonly Spot[], recipe: Recipe, random: Random): Color[] {
  const palette = random
    .shuffled(COLORS.slice(0, Math.max(recipe.palette, recipe.colors)))
    .slice(0, recipe.colors);
  const unused = random.shuffled(spots.map((_, index) => present(palette[index % palette.length])));
  const colors: Color[] = [];
  for (const { area } of spots) {
    const around = { x: area.x - 1, y: area.y - 1, cols: area.cols + 2, rows: area.rows + 2 };
    const nearby = colors.filter((_, other) => overlaps(around, (spots[other] as Spot).area));
    const different = unused.findIndex((color) => !nearby.includes(color));
    colors.push(...unused.splice(Math.max(different, 0), 1));
  }
  return colors;
}

/**
 * Locks for rides that a lock really holds up: each can be reached before it opens, and has another ride behind it.
 * It opens no later than its turn in the exit order, so the dealt queue does not have to wait for it.
 */
export function chooseLocks(
  blockers: readonly number[],
  rails: readonly number[],
  recipe: Recipe,
  random: Random,
): Map<number, number> {
  if (recipe.locks === 0) return new Map();
  const inSomePath = blockers.reduce((all, set) => all | set, 0);
  const locks = blockers
    .map((_, ride): [number, number] => [ride, Math.min(ride - recipe.open + 1, LONGEST_LOCK)])
    .filter(
      ([ride, departures]) =>
        !rails.includes(ride) && inSomePath & (1 << ride) && countBits(allAhead(blockers, ride)) < departures,
    );
  return new Map(random.shuffled(locks).slice(0, recipe.locks));
}

/** Mystery rides are among those that start blocked, so that they start hidden, and that have no other badge. */
export function chooseMysteries(
  blockers: readonly number[],
  marked: readonly number[],
  recipe: Recipe,
  random: Random,
): number[] {
  const blocked = [...blockers.keys()].filter((ride) => blockers[ride] !== 0 && !marked.includes(ride));
  return random.shuffled(blocked).slice(0, recipe.mysteries);
}
