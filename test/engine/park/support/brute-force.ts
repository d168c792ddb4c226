import { applyMove } from '../../../../engine/park/rules.ts';
import { isCleared, type ParkState } from '../../../../engine/park/state.ts';
import { slidesOf } from '../../../bench/plain-park.ts';

/** The lowest peak of any clear, by visiting every position that sends and slides reach. It takes no short cuts. */
export function lowestPeak(start: ParkState, slides = true) {
  const keyOf = ({ depot, bays, plaza, queue, peak }: ParkState) =>
    JSON.stringify([depot.map(({ id, at }) => id + at), bays, plaza.map(({ id }) => id), queue.length, peak]);
  const states = new Map([[keyOf(start), start]]);
  let lowest: number | undefined;
  for (const state of states.values()) {
    if (isCleared(state)) lowest = Math.min(lowest ?? state.peak, state.peak);
    const sends = state.depot.map(({ id }) => applyMove(state, { type: 'send', ride: id }));
    for (const next of [
      ...sends.flatMap((step) => (step.ok ? step.value.state : [])),
      ...(slides ? slidesOf(state, 1) : []),
    ]) {
      if (!states.has(keyOf(next))) states.set(keyOf(next), next);
    }
  }
  return lowest;
}
