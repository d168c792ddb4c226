import { describeFileProblem } from '../level-files/describe.ts';
import type { FileProblem, Finding } from '../level-files/finding.ts';
import type { Kind } from './level.ts';

/** What can be wrong with a Prism level, in the order validation looks. */
export type PrismProblem =
  | FileProblem
  | { readonly code: 'not-for-kind'; readonly kind: Kind }
  | { readonly code: 'outside-board'; readonly cols: number; readonly rows: number }
  | { readonly code: 'overlap'; readonly other: number }
  | { readonly code: 'lacks-kind'; readonly kind: Kind }
  | { readonly code: 'starts-solved' }
  | { readonly code: 'too-many-taps'; readonly max: number; readonly found: number }
  /** `number` counts the solution's words from 1. */
  | { readonly code: 'bad-tap'; readonly number: number; readonly found: string }
  | { readonly code: 'solution-unfinished'; readonly crystal: string }
  | { readonly code: 'too-many-combinations'; readonly max: number }
  | { readonly code: 'unsolvable' }
  | { readonly code: 'several-solutions'; readonly solutions: readonly string[] }
  | { readonly code: 'not-fewest-taps'; readonly fewest: number; readonly found: number };

export type PrismFinding = Finding<PrismProblem>;

/** A problem in English, to follow the name of its field. */
export function describeProblem(problem: PrismProblem): string {
  switch (problem.code) {
    case 'not-for-kind':
      return `means nothing for a ${problem.kind}; remove it`;
    case 'outside-board':
      return `is outside the ${problem.cols} × ${problem.rows} board, whose first cell is [0, 0]`;
    case 'overlap':
      return `is already taken by pieces[${problem.other}]`;
    case 'lacks-kind':
      return `must include a ${problem.kind}`;
    case 'starts-solved':
      return 'already light every crystal before the first tap';
    case 'too-many-taps':
      return `must have at most ${problem.max} taps, not ${problem.found}`;
    case 'bad-tap':
      return `tap ${problem.number}, ${problem.found}, is not the cell of a piece that turns; the top left cell is a1`;
    case 'solution-unfinished':
      return `leaves the crystal at ${problem.crystal} without exactly its colour`;
    case 'too-many-combinations':
      return `have more than ${problem.max} combinations of turns; fix or remove some`;
    case 'unsolvable':
      return 'have no combination of turns that lights every crystal';
    case 'several-solutions':
      return `must have one solution, but "${problem.solutions.join('" and "')}" both solve it`;
    case 'not-fewest-taps':
      return `says ${problem.found}, but the fewest taps that solve it are ${problem.fewest}`;
    default:
      return describeFileProblem(problem);
  }
}
