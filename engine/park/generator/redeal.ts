import { bitsWhere, countBits, nthBit } from '../../core/bits.ts';
import { Random } from '../../core/random.ts';
import { ok, present, type Result, refuse } from '../../core/result.ts';
import type { Board, Ride } from '../level.ts';
import { Exits } from '../solver/exits.ts';
import { PackedDepot } from '../solver/packed-depot.ts';
import { solveBoard } from '../solver/solve.ts';
import { dealQueue, type QueueRecipe } from './deal.ts';

export type DealRefusal =
  /** These rides can never leave, whatever the queue. */
  { readonly code: 'jammed'; readonly rides: readonly string[] } | { readonly code: 'out-of-budget' };

const TRIES = 8;

/**
 * A proven queue for a depot that was laid out by hand, and that is within bounds and free of overlaps. Its own queue
 * is ignored. Each seed gives another.
 */
export function dealQueueFor(board: Board, recipe: QueueRecipe, seed: string): Result<string, DealRefusal> {
  const random = new Random(seed);
  const order = exitOrder(board, random);
  const jammed = board.rides.filter((ride) => !order.includes(ride));
  if (jammed.length > 0) return refuse({ code: 'jammed', rides: jammed.map(({ id }) => id) });

  const deal = (open: number): string => dealQueue(order, { ...recipe, open }, random);
  for (let tries = 0; tries < TRIES; tries++) {
    const queue = deal(Math.min(recipe.open, board.bays));
    const { verdict } = solveBoard({ ...board, queue });
    if (verdict === 'solved') return ok(queue);
    if (verdict === 'out-of-budget') break;
  }
  // Filling one ride at a time is dull, but never unsolvable.
  const queue = deal(1);
  if (solveBoard({ ...board, queue }).verdict === 'solved') return ok(queue);
  return refuse({ code: 'out-of-budget' });
}

/** A random order in which rides can leave, as far as any can. Leaving never hinders another, so none is a dead end. */
function exitOrder(board: Board, random: Random): Ride[] {
  const { rides } = board;
  const exits = new Exits(
    new PackedDepot({ board, depot: rides.map((ride) => ({ ...ride, hidden: false })) }, true),
  );
  const order: Ride[] = [];
  for (let remains = (1 << rides.length) - 1; ; ) {
    const ready = exits.of(remains) & bitsWhere(rides, ({ maintenance = 0 }) => maintenance <= order.length);
    if (ready === 0) return order;
    const next = nthBit(ready, random.below(countBits(ready)));
    order.push(present(rides[next]));
    remains &= ~(1 << next);
  }
}
