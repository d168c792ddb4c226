// Moves a few guests at a time, until a player who looks ahead seldom finds the way through.
import { countBits, nthBit } from '../../core/bits.ts';
import type { Random } from '../../core/random.ts';
import { ok, present, type Result, refuse } from '../../core/result.ts';
import { boardGuests } from '../boarding.ts';
import { dealQueue, type QueueRecipe } from '../generator/deal.ts';
import type { Board, Level, Ride } from '../level.ts';
import { formatMoves } from '../moves.ts';
import { formatQueue, type Group, parseQueue } from '../queue.ts';
import { startRun } from '../rules.ts';
import { Exits } from '../solver/exits.ts';
import { clearWithFewestSlides } from '../solver/fewest-slides.ts';
import { chanceOf, isWinning, type Outlook, outlookOf } from '../solver/outlook.ts';
import { type PackedPark, packColorCount, packPark } from '../solver/packed-park.ts';
import {
  countTraps,
  type Demands,
  isHardEnough,
  isTooHard,
  MOST_RUNS,
  slidesSeveralRides,
} from './grades.ts';

const STEPS = 6000;
/** A climb that has gained nothing for this long seldom does. */
const PATIENCE = 400;
/** Now and then the climb accepts a queue up to five times as easy as its best, to get off a small hill. */
const SETBACK = { percent: 20, most: 5 };
const LONGEST_MOVED = 5;

export type QueueGate = 'too-easy' | 'spare-bay' | 'long-queue' | 'one-trick';

/** A level on this depot that needs `recipe.open` bays, or the furthest gate that the climb came to. */
export function climbQueue(
  board: Board,
  recipe: QueueRecipe,
  demands: Demands,
  random: Random,
): Result<Level, QueueGate> {
  const target = recipe.open;
  const first = packPark(startRun(board).state);
  const exits = new Exits(first.depot);
  const deal = (): Group[] => parseQueue(dealQueue(anyExitOrder(board, exits, random), recipe, random));

  let best: { readonly groups: Group[]; readonly ease: number } | undefined;
  let lowest = Infinity;
  let gate: QueueGate = 'too-easy';
  for (let step = 0, lastGain = 0; step < STEPS && step < lastGain + PATIENCE; step++) {
    const groups = best ? withGuestsMoved(best.groups, random) : deal();
    const extraRuns = Math.max(0, countRuns(groups) - MOST_RUNS);
    if (best && extraRuns > Math.max(0, countRuns(best.groups) - MOST_RUNS)) continue;
    const park = withQueue(first, groups);
    const outlook = outlookOf(park, target, exits);
    if (!isWinning(outlook)) continue;
    const ease = easeOf(outlook, demands) * (1 + extraRuns);
    if (best && ease > best.ease && (ease > lowest * SETBACK.most || !random.chance(SETBACK.percent)))
      continue;
    const isHard = isHardEnough(outlook, demands);
    if (isHard && isTooHard(outlook, demands)) continue;
    const isChanged = ease !== best?.ease;
    if (ease < lowest) [lowest, lastGain] = [ease, step];
    best = { groups, ease };

    if (!isHard) continue;
    if (outlook.fewestBays < target) gate = 'spare-bay';
    else if (extraRuns > 0) gate = 'long-queue';
    else if (isChanged) {
      const moves = clearWithFewestSlides(park, outlook);
      if (slidesSeveralRides(moves) && countTraps(park, outlook, moves, demands.looksAhead) >= demands.traps)
        return ok({
          ...board,
          queue: formatQueue(groups),
          minBays: target,
          target,
          solution: formatMoves(moves),
        });
      gate = 'one-trick';
    }
  }
  return refuse(gate);
}

/** The chance that counts is flat until a trap is deep enough. Shorter sight shows the climb a trap that is growing. */
function easeOf(outlook: Outlook, { looksAhead }: Demands): number {
  const chance = chanceOf(outlook, looksAhead);
  return chance * chance * chanceOf(outlook, looksAhead - 1) * chanceOf(outlook, looksAhead - 2);
}

function anyExitOrder({ rides }: Board, exits: Exits, random: Random): Ride[] {
  let remains = (1 << rides.length) - 1;
  return rides.map(() => {
    const free = exits.of(remains);
    const ride = nthBit(free, random.below(countBits(free)));
    remains &= ~(1 << ride);
    return present(rides[ride]);
  });
}

/** Takes a group, with some of its colour behind it, to another place where the colour changes. */
function withGuestsMoved(groups: readonly Group[], random: Random): Group[] {
  const from = random.below(groups.length);
  const most = 1 + random.below(LONGEST_MOVED);
  let length = 1;
  while (length < most && groups[from + length]?.color === groups[from]?.color) length++;
  const rest = [...groups];
  const moved = rest.splice(from, length);
  let to = random.below(rest.length + 1);
  while (to < rest.length && rest[to]?.color === rest[to - 1]?.color) to++;
  rest.splice(to, 0, ...moved);
  return rest;
}

function countRuns(groups: readonly Group[]): number {
  return groups.filter(({ color }, index) => color !== groups[index - 1]?.color).length;
}

/** Keeps the packed depot, which costs more to make than a queue does to measure. */
function withQueue(park: PackedPark, queue: readonly Group[]): PackedPark {
  const { state } = boardGuests({ ...park.state, plaza: [], queue });
  return { ...park, state, queue: state.queue.map(({ color, size }) => packColorCount(color, size)) };
}
