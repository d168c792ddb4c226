import { Random } from '../../core/random.ts';
import { hasClearPath, pathBlockers, slideRange } from '../depot.ts';
import type { Candidate } from '../generator/candidate.ts';
import type { Board } from '../level.ts';
import { DIRECTIONS, type RideKind } from '../pieces.ts';
import { startRun } from '../rules.ts';
import { clearsOf, playBot } from '../solver/bot.ts';
import { packPark } from '../solver/packed-park.ts';
import { solveBoard } from '../solver/solve.ts';
import type { DepotRide, ParkState } from '../state.ts';

const PLAYS = 200;
/** How many more of those plays the bot must clear without a mechanic for the mechanic to matter. */
const TELLING_CLEARS = 12;

/** What a level that introduces something asks of a candidate: that the new thing makes a difference there. */
export const LESSON_TESTS = {
  /** Every ride is free, all three kinds and four arrows are there, and a short ride is first, so it cannot be lost. */
  sending: ({ park: { state } }) =>
    state.depot.every((ride) => hasClearPath(state, ride)) &&
    new Set(state.depot.map(({ kind }) => kind)).size === 3 &&
    hasEveryArrow(state) &&
    state.depot.some((ride) => ride.color === state.plaza[0]?.color && ride.kind === 'teacup'),

  /** Guests of two colours are waiting, and the ride for the first stands in the way of the ride for the second. */
  blocking: ({ park: { state } }) =>
    hasEveryArrow(state) &&
    state.depot.some(
      (ride) => isWaitedFor(state, ride) && blockersOf(state, ride).some((each) => isWaitedFor(state, each)),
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

  'carousel-and-mystery': ({ park: { state }, board }) =>
    isCaughtByOneLane(state, 'carousel') &&
    isEasier({ ...board, rides: board.rides.map((ride) => ({ ...ride, mystery: false })) }, board),

  /** Nothing may point at an obstacle, so it only ever matters by stopping a slide. */
  'obstacle-and-lock': ({ park: { state }, board, minBays }) =>
    state.depot.some((ride) => {
      const { min, max } = slideRange(state, ride);
      const open = slideRange({ ...state, board: { ...board, obstacles: [] } }, ride);
      return max > min && open.max - open.min > max - min;
    }) &&
    needsFewerBays({ ...board, rides: board.rides.map((ride) => ({ ...ride, maintenance: 0 })) }, minBays),

  'ferris-and-groups': ({ park: { state }, board, minBays }) =>
    isCaughtByOneLane(state, 'ferris') &&
    needsFewerBays({ ...board, queue: [...board.queue.replaceAll(' ', '')].join(' ') }, minBays),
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
function isCaughtByOneLane(state: ParkState, kind: RideKind): boolean {
  return state.depot.some((ride) => {
    if (ride.kind !== kind || ride.mystery) return false;
    const [x, y] = ride.at;
    const second = ride.dir === 'up' || ride.dir === 'down' ? ([x + 1, y] as const) : ([x, y + 1] as const);
    const [a, b] = [ride.at, second].map((at) => hasClearPath(state, { ...ride, kind: 'teacup', at }));
    return a !== b;
  });
}

function needsFewerBays(board: Board, minBays: number): boolean {
  return solveBoard(board, { maxPeak: minBays - 1 }).verdict === 'solved';
}

function isEasier(plain: Board, board: Board): boolean {
  const clears = (each: Board): number =>
    clearsOf(playBot(packPark(startRun(each).state), PLAYS, new Random('lesson')));
  return clears(plain) - clears(board) >= TELLING_CLEARS;
}
