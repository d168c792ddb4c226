import type { Cell } from '../../core/cell.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { cellsOf, footprint, isHorizontal, pathOf } from '../geometry.ts';
import { type Board, LIMITS, type Ride } from '../level.ts';
import { type Color, DIRECTIONS, type Direction, type ObstacleKind, type RideKind } from '../pieces.ts';
import { exitOrder, isLaidOut } from './exit-order.ts';
import { hasRoom, isObstacleKind, type Piece, withoutPiece, withPiece } from './piece.ts';

/** What the next tap on an empty cell puts there. */
export interface Brush {
  readonly kind: RideKind | ObstacleKind;
  readonly color: Color;
}

export type PlacingRefusal = 'no-room' | 'too-many-rides';

const RIDE_IDS = [...'abcdefghijklmnopqrstuvwxyz'].slice(0, LIMITS.rides);
const CLOCKWISE: readonly Direction[] = ['up', 'right', 'down', 'left'];

/**
 * The piece that a brush makes at a cell, in free room. With `dir`, a ride points that way and starts from the cell
 * as nearly as it can. Without, it takes the place nearest the cell that jams nothing, and faces the nearer edge.
 */
export function pieceFor(
  board: Board,
  brush: Brush,
  cell: Cell,
  dir?: Direction,
): Result<Piece, PlacingRefusal> {
  const { kind, color } = brush;
  if (isObstacleKind(kind)) {
    const obstacle = { kind, at: cell };
    const hasPlace = hasRoom(board, obstacle) && (board.obstacles?.length ?? 0) < LIMITS.side ** 2;
    return hasPlace ? ok(obstacle) : refuse('no-room');
  }
  const id = RIDE_IDS.find((letter) => board.rides.every((ride) => ride.id !== letter));
  if (id === undefined) return refuse('too-many-rides');

  const places = (dir ? [dir] : DIRECTIONS)
    .flatMap((each) => covering({ id, kind, color, at: cell, dir: each }, cell))
    .filter((ride) => hasRoom(board, ride));
  const ranked = dir
    ? places.sort((a, b) => pathLength(a, board) - pathLength(b, board))
    : places.sort(
        (a, b) => offCenter(a, cell) - offCenter(b, cell) || pathLength(a, board) - pathLength(b, board),
      );
  const chosen = (dir ? undefined : firstWithoutJam(board, ranked)) ?? ranked[0];
  return chosen ? ok(chosen) : refuse('no-room');
}

/**
 * A ride turned clockwise about its middle, to the next heading that has room on a cell it covers now. Half a turn
 * keeps the same cells, so there always is one.
 */
export function turned(board: Board, ride: Ride): Ride {
  const others = withoutPiece(board, ride.id);
  const heading = (quarters: number): Direction =>
    CLOCKWISE[(CLOCKWISE.indexOf(ride.dir) + quarters) % CLOCKWISE.length] ?? ride.dir;
  const [x, y] = centerOf(ride);
  // A middle between two cells is rounded towards the old corner, so that four turns end where they began.
  const drift = (place: Ride): number =>
    4 * offCenter(place, [x, y]) + Math.abs(place.at[0] - ride.at[0]) + Math.abs(place.at[1] - ride.at[1]);
  const [nearest] = cellsOf(footprint(ride))
    .flatMap((cell) => covering({ ...ride, dir: heading(1) }, cell))
    .filter((place) => hasRoom(others, place))
    .sort((a, b) => drift(a) - drift(b));
  return nearest ?? { ...ride, dir: heading(2) };
}

/** Every place of a ride that covers a cell. */
function covering(ride: Ride, [x, y]: Cell): Ride[] {
  return cellsOf(footprint({ ...ride, at: [0, 0] })).map(([dx, dy]) => ({ ...ride, at: [x - dx, y - dy] }));
}

function centerOf(ride: Ride): Cell {
  const { x, y, cols, rows } = footprint(ride);
  return [x + (cols - 1) / 2, y + (rows - 1) / 2];
}

function offCenter(ride: Ride, [x, y]: Cell): number {
  const center = centerOf(ride);
  return Math.abs(center[0] - x) + Math.abs(center[1] - y);
}

function pathLength(ride: Ride, board: Board): number {
  const { cols, rows } = pathOf(ride, board);
  return isHorizontal(ride.dir) ? cols : rows;
}

function firstWithoutJam(board: Board, places: readonly Ride[]): Ride | undefined {
  if (!isLaidOut(board)) return undefined;
  const leaving = exitOrder(board).length;
  return places.find((ride) => exitOrder(withPiece(board, ride)).length > leaving);
}
