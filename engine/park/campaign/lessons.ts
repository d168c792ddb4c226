import { Random } from '../../core/random.ts';
import { hasClearPath, pathBlockers, slideRange } from '../depot.ts';
import type { Candidate } from '../generator/candidate.ts';
import type { Board } from '../level.ts';
import { DIRECTIONS, type RideKind } from '../pieces.ts';
import { applyMove, startRun } from '../rules.ts';
import { clearsOf, playBot } from '../solver/bot.ts';
import { packPark } from '../solver/packed-park.ts';
import type { DepotRide, ParkState } from '../state.ts';

const PLAYS = 100;
/** How many more of those plays must end well without a mechanic, for the mechanic to matter. */
const MIN_EXTRA_CLEARS = 20;

/** What a level that introduces something asks of a candidate: that the new thing makes a difference there. */
export const LESSON_TESTS = {
  /** Every ride is free, all three kinds and four arrows are there, and no order of sends can lose it. */
  sending: ({ park: { state } }) =>
    state.depot.every((ride) => hasClearPath(state, ride)) &&
    new Set(state.depot.map(({ kind }) => kind)).size === 3 &&
    hasEveryArrow(state) &&
    alwaysClears(state),

  /** Guests of two colours are waiting, and the ride for the first stands in the way of the ride for the second. */
  blocking: ({ park: { state } }) =>
    hasEveryArrow(state) &&
    state.depot.some(
      (ride) =>
        isWaitedFor(state, ride) &&
        blockersOf(state, ride).some(({ color }) => color !== ride.color && color === state.plaza[0]?.color),
    ),

  /** The first guests' ride is behind one that nobody waits for yet, which has to hold a second bay. */
  bays: ({ park: { state }, minBays }) =>
    minBays === 2 &&
    hasEveryArrow(state) &&
    state.depot
      .filter((ride) => ride.color === state.plaza[0]?.color)
      .every((ride) => blockersOf(state, ride).some((each) => !isWaitedFor(state, each))),

  /** The very first move is a slide, and frees the ride for the first guests. */
  sliding: ({ park: { state }, moves: [first, second] }) =>
    first?.type === 'slide' &&
    state.depot.some(
      (ride) => second?.type === 'send' && ride.id === second.ride && ride.color === state.plaza[0]?.color,
    ),

  'carousel-and-mystery': (candidate) =>
    isBlockedInOneLane(candidate.park.state, 'carousel') &&
    isEasierAs(candidate, { rides: candidate.board.rides.map((ride) => ({ ...ride, mystery: false })) }),

  'obstacle-and-lock': (candidate) =>
    obstacleStopsSlide(candidate.park.state) &&
    isEasierAs(candidate, { rides: candidate.board.rides.map((ride) => ({ ...ride, maintenance: 0 })) }),

  'ferris-and-groups': (candidate) =>
    isBlockedInOneLane(candidate.park.state, 'ferris') &&
    isEasierAs(candidate, { queue: [...candidate.board.queue.replaceAll(' ', '')].join(' ') }),
} satisfies Record<string, (candidate: Candidate) => boolean>;

export type Lesson = keyof typeof LESSON_TESTS;

function hasEveryArrow({ depot }: ParkState): boolean {
  return DIRECTIONS.every((dir) => depot.some((ride) => ride.dir === dir));
}

function isWaitedFor({ plaza }: ParkState, ride: DepotRide): boolean {
  return plaza.some(({ color }) => color === ride.color);
}

function blockersOf(state: ParkState, ride: DepotRide): DepotRide[] {
  const { rides } = pathBlockers(state, ride);
  return state.depot.filter(({ id }) => rides.includes(id));
}

/** Whether a wide ride starts with just one of its two lanes blocked, which shows that it needs both. */
function isBlockedInOneLane(state: ParkState, kind: RideKind): boolean {
  return state.depot.some((ride) => {
    if (ride.kind !== kind || ride.mystery) return false;
    const [x, y] = ride.at;
    const second = ride.dir === 'up' || ride.dir === 'down' ? ([x + 1, y] as const) : ([x, y + 1] as const);
    const [a, b] = [ride.at, second].map((at) => hasClearPath(state, { ...ride, kind: 'teacup', at }));
    return a !== b;
  });
}

/** Nothing may point at an obstacle, so it only ever matters by stopping a slide. */
function obstacleStopsSlide(state: ParkState): boolean {
  const unobstructed = { depot: state.depot, board: { ...state.board, obstacles: [] } };
  return state.depot.some((ride) => {
    const [range, without] = [slideRange(state, ride), slideRange(unobstructed, ride)];
    return range.min !== without.min || range.max !== without.max;
  });
}

function alwaysClears(state: ParkState): boolean {
  return state.depot.every(({ id }) => {
    const step = applyMove(state, { type: 'send', ride: id });
    return step.ok && alwaysClears(step.value.state);
  });
}

/** Whether, with a mechanic taken out, the bot stays within some number of bays much more often. */
function isEasierAs({ board, park }: Candidate, change: Partial<Board>): boolean {
  const plain = playBot(packPark(startRun({ ...board, ...change }).state), PLAYS, new Random('lesson'));
  const real = playBot(park, PLAYS, new Random('lesson'));
  return real.clearsByPeak.some(
    (_, peak) => clearsOf(plain, peak) - clearsOf(real, peak) >= MIN_EXTRA_CLEARS,
  );
}
