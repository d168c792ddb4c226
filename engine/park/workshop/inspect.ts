import type { Finding } from '../../level-files/finding.ts';
import { allAhead, blockersOf } from '../generator/spot.ts';
import { footprint, obstacleArea, overlaps, pathOf } from '../geometry.ts';
import type { Board, Ride } from '../level.ts';
import { checkBounds, checkOverlaps, checkSeats } from '../level-checks.ts';
import type { ParkProblem } from '../level-findings.ts';
import { startRun } from '../rules.ts';
import { exitOrder } from './exit-order.ts';

/** Why a ride can never leave: an obstacle ahead, a lock that too few rides can open, or rides that block each other. */
type Jam = 'obstacle' | 'lock' | 'ring';

/** The reader's problems, and what only an author needs to be told. */
export type SketchProblem =
  | ParkProblem
  | { readonly code: 'no-rides' }
  | { readonly code: 'jammed'; readonly ride: string; readonly cause: Jam }
  | { readonly code: 'mystery-shown'; readonly ride: string };

export type SketchFinding = Finding<SketchProblem>;

/** Advice does not keep a level from being proven. */
export function isAdvice({ code }: SketchProblem): boolean {
  return code === 'mystery-shown';
}

/** All that can be said of a sketch's board without a search, so it is quick enough to follow every edit. */
export function inspect(board: Board): SketchFinding[] {
  if (board.rides.length === 0) return [{ code: 'no-rides', field: 'rides' }];
  const misplaced = [...checkBounds(board), ...checkOverlaps(board)];
  if (misplaced.length > 0) return [...misplaced, ...checkSeats(board)];
  return [...findJams(board), ...checkSeats(board), ...findShownMysteries(board)];
}

/** Reports the rides that cause a jam, and not those that are only stuck behind them. */
function findJams(board: Board): SketchFinding[] {
  const leaving = exitOrder(board);
  const stuck = board.rides.filter((_, index) => !leaving.includes(index));
  const blockers = blockersOf(
    stuck.map((ride) => ({ ...ride, area: footprint(ride), path: pathOf(ride, board) })),
  );
  const causeOf = (ride: Ride, index: number): Jam | undefined => {
    const path = pathOf(ride, board);
    if (board.obstacles?.some((obstacle) => overlaps(obstacleArea(obstacle), path))) return 'obstacle';
    if (allAhead(blockers, index) & (1 << index)) return 'ring';
    // With nothing stuck ahead of it, only its lock can hold it.
    return blockers[index] === 0 ? 'lock' : undefined;
  };
  return stuck.flatMap((ride, index): SketchFinding[] => {
    const cause = causeOf(ride, index);
    return cause ? [{ code: 'jammed', ride: ride.id, cause, ...placeOf(board, ride) }] : [];
  });
}

function findShownMysteries(board: Board): SketchFinding[] {
  return startRun(board)
    .state.depot.filter(({ mystery, hidden }) => mystery && !hidden)
    .map((ride) => ({ code: 'mystery-shown', ride: ride.id, ...placeOf(board, ride) }));
}

function placeOf({ rides }: Board, { id, at }: Ride) {
  return { field: `rides[${rides.findIndex((ride) => ride.id === id)}]`, cell: at };
}
