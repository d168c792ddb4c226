import type { ComponentChildren } from 'preact';
import type { Challenge, ChallengeBoard } from '../../../../engine/park/challenge.ts';
import type { Score } from '../../../../engine/park/score.ts';
import type { Terms } from '../board/play/terms.ts';
import type { Outcome } from '../saves/runs.ts';

/** A way to play a board: the terms of its runs, and what its result shows and leads to. */
export interface Mode extends Terms {
  /** What a challenge link calls this board, if one can. */
  readonly board?: ChallengeBoard;
  readonly rival?: Challenge;
  /** The level that the result leads on to. */
  readonly nextLevel?: number;
  /** What the result leads on to, where that is not a level. */
  readonly onward?: () => { readonly href: string; readonly label: string };
  /** What the result panel adds to the rewards. */
  readonly afterClear?: (outcome: Outcome | undefined) => ComponentChildren;
  /** A daily park's lines for league, club and world, given the result that counts. */
  readonly places?: (best: Score) => ComponentChildren;
  /** More ways on from the result. One of them should be `primary`. */
  readonly actions?: () => ComponentChildren;
  /** Fetches what the result will need, while there is still a connection. */
  readonly prepare?: () => Promise<unknown>;
  /** An author is trying their own level, and needs no pointing to the campaign. */
  readonly trial?: boolean;
}
