import { ok, present, type Result, refuse } from '../../core/result.ts';
import type { Puzzle } from '../level.ts';
import { boosterOf, formatMove, type Move } from '../moves.ts';
import type { ReplayFailure } from '../refusal.ts';
import { applyMove, startRun } from '../rules.ts';
import { packPark } from '../solver/packed-park.ts';
import { type Budget, DEFAULT_BUDGET } from '../solver/search.ts';
import { type Answer, solve } from '../solver/solve.ts';
import type { ParkState } from '../state.ts';
import { type Mistake, type Reason, reasonForPark, reasonForStar } from './reason.ts';

/** Whether a run kept or lost a goal: the third star, or clearing the park. */
export type Outcome =
  /** It was won, or still can be. */
  | { readonly status: 'kept' }
  | {
      readonly status: 'lost';
      /** The move that lost it, from 0: it could be won after `index` moves, and not after one more. */
      readonly index: number;
      readonly reason: Reason;
      /** What would have kept it, in that move's place: a send, after any slides that it needs. */
      readonly better: readonly Move[];
    }
  /** `impossible`: the puzzle never allowed it. `unknown`: the budget ran out. */
  | { readonly status: 'impossible' | 'unknown' };

export interface Review {
  readonly thirdStar: Outcome;
  /** Lost when no moves clear it without another booster. If boosters rescued the run, this is its first loss. */
  readonly park: Outcome;
}

interface Playthrough {
  readonly moves: readonly Move[];
  /** The position after each number of moves. */
  readonly states: readonly ParkState[];
}

const NOTHING_SPENT: Budget = { states: 0, arrangements: 0 };

/** Finds the moves that lost a run its third star and its park. `budget` is for each position that is looked at. */
export function reviewRun(
  puzzle: Puzzle,
  moves: readonly Move[],
  budget: Budget = DEFAULT_BUDGET,
): Result<Review, ReplayFailure> {
  const states = [startRun(puzzle).state];
  for (const [index, move] of moves.entries()) {
    const step = applyMove(present(states[index]), move);
    if (!step.ok) return refuse({ number: index + 1, word: formatMove(move), refusal: step.error });
    states.push(step.value.state);
  }

  const { target } = puzzle;
  const clear = (state: ParkState): Answer => solve(packPark(state), { budget });
  const clearForStar = (state: ParkState): Answer =>
    state.boostersUsed.length > 0
      ? { verdict: 'unsolvable', spent: NOTHING_SPENT }
      : solve(packPark(state), { budget, maxPeak: target });
  return ok({
    thirdStar: findLoss({ moves, states }, clearForStar, reasonForStar),
    park: findLoss({ moves, states }, clear, reasonForPark),
  });
}

/**
 * Only a booster can win back what is lost, so it is enough to look before each booster and at the end, and to walk
 * back from the first such position that is lost. Late positions are the cheap ones, so a board that is too large to
 * solve from its start can still be reviewed.
 */
function findLoss(
  { moves, states }: Playthrough,
  judge: (state: ParkState) => Answer,
  explain: (mistake: Mistake) => Reason,
): Outcome {
  const stateAt = (index: number): ParkState => present(states[index]);
  for (let end = 0; end <= moves.length; end++) {
    const next = moves[end];
    if (next && !boosterOf(next)) continue;
    const { verdict } = judge(stateAt(end));
    if (verdict === 'solved') continue;
    if (verdict === 'out-of-budget') return { status: 'unknown' };

    for (let index = end - 1; index >= 0; index--) {
      const move = present(moves[index]);
      if (move.type === 'slide') continue;
      const answer = judge(stateAt(index));
      if (answer.verdict === 'out-of-budget') return { status: 'unknown' };
      if (answer.verdict !== 'solved') continue;
      const send = present(answer.moves.find((each) => each.type === 'send'));
      const better = answer.moves.slice(0, answer.moves.indexOf(send) + 1);
      const [before, after] = [stateAt(index), stateAt(index + 1)];
      const afterInstead = better.reduce(playLegal, before);
      const reason = explain({ before, move, after, instead: send.ride, afterInstead });
      return { status: 'lost', index, reason, better };
    }
    return { status: 'impossible' };
  }
  return { status: 'kept' };
}

function playLegal(state: ParkState, move: Move): ParkState {
  const step = applyMove(state, move);
  return present(step.ok ? step.value.state : undefined, 'a legal move from the solver');
}
