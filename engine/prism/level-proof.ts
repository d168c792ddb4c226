import * as z from 'zod/mini';
import { ok, type Result, refuse } from '../core/result.ts';
import { parseInStages } from '../level-files/schema.ts';
import { searchFewestTaps } from './fewest-taps.ts';
import { type Draft, KINDS, type Kind, type Level, LIMITS } from './level.ts';
import { CHECKS } from './level-checks.ts';
import type { PrismFinding } from './level-findings.ts';
import { COLORS } from './light.ts';
import { formatTaps, parseTaps } from './rules.ts';
import { findSolutions } from './solutions.ts';

const LONGEST_ID = 64;

const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));

const piece = z.object({
  kind: z.enum(Object.keys(KINDS) as Kind[]),
  at: z.tuple([z.int(), z.int()]),
  color: z.optional(z.enum(COLORS)),
  turn: z.optional(between(0, 3)),
  fixed: z.optional(z.boolean()),
});

const schema = z.object({
  format: z.literal(1),
  game: z.literal('prism'),
  id: z.string().check(z.minLength(1), z.maxLength(LONGEST_ID)),
  cols: between(1, LIMITS.side),
  rows: between(1, LIMITS.side),
  pieces: z.array(piece).check(z.maxLength(LIMITS.side ** 2)),
  taps: z.optional(between(1, LIMITS.taps)),
  solution: z.optional(z.string()),
});

/** Validates in order, and stops at the first stage that finds anything. Absent `taps` and `solution` are worked out. */
export function proveLevel(data: unknown): Result<Level, PrismFinding[]> {
  const parsed = parseInStages<Draft, PrismFinding>(schema, CHECKS, data);
  return parsed.ok ? proveAnswer(parsed.value) : parsed;
}

function proveAnswer(draft: Draft): Result<Level, PrismFinding[]> {
  const found = findSolutions(draft);
  const solutions = found.map((taps) => formatTaps(draft, taps));
  const [solution] = solutions;
  if (solution === undefined) return refuse([{ code: 'unsolvable', field: 'pieces' }]);
  if (solutions.length > 1) return refuse([{ code: 'several-solutions', solutions, field: 'pieces' }]);

  const fewest = searchFewestTaps(draft);
  if (fewest === undefined || fewest !== found[0]?.length) {
    throw new Error(`The two searches disagree about Prism level "${draft.id}"`);
  }
  const level = { ...draft, taps: draft.taps ?? fewest, solution: draft.solution ?? solution };
  const path = parseTaps(level, level.solution);
  const claims = Object.entries({ taps: level.taps, solution: path.ok ? path.value.length : 0 });
  const findings = claims
    .filter(([, claim]) => claim !== fewest)
    .map(([field, claim]): PrismFinding => ({ code: 'not-fewest-taps', fewest, found: claim, field }));
  return findings.length > 0 ? refuse(findings) : ok(level);
}
