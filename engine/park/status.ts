import { type Depot, hasClearPath, slideRange, withSlide } from './depot.ts';
import { isCleared, lockCount, type ParkState } from './state.ts';

export type Status = 'playing' | 'stalled' | 'cleared';
export type StallCause = 'no-free-bay' | 'no-ride-can-leave';

export function statusOf(state: ParkState): Status {
  if (isCleared(state)) return 'cleared';
  return stallCause(state) ? 'stalled' : 'playing';
}

/** Why only a booster can continue this run, if that is so. It searches, so moves and replays never call it. */
export function stallCause(state: ParkState): StallCause | undefined {
  if (isCleared(state)) return undefined;
  if (!state.bays.includes(null)) return 'no-free-bay';
  return canSendAfterSlides(state) ? undefined : 'no-ride-can-leave';
}

/** Visits rail arrangements until one frees a ride. Three rails on 12 cells have at most 11³ of them. */
function canSendAfterSlides(state: ParkState): boolean {
  const keyOf = ({ depot }: Depot): string => depot.map((ride) => (ride.rail ? ride.at : '')).join(' ');
  const arrangements = new Map<string, Depot>([[keyOf(state), state]]);

  // A Map's iterator also yields the entries added while it runs, which makes this a breadth-first search.
  for (const arrangement of arrangements.values()) {
    for (const ride of arrangement.depot) {
      if (lockCount(ride, state) === 0 && hasClearPath(arrangement, ride)) return true;
      const { min, max } = slideRange(arrangement, ride);
      for (const distance of [Math.sign(min), Math.sign(max)]) {
        if (distance === 0) continue;
        const next = { board: state.board, depot: withSlide(arrangement.depot, ride.id, distance) };
        const key = keyOf(next);
        if (!arrangements.has(key)) arrangements.set(key, next);
      }
    }
  }
  return false;
}
