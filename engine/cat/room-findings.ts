import type { Cell } from '../core/cell.ts';
import { describeFileProblem } from '../level-files/describe.ts';
import type { FileProblem, Finding, NearMiss } from '../level-files/finding.ts';
import { quote } from '../level-files/finding.ts';
import { inlineJson } from '../level-files/json-layout.ts';
import type { PlaceRefusal } from './placing.ts';
import type { Side } from './room.ts';
import type { Failure } from './walk.ts';

/** What makes a room invalid, in the order validation looks. Ids and kinds are quoted and cut short. */
export type RoomProblem =
  | FileProblem
  | { readonly code: 'repeated-id'; readonly id: string }
  | { readonly code: 'outside-room'; readonly cols: number; readonly rows: number }
  | { readonly code: 'not-on-floor' }
  /** `other` is the field that has the cell too. */
  | { readonly code: 'cell-taken'; readonly other: string }
  | { readonly code: 'no-wall'; readonly side: Side }
  | { readonly code: 'solution-refused'; readonly refusal: PlaceRefusal }
  | { readonly code: 'solution-fails'; readonly failure: Failure }
  | { readonly code: 'stars-out-of-reach'; readonly perfectMoves: number; readonly placed: number };

/** What the author of a valid room should know. */
export type RoomWarning =
  | NearMiss
  | { readonly code: 'unknown-item-kind'; readonly kind: string }
  | { readonly code: 'needs-no-items' }
  | {
      readonly code: 'loose-stars';
      readonly perfectMoves: number;
      readonly fewest: number;
      readonly solution: Readonly<Record<string, Cell>>;
    }
  | { readonly code: 'stars-unproven'; readonly atLeast: number };

export type RoomFinding = Finding<RoomProblem>;

const REFUSALS: Readonly<Record<PlaceRefusal, string>> = {
  'unknown-item': 'is not the id of an item in the inventory',
  'not-floor': 'is on a disabled cell',
  'on-cat': 'is on the cat',
  'on-item': 'is on another item',
  'on-obstacle': 'is on an obstacle; only a box goes on a trap, and only a cushion on a noise',
};

function describeFailure(failure: Failure): string {
  switch (failure.type) {
    case 'trapped':
      return `the open trap ${quote(failure.trap.id)} at ${inlineJson(failure.trap.cell)} catches the cat`;
    case 'frightened':
      return `the noise ${quote(failure.noise.id)} keeps the cat from the ${failure.goal}`;
    case 'blocked':
      return `the cat has no way to the ${failure.goal} at ${inlineJson(failure.goalCell)}`;
  }
}

/** A problem or a warning in English, to follow the name of its field. */
export function describeRoomProblem(problem: RoomProblem | RoomWarning): string {
  switch (problem.code) {
    case 'repeated-id':
      return `${problem.id} is already the id of another item`;
    case 'outside-room':
      return `is outside the ${problem.cols} × ${problem.rows} room, whose cells count from [0, 0]`;
    case 'not-on-floor':
      return 'is on a disabled cell';
    case 'cell-taken':
      return `is the same cell as ${problem.other}`;
    case 'no-wall':
      return `the exit is not against a ${problem.side} wall`;
    case 'solution-refused':
      return REFUSALS[problem.refusal];
    case 'solution-fails':
      return `does not clear the room: ${describeFailure(problem.failure)}`;
    case 'stars-out-of-reach':
      return `is ${problem.perfectMoves}, but the solution, which must earn three stars, places ${problem.placed}`;
    case 'unknown-item-kind':
      return `an item of kind ${problem.kind} can be put down, but does nothing`;
    case 'needs-no-items':
      return 'the cat gets out with no items at all, so the room is no puzzle';
    case 'loose-stars':
      return `is ${problem.perfectMoves}, but ${problem.fewest} is enough: ${inlineJson(problem.solution)}`;
    case 'stars-unproven':
      return `may be loose: the search ran out of budget after showing that at least ${problem.atLeast} are needed`;
    default:
      return describeFileProblem(problem);
  }
}
