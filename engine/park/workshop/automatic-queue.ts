import { Random } from '../../core/random.ts';
import { present } from '../../core/result.ts';
import { dealQueue, type QueueRecipe } from '../generator/deal.ts';
import type { Board } from '../level.ts';
import { startRun } from '../rules.ts';
import { packPark } from '../solver/packed-park.ts';
import { Position } from '../solver/position.ts';
import { exitOrder, isLaidOut } from './exit-order.ts';
import type { Dealing } from './sketch.ts';

const DEALS_TRIED = 12;

/**
 * A queue that fills exactly a board's seats, and that clears it if all its rides can leave. No search is needed: each
 * deal is tested by sending the rides in the order that it was dealt for. The fallback deals to one ride at a time,
 * which always passes that test.
 */
export function automaticQueue(board: Board, dealing: Dealing): string {
  const random = new Random(`deal/${dealing.seed}`);
  const leaving = isLaidOut(board) ? exitOrder(board, random) : [];
  const order = [...new Set([...leaving, ...board.rides.keys()])];
  const rides = order.map((index) => present(board.rides[index]));
  const recipe: QueueRecipe = { ...dealing, open: Math.min(dealing.open, board.bays) };
  if (leaving.length < order.length || order.length === 0) return dealQueue(rides, recipe, random);

  for (let deal = 0; deal < DEALS_TRIED; deal++) {
    const queue = dealQueue(rides, recipe, random);
    if (clearsInOrder({ ...board, queue }, order)) return queue;
  }
  return dealQueue(rides, { ...recipe, open: 1 }, random);
}

function clearsInOrder(board: Board, order: readonly number[]): boolean {
  const park = packPark(startRun(board).state);
  let position = Position.startOf(park);
  for (const ride of order) {
    if (position.parkedCount === board.bays || !(position.unlocked & (1 << ride))) return false;
    const next = new Position(park);
    next.send(position, ride);
    position = next;
  }
  return position.isCleared;
}
