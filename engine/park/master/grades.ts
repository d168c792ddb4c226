// What a Master board of each grade must be.
import { present } from '../../core/result.ts';
import type { Move } from '../moves.ts';
import { chanceOf, isWinning, type Outlook, sendsThatSeemSafe } from '../solver/outlook.ts';
import type { PackedPark } from '../solver/packed-park.ts';
import { idOf } from '../solver/route.ts';

export const MOST_RIDES = 11;
export const MOST_GUESTS = 75;
/** A run is the guests of one colour who stand together. With more runs, reading the queue becomes the puzzle. */
export const MOST_RUNS = 26;

export interface Demands {
  readonly grade: number;
  /** A player who looks this many sends ahead earns three stars at most this often. */
  readonly looksAhead: number;
  readonly winPercent: number;
  /** The fewest slides that empty the depot, whatever the queue, and the most of them that come in a row. */
  readonly slides: number;
  readonly slidesInARow: number;
  /** The fewest turns of the solution that bring a new trap. */
  readonly traps: number;
}

export const DEMANDS: readonly Demands[] = [
  { grade: 11, looksAhead: 3, winPercent: 25, slides: 1, slidesInARow: 1, traps: 2 },
  { grade: 12, looksAhead: 3, winPercent: 10, slides: 2, slidesInARow: 1, traps: 3 },
  { grade: 13, looksAhead: 4, winPercent: 10, slides: 3, slidesInARow: 2, traps: 3 },
  { grade: 14, looksAhead: 5, winPercent: 10, slides: 3, slidesInARow: 2, traps: 2 },
  { grade: 15, looksAhead: 5, winPercent: 4, slides: 4, slidesInARow: 2, traps: 2 },
];

export function demandsOf(grade: number): Demands {
  return present(
    DEMANDS.find((demands) => demands.grade === grade),
    `Master grade ${grade}`,
  );
}

export function isHardEnough(outlook: Outlook, { looksAhead, winPercent }: Demands): boolean {
  return 100 * chanceOf(outlook, looksAhead) <= winPercent;
}

/** A board that is hard enough for the next grade would make this one uneven. */
export function isTooHard(outlook: Outlook, { grade }: Demands): boolean {
  return DEMANDS.some((next) => next.grade > grade && isHardEnough(outlook, next));
}

/**
 * How many turns of a solution bring a new trap: a send that seems safe and loses. A ride that goes on tempting turn
 * after turn is one trick repeated, and counts once.
 */
export function countTraps(
  park: PackedPark,
  start: Outlook,
  moves: readonly Move[],
  looksAhead: number,
): number {
  let outlook = start;
  let known = 0;
  let turns = 0;
  for (const move of moves) {
    if (move.type !== 'send') continue;
    const before = known;
    for (const { ride, next } of sendsThatSeemSafe(outlook, looksAhead))
      if (!isWinning(next)) known |= 1 << ride;
    if (known !== before) turns++;
    outlook = present(outlook.sends.find(({ ride }) => idOf(park, ride) === move.ride)).next;
  }
  return turns;
}

/** Shunting one ride to and fro is one trick too. */
export function slidesSeveralRides(moves: readonly Move[]): boolean {
  return new Set(moves.flatMap((move) => (move.type === 'slide' ? [move.ride] : []))).size > 1;
}
