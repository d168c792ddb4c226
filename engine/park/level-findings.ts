import { anyOf, describeFileProblem } from '../level-files/describe.ts';
import type { FileProblem, Finding } from '../level-files/finding.ts';
import type { Color } from './pieces.ts';
import { COLORS, MAX_GROUP_SIZE } from './pieces.ts';
import type { ReplayFailure } from './refusal.ts';
import { describeReplayFailure } from './refusal.ts';

/** What can be wrong with a park level, in the order validation looks. */
export type ParkProblem =
  | FileProblem
  | { readonly code: 'bad-ride-id'; readonly found: string }
  | { readonly code: 'repeated-ride-id'; readonly ride: string }
  | { readonly code: 'too-many-rails'; readonly max: number; readonly found: number }
  | { readonly code: 'locked-rail'; readonly ride: string }
  /** `number` counts the queue's words from 1. */
  | { readonly code: 'bad-group'; readonly number: number; readonly found: string }
  | { readonly code: 'too-many-moves'; readonly max: number; readonly found: number }
  /** In these two, a piece is a ride's id or an obstacle's kind. */
  | { readonly code: 'outside-depot'; readonly piece: string; readonly cols: number; readonly rows: number }
  | { readonly code: 'overlap'; readonly piece: string; readonly other: string }
  | { readonly code: 'seats-differ'; readonly color: Color; readonly seats: number; readonly guests: number }
  | { readonly code: 'solution-refused'; readonly failure: ReplayFailure }
  | { readonly code: 'solution-boosted'; readonly number: number; readonly word: string }
  | { readonly code: 'solution-unfinished'; readonly guestsLeft: number }
  | { readonly code: 'peak-differs'; readonly peak: number; readonly minBays: number }
  | { readonly code: 'unsolvable'; readonly bays: number }
  | { readonly code: 'out-of-budget' }
  | {
      readonly code: 'not-fewest-bays';
      readonly minBays: number;
      readonly fewest: number;
      readonly moves: string;
    }
  | { readonly code: 'bad-target'; readonly allowed: readonly number[]; readonly found: number };

export type ParkFinding = Finding<ParkProblem>;

const pieceName = (piece: string): string => (piece.length === 1 ? `ride ${piece}` : `the ${piece}`);
const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** A problem in English, to follow the name of its field. */
export function describeProblem(problem: ParkProblem): string {
  switch (problem.code) {
    case 'bad-ride-id':
      return `must be one letter from a to z, not ${problem.found}`;
    case 'repeated-ride-id':
      return `an earlier ride already has the id ${problem.ride}`;
    case 'too-many-rails':
      return `at most ${problem.max} rides may be on rails, not ${problem.found}`;
    case 'locked-rail':
      return `ride ${problem.ride} is on a rail, so it cannot be under maintenance`;
    case 'bad-group':
      return `group ${problem.number} is ${problem.found}, but a group is one of ${anyOf(COLORS)}, written 1 to ${MAX_GROUP_SIZE} times`;
    case 'too-many-moves':
      return `may have at most ${problem.max} moves, not ${problem.found}`;
    case 'outside-depot':
      return `${pieceName(problem.piece)} does not fit inside the ${problem.cols} × ${problem.rows} depot`;
    case 'overlap':
      return `${pieceName(problem.piece)} overlaps ${pieceName(problem.other)}`;
    case 'seats-differ':
      return `colour ${problem.color} has ${counted(problem.seats, 'seat')} but ${counted(problem.guests, 'guest')}`;
    case 'solution-refused':
      return describeReplayFailure(problem.failure);
    case 'solution-boosted':
      return `move ${problem.number} ("${problem.word}") is a booster, which a solution may not use`;
    case 'solution-unfinished':
      return `does not clear the park: it leaves ${counted(problem.guestsLeft, 'guest')} waiting`;
    case 'peak-differs':
      return `has a peak of ${problem.peak}, but minBays is ${problem.minBays}`;
    case 'unsolvable':
      return `the park is unsolvable: no moves clear it with ${counted(problem.bays, 'bay')}`;
    case 'out-of-budget':
      return 'the solver ran out of budget, so the fewest bays are not proven';
    case 'not-fewest-bays':
      return `is ${problem.minBays}, but the fewest that clear the park is ${problem.fewest}, with "${problem.moves}"`;
    case 'bad-target':
      return `must be ${anyOf(problem.allowed)} for this minBays and these bays, not ${problem.found}`;
    default:
      return describeFileProblem(problem);
  }
}
