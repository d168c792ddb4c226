import * as z from 'zod/mini';
import type { Result } from '../core/result.ts';
import { parseInStages } from '../level-files/schema.ts';
import type { EveryRideField } from './level.ts';
import { type Draft, type Level, LIMITS, type Puzzle } from './level.ts';
import {
  type Check,
  checkBounds,
  checkForm,
  checkOverlaps,
  checkSeats,
  checkSolution,
  checkTarget,
} from './level-checks.ts';
import type { ParkFinding } from './level-findings.ts';
import { COLORS, DIRECTIONS, OBSTACLE_KINDS, RIDE_KINDS } from './pieces.ts';

const LONGEST_ID = 64;

const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
const text = z.string().check(z.maxLength(LIMITS.fileBytes));
const cell = z.tuple([z.int(), z.int()]);
const bays = between(LIMITS.minBays, LIMITS.maxBays);

export const rideSchema = z.object({
  id: z.string(),
  kind: z.enum(RIDE_KINDS),
  color: z.enum(COLORS),
  at: cell,
  dir: z.enum(DIRECTIONS),
  rail: z.optional(z.boolean()),
  mystery: z.optional(z.boolean()),
  maintenance: z.optional(between(0, LIMITS.rides - 1)),
} satisfies EveryRideField);

const obstacle = z.object({ kind: z.enum(OBSTACLE_KINDS), at: cell });

const board = {
  format: z.literal(1),
  game: z.literal('park'),
  id: z.string().check(z.minLength(1), z.maxLength(LONGEST_ID)),
  cols: between(1, LIMITS.side),
  rows: between(1, LIMITS.side),
  bays,
  plaza: between(LIMITS.minPlaza, LIMITS.maxPlaza),
  rides: z.array(rideSchema).check(z.minLength(1), z.maxLength(LIMITS.rides)),
  obstacles: z.optional(z.array(obstacle).check(z.maxLength(LIMITS.side ** 2))),
  queue: text,
};

const puzzleSchema = z.object({ ...board, minBays: bays, target: bays });
const levelSchema = z.object({ ...board, minBays: bays, target: bays, solution: text });
export const draftSchema = z.object({
  ...board,
  minBays: z.optional(bays),
  target: z.optional(bays),
  solution: z.optional(text),
});

const BOARD_CHECKS: readonly Check[] = [
  checkForm,
  checkBounds,
  (draft) => [...checkOverlaps(draft), ...checkSeats(draft)],
];
const ALL_CHECKS: readonly Check[] = [...BOARD_CHECKS, checkSolution, checkTarget];

/** Every stage of validation but the search for fewer bays, so it is quick on any input. Other fields are dropped. */
export function parseLevel(data: unknown): Result<Level, ParkFinding[]> {
  return parseInStages(levelSchema, ALL_CHECKS, data);
}

/** As `parseLevel`, for a board that is served without its solution. */
export function parsePuzzle(data: unknown): Result<Puzzle, ParkFinding[]> {
  return parseInStages(puzzleSchema, ALL_CHECKS, data);
}

/** A board that the rules can play. Its `minBays`, `target` and `solution` may be absent, and are not checked. */
export function parseDraft(data: unknown): Result<Draft, ParkFinding[]> {
  return parseInStages(draftSchema, BOARD_CHECKS, data);
}
