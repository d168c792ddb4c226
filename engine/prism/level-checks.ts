import { isInside } from '../core/cell.ts';
import { quote } from '../level-files/finding.ts';
import { countCombinations, type Draft, KINDS, LIMITS, nameOf } from './level.ts';
import type { PrismFinding } from './level-findings.ts';
import { colorOf } from './light.ts';
import { parseTaps, trace, turnsAfter } from './rules.ts';

/** The stages of validation between the schema and the proof, in order. Each may rely on those before it. */
export const CHECKS: readonly ((draft: Draft) => PrismFinding[])[] = [
  checkFields,
  checkBounds,
  checkLayout,
  checkStart,
  checkSolution,
  checkCombinations,
];

function checkFields({ pieces }: Draft): PrismFinding[] {
  return pieces.flatMap((piece, index) => {
    const { kind } = piece;
    const { colored, period } = KINDS[kind];
    const applies = { color: colored, turn: period > 1, fixed: period > 1 };
    return (['color', 'turn', 'fixed'] as const).flatMap((name): PrismFinding[] => {
      const field = `pieces[${index}].${name}`;
      if (piece[name] !== undefined) return applies[name] ? [] : [{ code: 'not-for-kind', kind, field }];
      return applies[name] && name !== 'fixed' ? [{ code: 'missing-field', field }] : [];
    });
  });
}

function checkBounds(draft: Draft): PrismFinding[] {
  const { cols, rows } = draft;
  return draft.pieces.flatMap(({ at }, index) =>
    isInside(draft, at) ? [] : { code: 'outside-board', cols, rows, field: `pieces[${index}].at`, cell: at },
  );
}

function checkLayout({ pieces }: Draft): PrismFinding[] {
  const names = pieces.map(({ at }) => nameOf(at));
  const overlaps = pieces.flatMap(({ at }, index): PrismFinding[] => {
    const other = names.indexOf(nameOf(at));
    return other < index ? [{ code: 'overlap', other, field: `pieces[${index}].at`, cell: at }] : [];
  });
  const lacking = (['source', 'crystal'] as const)
    .filter((kind) => !pieces.some((piece) => piece.kind === kind))
    .map((kind): PrismFinding => ({ code: 'lacks-kind', kind, field: 'pieces' }));
  return [...overlaps, ...lacking];
}

function checkStart(draft: Draft): PrismFinding[] {
  return trace(draft).isSolved ? [{ code: 'starts-solved', field: 'pieces' }] : [];
}

function checkSolution(draft: Draft): PrismFinding[] {
  if (draft.solution === undefined) return [];
  const field = 'solution';
  const taps = parseTaps(draft, draft.solution);
  if (!taps.ok) return [{ code: 'bad-tap', number: taps.error.number, found: quote(taps.error.word), field }];
  const found = taps.value.length;
  if (found > LIMITS.taps) return [{ code: 'too-many-taps', max: LIMITS.taps, found, field }];
  const { received } = trace(draft, turnsAfter(draft, taps.value));
  return draft.pieces
    .filter(({ kind, color }, index) => kind === 'crystal' && color !== colorOf(received[index] ?? 0))
    .map(({ at }) => ({ code: 'solution-unfinished', crystal: nameOf(at), field, cell: at }));
}

function checkCombinations(draft: Draft): PrismFinding[] {
  const max = LIMITS.combinations;
  return countCombinations(draft) > max ? [{ code: 'too-many-combinations', max, field: 'pieces' }] : [];
}
