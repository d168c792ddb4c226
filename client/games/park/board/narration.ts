// The park in words. Like the picture, it never gives away a hidden colour or more of the queue than is shown.

import type { Cell } from '../../../../engine/core/cell.ts';
import { type Blockers, isClear, pathBlockers } from '../../../../engine/park/depot.ts';
import { type Color, RIDE_SIZES, type RideKind } from '../../../../engine/park/pieces.ts';
import { countGuests, type Group } from '../../../../engine/park/queue.ts';
import type { Refusal } from '../../../../engine/park/refusal.ts';
import {
  countParked,
  type DepotRide,
  isCleared,
  lockCount,
  type ParkEvent,
  type ParkState,
  type Step,
} from '../../../../engine/park/state.ts';
import { board as t } from '../../../texts/first.ts';
import { formatList } from '../../../ui/format.ts';
import { VISIBLE_GROUPS } from './view.ts';

export function rideName(ride: {
  readonly kind: RideKind;
  readonly color: Color;
  readonly hidden?: boolean;
}): string {
  const words = t().narration;
  return words.ride(words.kinds[ride.kind], ride.hidden ? words.mystery : words.colors[ride.color]);
}

function nameById({ depot, board }: ParkState, id: string): string {
  const ride = [...depot, ...board.rides].find((each) => each.id === id);
  return ride ? rideName(ride) : '';
}

function cellName([x, y]: Cell): string {
  return t().narration.cell(y + 1, x + 1);
}

/** Its place tells a ride from others of its kind and colour. */
export function identifyRide(ride: DepotRide): string {
  return `${rideName(ride)}, ${cellName(ride.at)}`;
}

function describeBlockers(state: ParkState, { rides, obstacles }: Blockers): string {
  return t().narration.blockedBy([
    ...rides.map((id) => nameById(state, id)),
    ...obstacles.map(({ kind }) => t().narration.obstacles[kind]),
  ]);
}

export function describeRide(state: ParkState, ride: DepotRide): string {
  const blockers = pathBlockers(state, ride);
  const departures = lockCount(ride, state);
  return [
    rideName(ride),
    t().narration.facing(t().narration.directions[ride.dir]),
    departures > 0 && t().narration.lockedFor(departures),
    isClear(blockers) ? t().narration.pathClear : describeBlockers(state, blockers),
    ride.rail && t().narration.onRail,
    t().narration.seats(RIDE_SIZES[ride.kind].seats),
    cellName(ride.at),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeBay(state: ParkState, bay: number): string {
  const ride = state.bays[bay];
  return `${t().narration.bay(bay + 1)}: ${ride ? `${rideName(ride)}, ${t().narration.seatsLeft(ride.freeSeats)}` : t().narration.free}`;
}

function describeGroup({ color, size }: Group): string {
  return t().narration.group(t().narration.colors[color], size);
}

/** Everything above the depot, a line each. */
export function describePark(state: ParkState): string[] {
  const list = (groups: readonly Group[]): string =>
    formatList(groups.map(describeGroup)) || t().narration.nobody;
  const beyond = countGuests(state.queue.slice(VISIBLE_GROUPS));
  return [
    `${t().narration.plaza(countGuests(state.plaza), state.board.plaza)}: ${list(state.plaza)}`,
    `${t().narration.queue}: ${list(state.queue.slice(0, VISIBLE_GROUPS))}${beyond > 0 ? `, ${t().narration.more(beyond)}` : ''}`,
    ...state.bays.map((_, bay) => describeBay(state, bay)),
  ];
}

/** Guests board one group at a time, but are counted in one sentence. */
export function narrateStep(before: ParkState, { state, events }: Step, target: number): string {
  const boardings = events.filter((event) => event.type === 'boarded');
  const sentences = events.map((event) =>
    event === boardings[0]
      ? t().narration.boarded(countGuests(boardings.map(({ group }) => group)))
      : narrateEvent(state, event),
  );
  if (before.peak <= target && state.peak > target) sentences.push(t().narration.overTarget);
  if (events[0]?.type !== 'slid' && !isCleared(state)) sentences.push(describeWaiting(state));
  return sentences.filter(Boolean).join(' ');
}

function narrateEvent(state: ParkState, event: ParkEvent): string | undefined {
  switch (event.type) {
    case 'slid':
      return t().narration.slid(nameById(state, event.ride), cellName(event.to));
    case 'parked':
      return t().narration.parked(rideName(event.ride), event.bay + 1);
    case 'departed':
      return t().narration.departed(rideName(event.ride));
    case 'revealed':
      return t().narration.revealed(nameById(state, event.ride));
    case 'unlocked':
      return t().narration.unlocked(nameById(state, event.ride));
    case 'bay-opened':
      return t().narration.bayOpened(event.bay + 1);
    case 'painted':
      return t().narration.repainted(rideName(event.ride));
    case 'cleared':
      return t().narration.cleared;
    case 'admitted':
    case 'boarded':
      return undefined;
  }
}

function describeWaiting({ plaza, bays }: ParkState): string {
  const guests = [...new Set(plaza.map(({ color }) => color))].map((color) =>
    t().narration.guests(
      t().narration.colors[color],
      countGuests(plaza.filter((group) => group.color === color)),
    ),
  );
  return t().narration.waiting(formatList(guests), bays.length - countParked(bays));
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
      return { text: t().narration.atEdge, isPlainToSee: true };
    case 'locked':
      return { text: t().narration.locked(refusal.departuresNeeded) };
    case 'no-free-bay':
      return { text: t().narration.noFreeBay };
    case 'not-on-rail':
      return { text: t().narration.notOnRail };
    case 'same-color':
      return { text: t().narration.sameColor };
    case 'not-parked':
      return { text: t().narration.notParked };
    case 'not-in-depot':
      return { text: t().narration.notInDepot };
    case 'bad-notation':
    case 'already-cleared':
    case 'bay-already-opened':
      return { text: t().narration.cannot };
  }
}
