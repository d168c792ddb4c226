import type { Blockers } from './depot.ts';
import type { BadNotation } from './moves.ts';

/** Why a move was not made. */
export type Refusal =
  | BadNotation
  | { readonly code: 'already-cleared' }
  | { readonly code: 'no-free-bay' }
  | { readonly code: 'bay-already-opened' }
  | {
      readonly code: 'not-in-depot' | 'not-parked' | 'not-on-rail' | 'leaves-depot' | 'same-color';
      readonly ride: string;
    }
  | { readonly code: 'locked'; readonly ride: string; readonly departuresNeeded: number }
  | { readonly code: 'blocked'; readonly ride: string; readonly blockers: Blockers };

export interface ReplayFailure {
  /** The refused move's number, from 1. */
  readonly number: number;
  readonly word: string;
  readonly refusal: Refusal;
}

/** The cause in English, for the command line and the HTTP API. The game words its own from the code. */
export function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'bad-notation':
      return 'it is not a move; moves look like c, c+2, c-1, crane:c, bay or paint:c';
    case 'already-cleared':
      return 'the park is already cleared';
    case 'no-free-bay':
      return 'no bay is free';
    case 'bay-already-opened':
      return 'the extra bay opens only once a run';
    case 'not-in-depot':
      return `ride ${refusal.ride} is not in the depot`;
    case 'not-parked':
      return `ride ${refusal.ride} is not parked in a bay`;
    case 'not-on-rail':
      return `ride ${refusal.ride} is not on a rail`;
    case 'leaves-depot':
      return `ride ${refusal.ride} would slide out of the depot`;
    case 'same-color':
      return `ride ${refusal.ride} already has the colour of the longest-waiting group`;
    case 'locked':
      return `ride ${refusal.ride} is locked until ${refusal.departuresNeeded} more ${refusal.departuresNeeded === 1 ? 'ride departs' : 'rides depart'}`;
    case 'blocked': {
      const rides = refusal.blockers.rides.map((id) => `ride ${id}`);
      const obstacles = refusal.blockers.obstacles.map(({ kind, at }) => `the ${kind} at [${at.join(', ')}]`);
      return `ride ${refusal.ride} is blocked by ${[...rides, ...obstacles].join(' and ')}`;
    }
  }
}

const LONGEST_QUOTED_WORD = 20;

export function describeReplayFailure({ number, word, refusal }: ReplayFailure): string {
  const quoted = word.length > LONGEST_QUOTED_WORD ? `${word.slice(0, LONGEST_QUOTED_WORD)}…` : word;
  return `move ${number} (${JSON.stringify(quoted)}) is refused: ${describeRefusal(refusal)}`;
}
