import type { Recipe } from '../generator/recipe.ts';
import { baysOf, TOP_GRADE, type Twist } from './name.ts';

/** A setting that is the same at every grade, or its values at grades 1 and 10, with even steps between them. */
type Ramp = number | readonly [number, number];
type Ramps = Readonly<Record<Exclude<keyof Recipe, 'bays'>, Ramp>>;

/** Only what the first ten levels teach. A twist adds its own mechanics, and no others. */
const PLAIN: Ramps = {
  cols: [6, 7],
  rows: [6, 9],
  plaza: 5,
  maxRides: [10, 18],
  maxGuests: [66, 127],
  colors: [4, 6],
  palette: 8,
  teacup: 6,
  viking: 4,
  coaster: 2,
  carousel: 0,
  ferris: 0,
  placements: 4,
  rails: [1, 2],
  obstacleOnRail: 0,
  mysteries: 0,
  locks: 0,
  fountains: 0,
  flowerbeds: 0,
  open: 4,
  streakPercent: [45, 30],
  groupPercent: 0,
  minCoverPercent: 62,
  maxGaps: [2, 3],
  maxFree: [5, 6],
};

/** Released boards depend on every number here: see "Changing the generator" in docs/levels.md. */
const CHANGES: Readonly<Record<Twist, Partial<Ramps>>> = {
  'rail-yard': {
    rails: 3,
    rows: [7, 9],
    maxRides: [11, 18],
    maxGuests: [72, 127],
    minCoverPercent: 60,
    maxGaps: 3,
  },
  'three-bays': { open: 3, plaza: [9, 5], streakPercent: [60, 30] },
  fog: {
    mysteries: [5, 8],
    carousel: 2,
    rails: [0, 1],
    plaza: [7, 5],
    rows: [7, 9],
    maxRides: [11, 18],
    maxGuests: [74, 127],
  },
  rainbow: {
    colors: 8,
    maxRides: [12, 19],
    rows: [7, 9],
    maxGuests: [76, 127],
    streakPercent: 30,
    teacup: 8,
    rails: 1,
  },
  families: { groupPercent: 85, carousel: 2, ferris: 1, plaza: [10, 6], open: [3, 4], rails: [0, 1] },
  narrow: {
    cols: [4, 5],
    rows: [9, 10],
    maxRides: [11, 17],
    maxGuests: [66, 110],
    rails: 1,
    maxFree: [6, 7],
    teacup: 8,
  },
  locks: {
    locks: [3, 4],
    rows: [7, 9],
    maxRides: [12, 19],
    maxGuests: [76, 127],
    rails: 0,
    fountains: 1,
    carousel: 1,
    mysteries: [0, 2],
    teacup: 8,
  },
  'tiny-plaza': { plaza: 3, streakPercent: [70, 50], rails: 1 },
  giants: {
    teacup: 2,
    viking: 1,
    coaster: 1,
    carousel: 6,
    ferris: 5,
    rows: [7, 9],
    cols: [6, 8],
    maxGuests: [84, 140],
    rails: 0,
    groupPercent: [15, 45],
    plaza: [8, 5],
  },
  teacups: {
    viking: 0,
    coaster: 0,
    cols: [5, 7],
    rows: [6, 8],
    maxRides: [12, 22],
    maxGuests: [60, 110],
  },
};

export function recipeOf(twist: Twist, grade: number): Recipe {
  const ramps = Object.entries({ ...PLAIN, ...CHANGES[twist] });
  const settings = Object.fromEntries(ramps.map(([setting, ramp]) => [setting, atGrade(ramp, grade)]));
  return { ...(settings as Record<keyof Ramps, number>), bays: baysOf(twist) };
}

/** Ninths never end in a half, so no runtime can round them its own way. */
function atGrade(ramp: Ramp, grade: number): number {
  if (typeof ramp === 'number') return ramp;
  const [first, last] = ramp;
  return first + Math.round(((last - first) * (grade - 1)) / (TOP_GRADE - 1));
}
