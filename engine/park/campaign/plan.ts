import { present } from '../../core/result.ts';
import type { Recipe } from '../generator/recipe.ts';
import type { SlideNeed } from '../solver/solve.ts';
import { LEVELS_PER_ZONE, type Zone, zoneOfLevel } from '../zones.ts';
import type { Lesson } from './lessons.ts';
import { recipeOfLevel } from './recipes.ts';

/** How often the bot clears a level, and how often with three stars. */
export interface Rates {
  readonly clearPercent: number;
  readonly starPercent: number;
}

export interface LevelPlan extends Rates {
  readonly number: number;
  readonly zone: Zone;
  readonly recipe: Recipe;
  readonly slideNeed?: SlideNeed;
  readonly lesson?: Lesson;
}

/** The bot's planned rates, as the mean of each zone. */
const ZONE_PLANS: Readonly<Record<Zone, Rates>> = {
  gate: { clearPercent: 93, starPercent: 51 },
  garden: { clearPercent: 79, starPercent: 38 },
  lake: { clearPercent: 64, starPercent: 26 },
  hill: { clearPercent: 48, starPercent: 14 },
  valley: { clearPercent: 39, starPercent: 14 },
  night: { clearPercent: 26, starPercent: 14 },
};

/** Points above the zone's clear rate, level by level: a rest half way and a peak at the end. */
const CLEAR_OFFSETS = [11, 8, 4, -1, 13, -1, -3, -6, -7, -18];
const FIRST_CLEAR_PERCENTS = [100, 100, 100, 93, 99, 92, 91, 89, 88, 78];
const FIRST_STAR_PERCENTS = [90, 80, 70, 45, 55, 45, 38, 35, 30, 22];

const LESSONS: Readonly<Record<number, Lesson>> = {
  1: 'sending',
  2: 'blocking',
  3: 'bays',
  6: 'sliding',
  11: 'carousel-and-mystery',
  21: 'obstacle-and-lock',
  31: 'ferris-and-groups',
};

const SLIDES_SAVE_A_BAY = [
  6, 8, 10, 12, 14, 17, 23, 24, 27, 30, 32, 34, 37, 40, 42, 44, 47, 50, 52, 54, 57, 59,
];
const SLIDES_SAVE_THE_PARK = [19, 29, 39, 49, 60];

export function planOfLevel(number: number): LevelPlan {
  const zone = zoneOfLevel(number);
  const place = (number - 1) % LEVELS_PER_ZONE;
  const mean = ZONE_PLANS[zone];
  const clearPercent = FIRST_CLEAR_PERCENTS[number - 1] ?? mean.clearPercent + present(CLEAR_OFFSETS[place]);
  const starPercent = FIRST_STAR_PERCENTS[number - 1] ?? shareOfStars(mean, clearPercent);
  const slideNeed = SLIDES_SAVE_THE_PARK.includes(number)
    ? 'the-park'
    : SLIDES_SAVE_A_BAY.includes(number)
      ? 'a-bay'
      : undefined;
  return {
    number,
    zone,
    recipe: recipeOfLevel(number),
    clearPercent,
    starPercent,
    slideNeed,
    lesson: LESSONS[number],
  };
}

/** Three stars get rare faster than clears do, so a zone's are shared out by the square of each level's clear rate. */
function shareOfStars(mean: Rates, clearPercent: number): number {
  const squares = CLEAR_OFFSETS.reduce((sum, offset) => sum + (mean.clearPercent + offset) ** 2, 0);
  return Math.round((LEVELS_PER_ZONE * mean.starPercent * clearPercent ** 2) / squares);
}

/** A level's id, which is also its file's name. */
export function idOfLevel(number: number): string {
  return String(number).padStart(3, '0');
}
