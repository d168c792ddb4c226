import { type Match, rollerOf } from '../../../engine/chunkey/match.ts';
import { type Setup, SIDES, type Side } from '../../../engine/chunkey/setup.ts';

/** Against the computer, the person plays the first side, on the left. */
export const YOU = 0;

/** What a person has to do now, if anything. */
export type Task = 'roll' | 'get-ready' | 'throw' | 'foul';

export function isForTwo({ players }: Setup): boolean {
  return players.every((player) => player === 'person');
}

export function peopleIn({ players }: Setup): Side[] {
  return SIDES.filter((side) => players[side] === 'person');
}

export function taskOf(match: Match, side: Side): Task | undefined {
  if (match.phase === 'ready') return rollerOf(match) === side ? 'roll' : 'get-ready';
  const { state } = match.round.spears[side];
  if (state === 'foul') return 'foul';
  return state === 'held' ? 'throw' : undefined;
}
