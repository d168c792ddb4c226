import { Random } from '../../core/random.ts';
import { ok, present, type Result, refuse } from '../../core/result.ts';
import { count, type Tally } from '../../core/tally.ts';
import type { Board, Level, Ride } from '../level.ts';
import { formatMoves, type Move } from '../moves.ts';
import { startRun } from '../rules.ts';
import type { BotRecord } from '../solver/bot.ts';
import { chooseTarget } from '../solver/bot.ts';
import { type PackedPark, packPark } from '../solver/packed-park.ts';
import type { Budget } from '../solver/search.ts';
import { solve } from '../solver/solve.ts';
import { dealQueue } from './deal.ts';
import { fillDepot, placeObstacles } from './fill.ts';
import { countGaps, coveredCells, isOneWay } from './layout-gates.ts';
import { layRails } from './rails.ts';
import type { Recipe } from './recipe.ts';
import { blockersOf } from './spot.ts';
import { chooseColors, chooseLocks, chooseMysteries } from './traits.ts';

/** What can reject a candidate, in the order they are tried: the cheapest first. */
export const GATES = [
  'sparse',
  'one-way',
  'no-rail',
  'gaps',
  'too-free',
  'no-lock',
  'no-mystery',
  'no-group',
  'unsolvable',
  'out-of-budget',
] as const;
export type Gate = (typeof GATES)[number];

/** A board that has passed every gate. */
export interface Candidate {
  readonly seed: string;
  readonly board: Board;
  readonly park: PackedPark;
  readonly minBays: number;
  readonly moves: readonly Move[];
  /** What the proof took. */
  readonly spent: Budget;
}

const RIDE_IDS = 'abcdefghijklmnopqrstuvwxyz';
const MIN_RIDES = 2;

/**
 * The one board that a recipe and a seed make, or the gate that rejected it. Released daily parks depend on every
 * draw made here: see "Changing the generator" in docs/levels.md.
 */
export function makeCandidate(id: string, recipe: Recipe, seed: string): Result<Candidate, Gate> {
  const board = makeBoard(id, recipe, new Random(seed));
  if (!board.ok) return board;
  const park = packPark(startRun(board.value).state);
  const answer = solve(park, { maxPeak: recipe.open });
  if (answer.verdict !== 'solved') return refuse(answer.verdict);
  return ok({
    seed,
    board: board.value,
    park,
    minBays: answer.peak,
    moves: answer.moves,
    spent: answer.spent,
  });
}

/** A candidate as a level, with the target that the bot's record calls for. */
export function toLevel({ board, minBays, moves }: Candidate, record: BotRecord): Level {
  return {
    ...board,
    minBays,
    target: chooseTarget(board.bays, minBays, record),
    solution: formatMoves(moves),
  };
}

function makeBoard(id: string, recipe: Recipe, random: Random): Result<Board, Gate> {
  const { cols, rows, bays, plaza } = recipe;
  const obstacles = placeObstacles(recipe, random);
  const filled = fillDepot(recipe, obstacles, random);
  const isPacked = 100 * coveredCells(filled) >= recipe.minCoverPercent * cols * rows;
  if (!isPacked || filled.length < Math.max(MIN_RIDES, recipe.colors)) return refuse('sparse');
  if (isOneWay(filled)) return refuse('one-way');

  const { spots, rails } = layRails(recipe, filled, obstacles, random);
  if (countGaps(recipe, spots, obstacles) > recipe.maxGaps) return refuse('gaps');
  const blockers = blockersOf(spots);
  const blocksEarlierRide = (rail: number): boolean =>
    blockers.some((set, ride) => ride < rail && set & (1 << rail));
  if (rails.length < recipe.rails || (recipe.rails > 0 && !rails.some(blocksEarlierRide)))
    return refuse('no-rail');
  if (blockers.filter((set) => set === 0).length > recipe.maxFree) return refuse('too-free');

  const locks = chooseLocks(blockers, rails, recipe, random);
  if (locks.size < recipe.locks) return refuse('no-lock');
  const mysteries = chooseMysteries(blockers, [...rails, ...locks.keys()], recipe, random);
  if (mysteries.length < recipe.mysteries) return refuse('no-mystery');

  const colors = chooseColors(spots, recipe, random);
  const readingOrder = [...spots].sort((a, b) => a.area.y - b.area.y || a.area.x - b.area.x);
  const exitOrder = spots.map((spot, index) => {
    // Ids follow the reading order, because the exit order would give the answer away.
    const ride: { -readonly [Field in keyof Ride]: Ride[Field] } = {
      id: RIDE_IDS.charAt(readingOrder.indexOf(spot)),
      kind: spot.kind,
      color: present(colors[index]),
      at: [spot.area.x, spot.area.y],
      dir: spot.dir,
    };
    if (rails.includes(index)) ride.rail = true;
    if (mysteries.includes(index)) ride.mystery = true;
    if (locks.has(index)) ride.maintenance = locks.get(index);
    return ride;
  });

  const queue = dealQueue(exitOrder, recipe, random);
  if (recipe.groupPercent > 0 && !/\w\w/.test(queue)) return refuse('no-group');
  const rides = exitOrder.sort((a, b) => a.id.charCodeAt(0) - b.id.charCodeAt(0));
  return ok({ format: 1, game: 'park', id, cols, rows, bays, plaza, rides, obstacles, queue });
}

/**
 * The candidates that pass the gates, out of the seeds `name/1` to `name/seeds`, made as they are asked for. `name`
 * is also their id. Each rejection is counted in `tally`; counting the rest is left to the caller, who may have gates
 * of its own.
 */
export function* candidatesOf(
  name: string,
  recipe: Recipe,
  seeds: number,
  tally: Tally<Gate>,
): Generator<Candidate> {
  for (let number = 1; number <= seeds; number++) {
    const made = makeCandidate(name, recipe, `${name}/${number}`);
    if (made.ok) yield made.value;
    else count(tally, made.error);
  }
}
