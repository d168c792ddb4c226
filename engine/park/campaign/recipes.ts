import type { Recipe } from '../generator/recipe.ts';

const FIRST_RECIPE: Recipe = {
  cols: 5,
  rows: 5,
  bays: 4,
  plaza: 10,
  maxRides: 6,
  maxGuests: 42,
  colors: 5,
  palette: 5,
  teacup: 4,
  viking: 4,
  coaster: 2,
  carousel: 0,
  ferris: 0,
  placements: 1,
  rails: 0,
  obstacleOnRail: 0,
  mysteries: 0,
  locks: 0,
  fountains: 0,
  flowerbeds: 0,
  open: 1,
  streakPercent: 100,
  groupPercent: 0,
  minCoverPercent: 60,
  maxGaps: 1,
  maxFree: 6,
};

/** What changes at a level, and stays changed. */
const LASTING_CHANGES: Readonly<Record<number, Partial<Recipe>>> = {
  2: {
    maxRides: 7,
    maxGuests: 45,
    palette: 6,
    placements: 4,
    coaster: 1,
    minCoverPercent: 64,
    maxGaps: 0,
    maxFree: 3,
  },
  3: { maxGuests: 48, colors: 4, open: 2, streakPercent: 90, minCoverPercent: 68, maxFree: 4 },
  4: { rows: 6, maxRides: 9, maxGuests: 60, open: 3, streakPercent: 60, minCoverPercent: 72 },
  5: { plaza: 9, coaster: 2 },
  6: { cols: 6, maxRides: 11, maxGuests: 70, rails: 1, minCoverPercent: 70, maxFree: 5 },
  8: { rows: 7, plaza: 8, maxRides: 12, maxGuests: 82, colors: 5, palette: 7 },
  11: { plaza: 7, maxGuests: 88, carousel: 3, mysteries: 2, rails: 2, streakPercent: 70 },
  16: { rows: 8, maxRides: 13, maxGuests: 96, carousel: 2, mysteries: 3, palette: 8 },
  21: {
    cols: 7,
    rows: 7,
    plaza: 6,
    mysteries: 1,
    locks: 1,
    fountains: 1,
    flowerbeds: 1,
    streakPercent: 65,
    minCoverPercent: 68,
  },
  24: { mysteries: 2, flowerbeds: 2 },
  26: { rows: 8, maxRides: 15, maxGuests: 106, maxGaps: 1, maxFree: 6 },
  28: { locks: 2 },
  31: {
    maxGuests: 112,
    ferris: 2,
    locks: 1,
    mysteries: 1,
    flowerbeds: 1,
    groupPercent: 30,
    minCoverPercent: 70,
  },
  33: { mysteries: 2 },
  37: { mysteries: 3 },
  41: {
    rows: 9,
    plaza: 5,
    maxRides: 17,
    maxGuests: 127,
    coaster: 3,
    ferris: 1,
    rails: 3,
    groupPercent: 25,
    streakPercent: 60,
  },
  46: { locks: 2 },
  51: { plaza: 4, colors: 6, coaster: 2, locks: 1, groupPercent: 20, streakPercent: 55 },
  56: { locks: 2, mysteries: 4 },
};

const SMALL_RIDES = { teacup: 8, viking: 3, coaster: 1 };
const LONG_RIDES = { teacup: 2, viking: 5, coaster: 4 };
const EASIER_LEVEL = { open: 2, streakPercent: 80 };
const MIXED_QUEUE = { streakPercent: 40 };

/** What one level alone does differently, so that neighbours do not look or play alike. */
const ONE_LEVEL_CHANGES: Readonly<Record<number, Partial<Recipe>>> = {
  2: { colors: 6 },
  3: { colors: 5 },
  5: EASIER_LEVEL,
  6: { streakPercent: 75 },
  10: MIXED_QUEUE,
  11: { rails: 1, maxGaps: 1, minCoverPercent: 68 },
  13: SMALL_RIDES,
  15: EASIER_LEVEL,
  17: { carousel: 6 },
  18: { mysteries: 4 },
  20: MIXED_QUEUE,
  21: { obstacleOnRail: 1, maxGaps: 2, minCoverPercent: 64, maxFree: 6 },
  22: LONG_RIDES,
  25: { ...EASIER_LEVEL, flowerbeds: 3 },
  27: { ...SMALL_RIDES, maxRides: 16 },
  30: MIXED_QUEUE,
  31: { groupPercent: 40 },
  33: { ferris: 5 },
  35: EASIER_LEVEL,
  36: { ...SMALL_RIDES, maxRides: 16 },
  38: { groupPercent: 50 },
  43: LONG_RIDES,
  44: { carousel: 5, ferris: 2, mysteries: 2 },
  45: EASIER_LEVEL,
  47: SMALL_RIDES,
  48: { mysteries: 5 },
  53: { carousel: 4, ferris: 3 },
  55: EASIER_LEVEL,
  58: SMALL_RIDES,
};

export function recipeOfLevel(number: number): Recipe {
  const steps = Array.from({ length: number }, (_, index) => LASTING_CHANGES[index + 1]);
  return Object.assign({ ...FIRST_RECIPE }, ...steps, ONE_LEVEL_CHANGES[number]);
}
