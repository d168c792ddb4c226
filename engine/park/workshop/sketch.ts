import * as z from 'zod/mini';
import type { QueueRecipe } from '../generator/deal.ts';
import { RECIPE_RANGES } from '../generator/recipe.ts';
import { type Board, type Draft, LIMITS } from '../level.ts';
import { checkForm } from '../level-checks.ts';
import { draftSchema, rideSchema } from '../level-schema.ts';
import { RIDE_SIZES } from '../pieces.ts';
import { ZONES, type Zone } from '../zones.ts';

/** How the queue is dealt. While `isAutomatic`, it is dealt again whenever the board changes. */
export interface Dealing extends QueueRecipe {
  readonly isAutomatic: boolean;
  readonly seed: number;
}

/**
 * A level in the editor. Its board is well formed and within the format's limits, but it may be empty, its pieces
 * may overlap or stick out, and its queue need not match its seats: those are findings, which the author mends.
 */
export interface Sketch {
  /** It has `minBays`, `target` and `solution` only from being opened with them until its first change. */
  readonly board: Draft;
  readonly zone: Zone;
  readonly dealing: Dealing;
}

/** No depot has more seats than this. */
export const MAX_GUESTS = LIMITS.rides * RIDE_SIZES.ferris.seats;

export const sketchBoardSchema: z.ZodMiniType<Draft> = z
  .extend(draftSchema, {
    rides: z.array(rideSchema).check(z.maxLength(LIMITS.rides)),
    queue: z.string().check(z.maxLength(2 * MAX_GUESTS)),
  })
  .check(z.refine((board) => checkForm(board).length === 0));

const within = ({ min, max }: { readonly min: number; readonly max: number }) =>
  z.int().check(z.gte(min), z.lte(max));

export const sketchSchema: z.ZodMiniType<Sketch> = z.object({
  board: sketchBoardSchema,
  zone: z.enum(ZONES),
  dealing: z.object({
    isAutomatic: z.boolean(),
    seed: z.int(),
    open: within(RECIPE_RANGES.open),
    streakPercent: within(RECIPE_RANGES.streakPercent),
    groupPercent: within(RECIPE_RANGES.groupPercent),
  }),
});

/** The id of a level that its author has not named. */
export const UNNAMED = 'my-park';

export const EMPTY_SKETCH: Sketch = {
  board: {
    format: 1,
    game: 'park',
    id: UNNAMED,
    cols: 6,
    rows: 6,
    bays: 4,
    plaza: 6,
    rides: [],
    queue: '',
  },
  zone: 'gate',
  dealing: { isAutomatic: true, seed: 0, open: 3, streakPercent: 60, groupPercent: 0 },
};

/** A level from elsewhere, whose queue is part of its design and so is left alone. */
export function sketchOf(board: Draft, zone: Zone = EMPTY_SKETCH.zone): Sketch {
  return { board, zone, dealing: { ...EMPTY_SKETCH.dealing, isAutomatic: false } };
}

export function withoutProof({ minBays, target, solution, ...board }: Draft): Board {
  return board;
}
