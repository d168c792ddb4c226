import type { Board } from '../level.ts';
import type { Move } from '../moves.ts';
import { startRun } from '../rules.ts';
import { type PackedPark, packPark } from './packed-park.ts';
import { movesFor } from './route.ts';
import { type Budget, DEFAULT_BUDGET, Search } from './search.ts';

export interface SolveOptions {
  /** The highest peak to accept. By default, every open bay may be used. */
  readonly maxPeak?: number;
  readonly budget?: Budget;
}

export type Answer = { readonly spent: Budget } & (
  | {
      readonly verdict: 'solved';
      /** The lowest peak that the whole run can end with. From the start, that is `minBays`. */
      readonly peak: number;
      readonly moves: readonly Move[];
    }
  | { readonly verdict: 'unsolvable' | 'out-of-budget' }
);

/** Clears a park from any position, without boosters and at the lowest peak, by trying one more bay each time. */
export function solve(
  park: PackedPark,
  { maxPeak = Infinity, budget = DEFAULT_BUDGET }: SolveOptions = {},
): Answer {
  const search = new Search(park, budget);
  const limit = Math.min(maxPeak, park.state.bays.length);
  for (let peak = Math.max(park.state.peak, 1); peak <= limit; peak++) {
    const verdict = search.clearWithin(peak);
    if (verdict === 'solved')
      return { verdict, peak, moves: movesFor(park, search.order), spent: search.spent };
    if (verdict === 'out-of-budget') return { verdict, spent: search.spent };
  }
  return { verdict: 'unsolvable', spent: search.spent };
}

/** Solves a valid board from its start. With `slides: false`, rail rides stay where they stand. */
export function solveBoard(board: Board, options: SolveOptions & { readonly slides?: boolean } = {}): Answer {
  return solve(packPark(startRun(board).state, options.slides), options);
}

/** What a player who never slides loses: at least one bay, or any way to clear the park. */
export type SlideNeed = 'a-bay' | 'the-park';

/** What sliding saves on a board that can be cleared with `minBays`; `unknown` when the budget runs out. */
export function slideNeedOf(board: Board, minBays: number): SlideNeed | 'nothing' | 'unknown' {
  const answer = solveBoard(board, { slides: false });
  if (answer.verdict === 'solved') return answer.peak > minBays ? 'a-bay' : 'nothing';
  return answer.verdict === 'unsolvable' ? 'the-park' : 'unknown';
}
