import { ok, present, type Result, refuse } from '../core/result.ts';
import { boardGuests } from './boarding.ts';
import { blockersIn, hasClearPath, isClear, pathBlockers, withSlide } from './depot.ts';
import { isInside, slidTo, sweptBy } from './geometry.ts';
import type { Board } from './level.ts';
import { boosterOf, type Move } from './moves.ts';
import type { Color } from './pieces.ts';
import { RIDE_SIZES } from './pieces.ts';
import type { Group } from './queue.ts';
import { parseQueue } from './queue.ts';
import type { Refusal } from './refusal.ts';
import type { ParkedRide } from './state.ts';
import { countParked, isCleared, lockCount, type ParkEvent, type ParkState, type Step } from './state.ts';

export type MoveResult = Result<Step, Refusal>;

/** The opening position of a valid board, with the plaza filled. */
export function startRun(board: Board): Step {
  const queue = parseQueue(board.queue);
  const state: ParkState = {
    board,
    depot: board.rides.map((ride) => ({ ...ride, hidden: ride.mystery === true })),
    bays: Array.from({ length: board.bays }, () => null),
    plaza: [],
    queue,
    departed: 0,
    peak: 0,
    boostersUsed: [],
    nextGroupId: queue.length,
  };
  return settle({ state, events: [] });
}

/** The one implementation of a move: the next position and what led to it, or why it is refused. */
export function applyMove(state: ParkState, move: Move): MoveResult {
  if (isCleared(state)) return refuse({ code: 'already-cleared' });
  const booster = boosterOf(move);
  const moved = begin(state, move);
  if (!moved.ok) return moved;
  const boostersUsed = booster ? [...state.boostersUsed, booster] : state.boostersUsed;
  return ok(settle({ ...moved.value, state: { ...moved.value.state, boostersUsed } }));
}

function begin(state: ParkState, move: Move): MoveResult {
  switch (move.type) {
    case 'send':
    case 'crane':
      return park(state, move.ride, move.type === 'crane');
    case 'slide':
      return slide(state, move.ride, move.distance);
    case 'bay':
      return openBay(state);
    case 'paint':
      return paint(state, move.ride);
  }
}

function park(state: ParkState, id: string, byCrane: boolean): MoveResult {
  const ride = state.depot.find((each) => each.id === id);
  if (!ride) return refuse({ code: 'not-in-depot', ride: id });
  const departuresNeeded = lockCount(ride, state);
  if (departuresNeeded > 0) return refuse({ code: 'locked', ride: id, departuresNeeded });
  const blockers = pathBlockers(state, ride);
  if (!byCrane && !isClear(blockers)) return refuse({ code: 'blocked', ride: id, blockers });
  const bay = state.bays.indexOf(null);
  if (bay < 0) return refuse({ code: 'no-free-bay' });

  const parked = { id, kind: ride.kind, color: ride.color, freeSeats: RIDE_SIZES[ride.kind].seats };
  const bays = state.bays.map((each, index) => (index === bay ? parked : each));
  const events: ParkEvent[] = [{ type: 'parked', ride: parked, bay, byCrane }];
  if (ride.hidden) events.push({ type: 'revealed', ride: id, color: ride.color });
  const depot = state.depot.filter((each) => each !== ride);
  return ok({ state: { ...state, depot, bays, peak: Math.max(state.peak, countParked(bays)) }, events });
}

function slide(state: ParkState, id: string, distance: number): MoveResult {
  if (distance === 0) return refuse({ code: 'bad-notation' });
  const ride = state.depot.find((each) => each.id === id);
  if (!ride) return refuse({ code: 'not-in-depot', ride: id });
  if (!ride.rail) return refuse({ code: 'not-on-rail', ride: id });
  const swept = sweptBy(ride, distance);
  if (!isInside(swept, state.board)) return refuse({ code: 'leaves-depot', ride: id });
  const blockers = blockersIn(state, swept, ride);
  if (!isClear(blockers)) return refuse({ code: 'blocked', ride: id, blockers });

  return ok({
    state: { ...state, depot: withSlide(state.depot, id, distance) },
    events: [{ type: 'slid', ride: id, from: ride.at, to: slidTo(ride, distance) }],
  });
}

function openBay(state: ParkState): MoveResult {
  if (state.boostersUsed.includes('bay')) return refuse({ code: 'bay-already-opened' });
  return ok({
    state: { ...state, bays: [...state.bays, null] },
    events: [{ type: 'bay-opened', bay: state.bays.length }],
  });
}

function paint(state: ParkState, id: string): MoveResult {
  const bay = state.bays.findIndex((each) => each?.id === id);
  const before = state.bays[bay];
  if (!before) return refuse({ code: 'not-parked', ride: id });
  // Any group fits an empty plaza, so someone is waiting there until the park is cleared.
  const { color } = present(state.plaza[0], 'a group in the plaza');
  if (color === before.color) return refuse({ code: 'same-color', ride: id });

  const ride = { ...before, color };
  const guests = recolorGuests(state, before, color);
  return ok({
    state: { ...state, ...guests, bays: state.bays.map((each) => (each === before ? ride : each)) },
    events: [
      { type: 'painted', ride, bay, guests: ride.freeSeats, plaza: guests.plaza, queue: guests.queue },
    ],
  });
}

/** Applies what happens automatically at the start and after every move: reveals, boarding and the clear. */
function settle(step: Step): Step {
  const events = [...step.events];
  const depot = step.state.depot.map((ride) => {
    if (!ride.hidden || !hasClearPath(step.state, ride)) return ride;
    events.push({ type: 'revealed', ride: ride.id, color: ride.color });
    return { ...ride, hidden: false };
  });
  const boarded = boardGuests({ ...step.state, depot });
  events.push(...boarded.events);
  if (isCleared(boarded.state)) events.push({ type: 'cleared' });
  return { state: boarded.state, events };
}

type Guests = Pick<ParkState, 'plaza' | 'queue' | 'nextGroupId'>;

/**
 * Gives a new colour to as many of a ride's guests as it has free seats, so that seats and guests stay equal in
 * every colour. It works from the back of the queue forward, then from the newest in the plaza.
 */
function recolorGuests(guests: Guests, ride: ParkedRide, color: Color): Guests {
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
