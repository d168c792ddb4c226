import { countGuests, type Group } from './queue.ts';
import type { ParkEvent, ParkedRide, ParkState, Step } from './state.ts';

interface Boarding {
  readonly group: Group;
  readonly ride: ParkedRide;
  readonly bay: number;
}

/** Admits, boards and departs until nobody else can board. */
export function boardGuests(state: ParkState): Step {
  const events: ParkEvent[] = [];
  const bays = [...state.bays];
  const plaza = [...state.plaza];
  let admitted = 0;
  let departed = state.departed;

  for (;;) {
    let head = state.queue[admitted];
    while (head && countGuests(plaza) + head.size <= state.board.plaza) {
      plaza.push(head);
      events.push({ type: 'admitted', group: head });
      head = state.queue[++admitted];
    }

    const boarding = nextBoarding(plaza, bays);
    if (!boarding) break;
    const { group, bay } = boarding;
    const ride = { ...boarding.ride, freeSeats: boarding.ride.freeSeats - group.size };
    plaza.splice(plaza.indexOf(group), 1);
    bays[bay] = ride;
    events.push({ type: 'boarded', group, ride, bay });

    if (ride.freeSeats === 0) {
      bays[bay] = null;
      departed++;
      events.push({ type: 'departed', ride, bay });
      for (const { id, maintenance } of state.depot) {
        if (maintenance === departed) events.push({ type: 'unlocked', ride: id });
      }
    }
  }

  return { state: { ...state, bays, plaza, queue: state.queue.slice(admitted), departed }, events };
}

/** The longest-waiting group that fits a ride takes the fullest one it fits, then the lowest bay. */
function nextBoarding(plaza: readonly Group[], bays: ParkState['bays']): Boarding | undefined {
  for (const group of plaza) {
    let best: Boarding | undefined;
    for (const [bay, ride] of bays.entries()) {
      if (ride?.color !== group.color || ride.freeSeats < group.size) continue;
      if (!best || ride.freeSeats < best.ride.freeSeats) best = { group, ride, bay };
    }
    if (best) return best;
  }
  return undefined;
}
