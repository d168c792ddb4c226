import type { Color } from './pieces.ts';
import type { Group } from './queue.ts';
import type { ParkedRide, ParkState } from './state.ts';

type Guests = Pick<ParkState, 'plaza' | 'queue' | 'nextGroupId'>;

/**
 * Gives a new colour to as many of a ride's guests as it has free seats, so that seats and guests stay equal in
 * every colour. It works from the back of the queue forward, then from the newest in the plaza.
 */
export function recolorGuests(guests: Guests, ride: ParkedRide, color: Color): Guests {
  let remaining = ride.freeSeats;
  let { nextGroupId } = guests;

  const recolor = (group: Group): Group[] => {
    if (group.color !== ride.color || remaining === 0) return [group];
    const size = Math.min(group.size, remaining);
    remaining -= size;
    if (size === group.size) return [{ ...group, color }];
    return [
      { ...group, size: group.size - size },
      { id: nextGroupId++, color, size },
    ];
  };
  const recolorFromBack = (groups: readonly Group[]): Group[] =>
    [...groups].reverse().map(recolor).reverse().flat();

  const queue = recolorFromBack(guests.queue);
  const plaza = recolorFromBack(guests.plaza);
  return { plaza, queue, nextGroupId };
}
