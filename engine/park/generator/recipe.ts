import { LIMITS } from '../level.ts';
import { COLORS } from '../pieces.ts';

const range = (min: number, max: number) => ({ min, max });

/** Every setting of the generator, with the whole numbers that it may take. */
export const RECIPE_RANGES = {
  cols: range(4, LIMITS.side),
  rows: range(4, LIMITS.side),
  bays: range(LIMITS.minBays, LIMITS.maxBays),
  plaza: range(LIMITS.minPlaza, LIMITS.maxPlaza),
  /** The depot is filled until it holds this many rides or seats, or nothing more fits. */
  maxRides: range(2, LIMITS.rides),
  maxGuests: range(20, 364),
  /** How many colours a board has, drawn from the first `palette` of the eight. */
  colors: range(1, COLORS.length),
  palette: range(1, COLORS.length),
  /** How often each kind is drawn, beside the others. */
  teacup: range(0, 10),
  viking: range(0, 10),
  coaster: range(0, 10),
  carousel: range(0, 10),
  ferris: range(0, 10),
  /** Each ride takes the best of this many random places: the one that blocks the most free rides. */
  placements: range(1, 12),
  rails: range(0, LIMITS.rails),
  /** 1 lets an obstacle stand on a rail, where it cuts a slide short. It can look like a mistake, so it is mostly 0. */
  obstacleOnRail: range(0, 1),
  mysteries: range(0, 8),
  locks: range(0, 4),
  fountains: range(0, 4),
  flowerbeds: range(0, 6),
  /** How many rides the queue is dealt to at once, and so the most bays that the board may need. */
  open: range(1, LIMITS.maxBays),
  /** How often a group is for the same ride as the one before. Less mixes the colours more. */
  streakPercent: range(0, 100),
  /** How often guests come in twos or threes. */
  groupPercent: range(0, 100),
  minCoverPercent: range(0, 100),
  /** The most empty rows, columns and squares of four cells. They make a depot look thin even when it is not. */
  maxGaps: range(0, 20),
  /** The most rides that may have a clear path at the start. */
  maxFree: range(1, LIMITS.rides),
} as const;

export type Recipe = { readonly [Setting in keyof typeof RECIPE_RANGES]: number };
