import type { Cell, Grid } from '../../core/cell.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { type Board, LIMITS, type Ride } from '../level.ts';
import { type PieceKey, pieceOf, pushedInside, replacePiece } from './piece.ts';

/** A piece may be dropped on top of others: in a full depot, that is the only way to swap two. */
export function moved(board: Board, key: PieceKey, at: Cell): Board {
  const piece = pieceOf(board, key);
  return piece ? replacePiece(board, key, pushedInside({ ...piece, at }, board)) : board;
}

/** Nothing is dropped when the depot shrinks: what stood outside is pushed in, on top of others if it must be. */
export function resized(board: Board, grid: Grid): Board {
  return {
    ...board,
    cols: grid.cols,
    rows: grid.rows,
    rides: board.rides.map((ride) => pushedInside(ride, grid)),
    obstacles: board.obstacles?.map((obstacle) => pushedInside(obstacle, grid)),
  };
}

/** A rail ride is never locked, so putting it on a rail takes its lock off. */
export function toggleRail(board: Board, ride: Ride): Result<Ride, 'too-many-rails'> {
  if (ride.rail) return ok({ ...ride, rail: undefined });
  if (board.rides.filter(({ rail }) => rail).length >= LIMITS.rails) return refuse('too-many-rails');
  return ok({ ...ride, rail: true, maintenance: undefined });
}

export function toggleMystery(ride: Ride): Ride {
  return { ...ride, mystery: ride.mystery ? undefined : true };
}

export const LONGEST_LOCK = LIMITS.rides - 1;

/** Locks a ride until this many others have departed, which takes it off its rail; 0 unlocks it. */
export function lockedFor(ride: Ride, departures: number): Ride {
  if (departures <= 0) return { ...ride, maintenance: undefined };
  return { ...ride, maintenance: Math.min(departures, LONGEST_LOCK), rail: undefined };
}
