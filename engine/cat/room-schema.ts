import * as z from 'zod/mini';
import type { Result } from '../core/result.ts';
import { parseInStages } from '../level-files/schema.ts';
import { type FinishedRoom, LIMITS, type Room, SIDES } from './room.ts';
import { checkBounds, checkIds, checkPieces, checkSolution, checkStars } from './room-checks.ts';
import type { RoomFinding } from './room-findings.ts';

const text = z.string().check(z.maxLength(LIMITS.text));
const name = text.check(z.minLength(1));
const side = z.int().check(z.gte(1), z.lte(LIMITS.side));
const cell = z.tuple([z.int(), z.int()]);
const item = { id: name, kind: name, label: z.optional(text) };
const listOf = <Entry>(entry: z.ZodMiniType<Entry>, most: number) =>
  z._default(z.array(entry).check(z.maxLength(most)), []);

const layout = {
  id: name,
  chapter: z.optional(text),
  cat_name: z.optional(text),
  cols: side,
  rows: side,
  cat: cell,
  exit: cell,
  exit_side: z.enum(SIDES),
  disabled: listOf(cell, LIMITS.side ** 2),
  obstacles: listOf(z.looseObject({ ...item, cell }), LIMITS.side ** 2),
  inventory: listOf(z.looseObject(item), LIMITS.items),
};
const perfectMoves = z.int().check(z.gte(0));
const solution = z.record(z.string(), cell);

export const draftSchema: z.ZodMiniType<Room> = z.looseObject({
  ...layout,
  perfect_moves: z.optional(perfectMoves),
  solution: z.optional(solution),
});
const finishedSchema = z.looseObject({ ...layout, perfect_moves: perfectMoves, solution });

/** A room that can be drawn, and so mended in the editor. */
export function parseDraft(data: unknown): Result<Room, RoomFinding[]> {
  return parseInStages(draftSchema, [checkIds, checkBounds], data);
}

/** Every stage of validation, in order. None searches, so it is quick on any input. */
export function parseRoom(data: unknown): Result<FinishedRoom, RoomFinding[]> {
  return parseInStages(finishedSchema, [checkIds, checkBounds, checkPieces, checkSolution, checkStars], data);
}
