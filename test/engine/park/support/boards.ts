import fc from 'fast-check';
import { Random } from '../../../../engine/core/random.ts';
import { footprint, isInside, obstacleArea, overlaps } from '../../../../engine/park/geometry.ts';
import type { Board, Obstacle, Ride } from '../../../../engine/park/level.ts';
import type { Move } from '../../../../engine/park/moves.ts';
import { COLORS, type Color, DIRECTIONS, RIDE_SIZES } from '../../../../engine/park/pieces.ts';
import { formatQueue } from '../../../../engine/park/queue.ts';
import { applyMove, startRun } from '../../../../engine/park/rules.ts';
import type { ParkState } from '../../../../engine/park/state.ts';

const IDS = 'abcdefghijklmnopqrstuvwxyz';
const KINDS = ['teacup', 'teacup', 'teacup', 'viking', 'viking', 'coaster', 'carousel', 'ferris'] as const;

/** Checks a property of things made from a seeded generator, on the same seeds every time. */
export function forSeeds(runs: number, property: (random: Random) => void) {
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => property(new Random(String(seed)))),
    { seed: 2026, numRuns: runs },
  );
}

export function unwrap<Value>(result: { ok: true; value: Value } | { ok: false; error: unknown }) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

/** A valid board that owes nothing to the generator: pieces dropped anywhere, so many are jammed or unsolvable. */
export function randomBoard(random: Random, maxRides = 5, maxSide = 6): Board {
  const grid = { cols: 4 + random.below(maxSide - 3), rows: 4 + random.below(maxSide - 3) };
  const cell = () => [random.below(grid.cols), random.below(grid.rows)] as const;
  const obstacles: Obstacle[] = random.chance(25) ? [{ kind: 'fountain', at: cell() }] : [];
  const taken = obstacles.map(obstacleArea);
  const colors = random.shuffled(COLORS).slice(0, 2 + random.below(3));
  const rides: Ride[] = [];

  for (let tries = 0; rides.length < maxRides && (tries < 8 * maxRides || rides.length === 0); tries++) {
    const placement = { kind: random.pick(KINDS), at: cell(), dir: random.pick(DIRECTIONS) };
    const area = footprint(placement);
    if (!isInside(area, grid) || taken.some((other) => overlaps(other, area))) continue;
    taken.push(area);
    const rail = rides.filter((ride) => ride.rail).length < 3 && random.chance(40);
    const maintenance = !rail && random.chance(15) ? 1 + random.below(2) : 0;
    rides.push({
      id: IDS.charAt(rides.length),
      color: random.pick(colors),
      ...placement,
      rail,
      mystery: random.chance(25),
      maintenance,
    });
  }

  const groups: { color: Color; size: number; place: number }[] = [];
  const spread = 1 + random.below(30);
  for (const [index, { color, kind }] of random.shuffled(rides).entries()) {
    for (let seats = RIDE_SIZES[kind].seats; seats > 0; ) {
      const size = Math.min(seats, random.chance(30) ? 2 + random.below(2) : 1);
      groups.push({ color, size, place: 10 * index + random.below(spread) });
      seats -= size;
    }
  }
  const queue = formatQueue(groups.sort((a, b) => a.place - b.place));
  return {
    format: 1,
    game: 'park',
    id: 'random',
    ...grid,
    bays: 2 + random.below(4),
    plaza: 3 + random.below(10),
    rides,
    obstacles,
    queue,
  };
}

/** Any move at all, mostly an illegal one. */
export function randomMove({ board }: ParkState, random: Random, boosterPercent: number): Move {
  const ride = random.pick(board.rides).id;
  if (random.chance(boosterPercent)) {
    return random.pick<Move>([
      { type: 'crane', ride },
      { type: 'bay' },
      { type: 'paint', ride },
      { type: 'paint', ride },
    ]);
  }
  return random.chance(60)
    ? { type: 'send', ride }
    : { type: 'slide', ride, distance: random.pick([-2, -1, 1, 2]) };
}

/** The legal moves among some random ones, and the position after each number of them. */
export function randomRun(board: Board, random: Random, tries: number, boosterPercent: number) {
  let { state } = startRun(board);
  const states = [state];
  const moves: Move[] = [];
  for (let tried = 0; tried < tries; tried++) {
    const move = randomMove(state, random, boosterPercent);
    const step = applyMove(state, move);
    if (!step.ok) continue;
    state = step.value.state;
    states.push(state);
    moves.push(move);
  }
  return { moves, states, state };
}

export function play(start: ParkState, moves: readonly Move[]) {
  return moves.reduce((state, move) => unwrap(applyMove(state, move)).state, start);
}
