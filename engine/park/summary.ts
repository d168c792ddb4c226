import { formatQueue } from './queue.ts';
import { starsOf } from './score.ts';
import type { ParkState } from './state.ts';
import { type Status, statusOf } from './status.ts';

/** A position as plain data, as `bustle-park replay --json` prints it. */
export interface Summary {
  readonly status: Status;
  readonly stars: number;
  readonly peak: number;
  readonly departed: number;
  /** Each reads like `a:R7`: id, colour and free seats. */
  readonly bays: readonly (string | null)[];
  readonly plaza: string;
  readonly queue: string;
  /** The ids of the unrevealed rides, sorted and separated by spaces. */
  readonly hidden: string;
}

export function summarize(state: ParkState, target: number): Summary {
  return {
    status: statusOf(state),
    stars: starsOf(state, target),
    peak: state.peak,
    departed: state.departed,
    bays: state.bays.map((ride) => ride && `${ride.id}:${ride.color}${ride.freeSeats}`),
    plaza: formatQueue(state.plaza),
    queue: formatQueue(state.queue),
    hidden: state.depot
      .filter((ride) => ride.hidden)
      .map((ride) => ride.id)
      .sort()
      .join(' '),
  };
}
