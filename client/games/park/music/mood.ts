import { countGuests, parseQueue } from '../../../../engine/park/queue.ts';
import { countParked, type ParkState } from '../../../../engine/park/state.ts';
import { statusOf } from '../../../../engine/park/status.ts';

/** What a position adds to its zone's music. */
export interface Mood {
  /** The share of the board's guests who still wait, in the queue or the plaza. */
  readonly crowd: number;
  readonly isTense: boolean;
}

export const CALM: Mood = { crowd: 0, isTense: false };

/** It depends on the position alone, so a restart, an undo or another tab's move needs no handling of its own. */
export function moodOf(state: ParkState): Mood {
  const parked = countParked(state.bays);
  // A board with a single bay would otherwise be tense from start to end.
  const isOnLastBay = parked > 0 && parked === state.bays.length - 1;
  return {
    crowd: countGuests([...state.queue, ...state.plaza]) / countGuests(parseQueue(state.board.queue)),
    isTense: isOnLastBay && statusOf(state) === 'playing',
  };
}
