// Runs that go less well than a level's solution. They are searched for, so they outlive a regenerated level.
import { present } from '../../../engine/core/result.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import type { Board } from '../../../engine/park/level.ts';
import { applyMove, startRun } from '../../../engine/park/rules.ts';
import { isCleared, type ParkState } from '../../../engine/park/state.ts';
import { addDays } from '../../../engine/site/calendar.ts';

/** The first list of sends, depth first, that reaches a position which `isWanted`. */
export function sendsUntil(board: Board, isWanted: (state: ParkState) => boolean): string {
  const seen = new Set<string>();
  function search(state: ParkState, moves: string[]): string[] | undefined {
    if (isWanted(state)) return moves;
    const key = JSON.stringify([state.depot.map(({ id }) => id), state.bays, state.peak]);
    if (seen.has(key)) return undefined;
    seen.add(key);
    for (const { id } of state.depot) {
      const step = applyMove(state, { type: 'send', ride: id });
      const found = step.ok && search(step.value.state, [...moves, id]);
      if (found) return found;
    }
    return undefined;
  }
  return present(search(startRun(board).state, []), `such a run on board ${board.id}`).join(' ');
}

export const sendsUntilBaysAreFull = (board: Board): string =>
  sendsUntil(board, ({ bays }) => !bays.includes(null));

/** The first day from `date` whose park can be cleared for two stars by sends alone, with such a run. */
export function findTwoStarRun(date: string): { date: string; moves: string } {
  const level = dailyLevel(date);
  try {
    return { date, moves: sendsUntil(level, (state) => isCleared(state) && state.peak > level.target) };
  } catch {
    return findTwoStarRun(addDays(date, 1));
  }
}
