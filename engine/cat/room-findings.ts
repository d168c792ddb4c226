import type { FileProblem, Finding } from '../core/finding.ts';
import type { PlaceRefusal } from './placing.ts';
import type { Cell, Side } from './room.ts';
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
  | { readonly code: 'unknown-item-kind'; readonly kind: string }
  | {
      readonly code: 'loose-stars';
      readonly perfectMoves: number;
      readonly fewest: number;
      readonly solution: Readonly<Record<string, Cell>>;
    }
  | { readonly code: 'stars-unproven'; readonly atLeast: number };

export type RoomFinding = Finding<RoomProblem>;
