// The park in words. Like the picture, it never gives away a hidden colour or more of the queue than is shown.
import { type Blockers, isClear, pathBlockers } from '../../../engine/park/depot.ts';
import type { Cell } from '../../../engine/park/level.ts';
import { type Color, RIDE_SIZES, type RideKind } from '../../../engine/park/pieces.ts';
import { countGuests, type Group } from '../../../engine/park/queue.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import {
  countParked,
  type DepotRide,
  isCleared,
  lockCount,
  type ParkEvent,
  type ParkState,
  type Step,
} from '../../../engine/park/state.ts';
import { VISIBLE_GROUPS } from '../view.ts';
import { words } from './narration-strings.ts';

function nameOf(ride: { readonly kind: RideKind; readonly color: Color; readonly hidden?: boolean }): string {
  return `${ride.hidden ? words().mystery : words().colors[ride.color]} ${words().kinds[ride.kind]}`;
}

function nameById({ depot, board }: ParkState, id: string): string {
  const ride = [...depot, ...board.rides].find((each) => each.id === id);
  return ride ? nameOf(ride) : '';
}

function cellName([x, y]: Cell): string {
  return words().cell(y + 1, x + 1);
}

/** Its place tells a ride from others of its kind and colour. */
export function identifyRide(ride: DepotRide): string {
  return `${nameOf(ride)}, ${cellName(ride.at)}`;
}

function describeBlockers(state: ParkState, { rides, obstacles }: Blockers): string {
  return words().blockedBy([
    ...rides.map((id) => nameById(state, id)),
    ...obstacles.map(({ kind }) => words().obstacles[kind]),
  ]);
}

export function describeRide(state: ParkState, ride: DepotRide): string {
  const blockers = pathBlockers(state, ride);
  const departures = lockCount(ride, state);
  return [
    nameOf(ride),
    words().facing(words().directions[ride.dir]),
    departures > 0 && words().lockedFor(departures),
    isClear(blockers) ? words().pathClear : describeBlockers(state, blockers),
    ride.rail && words().onRail,
    words().seats(RIDE_SIZES[ride.kind].seats),
    cellName(ride.at),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeBay(state: ParkState, bay: number): string {
  const ride = state.bays[bay];
  return `${words().bay(bay + 1)}: ${ride ? `${nameOf(ride)}, ${words().seatsLeft(ride.freeSeats)}` : words().free}`;
}

/** Everything above the depot, a line each. */
export function describePark(state: ParkState): string[] {
  const list = (groups: readonly Group[]): string =>
    groups.map(({ color, size }) => words().group(words().colors[color], size)).join(', ') || words().nobody;
  const beyond = countGuests(state.queue.slice(VISIBLE_GROUPS));
  return [
    `${words().plaza(countGuests(state.plaza), state.board.plaza)}: ${list(state.plaza)}`,
    `${words().queue}: ${list(state.queue.slice(0, VISIBLE_GROUPS))}${beyond > 0 ? `, ${words().more(beyond)}` : ''}`,
    ...state.bays.map((_, bay) => describeBay(state, bay)),
  ];
}

/** Guests board one group at a time, but are counted in one sentence. */
export function narrateStep(before: ParkState, { state, events }: Step, target: number): string {
  const boardings = events.filter((event) => event.type === 'boarded');
  const sentences = events.map((event) =>
    event === boardings[0]
      ? words().boarded(countGuests(boardings.map(({ group }) => group)))
      : narrateEvent(state, event),
  );
  if (before.peak <= target && state.peak > target) sentences.push(words().overTarget);
  if (events[0]?.type !== 'slid' && !isCleared(state)) sentences.push(describeWaiting(state));
  return sentences.filter(Boolean).join(' ');
}

function narrateEvent(state: ParkState, event: ParkEvent): string | undefined {
  switch (event.type) {
    case 'slid':
      return words().slid(nameById(state, event.ride), cellName(event.to));
    case 'parked':
      return words().parked(nameOf(event.ride), event.bay + 1);
    case 'departed':
      return words().departed(nameOf(event.ride));
    case 'revealed':
      return words().revealed(nameById(state, event.ride));
    case 'unlocked':
      return words().unlocked(nameById(state, event.ride));
    case 'bay-opened':
      return words().bayOpened(event.bay + 1);
    case 'painted':
      return words().repainted(nameOf(event.ride));
    case 'cleared':
      return words().cleared;
    case 'admitted':
    case 'boarded':
      return undefined;
  }
}

function describeWaiting({ plaza, bays }: ParkState): string {
  const guests = [...new Set(plaza.map(({ color }) => color))].map((color) =>
    words().guests(words().colors[color], countGuests(plaza.filter((group) => group.color === color))),
  );
  return words().waiting(guests.join(', '), bays.length - countParked(bays));
}

/** Where the picture shows the cause by itself, the text is only for a screen reader. */
export function narrateRefusal(
  state: ParkState,
  refusal: Refusal,
): { readonly text: string; readonly isPlainToSee?: boolean } {
  switch (refusal.code) {
    case 'blocked':
      return {
        text: `${nameById(state, refusal.ride)}: ${describeBlockers(state, refusal.blockers)}.`,
        isPlainToSee: true,
      };
    case 'leaves-depot':
      return { text: words().atEdge, isPlainToSee: true };
    case 'locked':
      return { text: words().locked(refusal.departuresNeeded) };
    case 'no-free-bay':
      return { text: words().noFreeBay };
    case 'not-on-rail':
      return { text: words().notOnRail };
    case 'same-color':
      return { text: words().sameColor };
    case 'not-parked':
      return { text: words().notParked };
    case 'not-in-depot':
      return { text: words().notInDepot };
    case 'bad-notation':
    case 'already-cleared':
    case 'bay-already-opened':
      return { text: words().cannot };
  }
}
