import type { FileProblem, Finding } from '../core/finding.ts';
import type { Color } from './pieces.ts';
import type { ReplayFailure } from './replay.ts';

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
