import { type Match, rollerOf } from '../../engine/chunkey/match.ts';

/** The person plays the first side, on the left. */
export const YOU = 0;

/** What the person has to do now, if anything. */
export type Task = 'roll' | 'get-ready' | 'throw' | 'foul';

export function taskOf(match: Match): Task | undefined {
  if (match.phase === 'ready') return rollerOf(match) === YOU ? 'roll' : 'get-ready';
  const { state } = match.round.spears[YOU];
  if (state === 'foul') return 'foul';
  return state === 'held' ? 'throw' : undefined;
}
