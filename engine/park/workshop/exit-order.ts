import { bitsWhere, countBits, nthBit } from '../../core/bits.ts';
import { Random } from '../../core/random.ts';
import type { Board } from '../level.ts';
import { checkBounds, checkOverlaps } from '../level-checks.ts';
import { startRun } from '../rules.ts';
import { Exits } from '../solver/exits.ts';
import { packPark } from '../solver/packed-park.ts';

/** Whether every piece stands inside the depot on cells of its own, which the rules take for granted. */
export function isLaidOut(board: Board): boolean {
  return checkBounds(board).length === 0 && checkOverlaps(board).length === 0;
}

/**
 * The indices of the rides of a laid-out board, in a random order in which they can leave one at a time. A ride's
 * leaving only frees cells and opens locks, so no choice is ever wrong, and a ride that is missing can never leave.
 */
export function exitOrder(board: Board, random = new Random('exit')): number[] {
  const exits = new Exits(packPark(startRun({ ...board, queue: '' }).state).depot);
  const order: number[] = [];
  let remains = (1 << board.rides.length) - 1;
  for (;;) {
    const ready =
      exits.of(remains) & bitsWhere(board.rides, ({ maintenance = 0 }) => maintenance <= order.length);
    if (ready === 0) return order;
    const ride = nthBit(ready, random.below(countBits(ready)));
    order.push(ride);
    remains &= ~(1 << ride);
  }
}
