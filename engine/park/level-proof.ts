import { ok, type Result, refuse } from '../core/result.ts';
import type { Draft, Level } from './level.ts';
import { checkSolution, checkTarget } from './level-checks.ts';
import type { ParkFinding } from './level-findings.ts';
import { parseDraft } from './level-schema.ts';
import { formatMoves } from './moves.ts';
import { replay } from './replay.ts';
import { measureTarget } from './solver/bot.ts';
import { type Budget, DEFAULT_BUDGET } from './solver/search.ts';
import { solveBoard } from './solver/solve.ts';

/** Every stage of validation, in order. Whichever of `minBays`, `target` and `solution` are absent are worked out. */
export function proveLevel(data: unknown, budget: Budget = DEFAULT_BUDGET): Result<Level, ParkFinding[]> {
  const parsed = parseDraft(data);
  if (!parsed.ok) return parsed;
  const draft = parsed.value;
  const unsound = checkSolution(draft);
  if (unsound.length > 0) return refuse(unsound);

  const proof = findFewestBays(draft, budget);
  if (!proof.ok) return refuse([proof.error]);
  const { minBays, solution } = proof.value;
  if (draft.minBays !== undefined && draft.minBays !== minBays) {
    return refuse([
      { code: 'not-fewest-bays', minBays: draft.minBays, fewest: minBays, moves: solution, field: 'minBays' },
    ]);
  }

  const target = draft.target ?? measureTarget(draft, minBays);
  const level = { ...draft, minBays, target, solution: draft.solution ?? solution };
  // If the file had a solution but no `minBays`, this is the first chance to check the solution's peak against it.
  const findings = [checkSolution(level), checkTarget(level)].find((stage) => stage.length > 0);
  return findings ? refuse(findings) : ok(level);
}

/** A solution that is known to clear proves its own peak, so only lower ones are searched. */
function findFewestBays(
  draft: Draft,
  budget: Budget,
): Result<Pick<Level, 'minBays' | 'solution'>, ParkFinding> {
  const { solution, bays } = draft;
  const run = solution === undefined ? undefined : replay(draft, solution);
  const known = solution !== undefined && run?.ok ? { minBays: run.value.peak, solution } : undefined;

  const answer = solveBoard(draft, { maxPeak: known ? known.minBays - 1 : bays, budget });
  if (answer.verdict === 'solved') return ok({ minBays: answer.peak, solution: formatMoves(answer.moves) });
  if (answer.verdict === 'out-of-budget') return refuse({ code: 'out-of-budget', field: 'minBays' });
  return known ? ok(known) : refuse({ code: 'unsolvable', bays, field: 'bays' });
}
