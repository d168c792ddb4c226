import type { Cell, Grid } from '../../core/cell.ts';
import { type Area, footprint, isInside, obstacleArea, overlaps } from '../geometry.ts';
import type { Board, Obstacle, Ride } from '../level.ts';
import { OBSTACLE_KINDS, type ObstacleKind } from '../pieces.ts';

export type Piece = Ride | Obstacle;

/** A ride's id, or an obstacle's index. */
export type PieceKey = string | number;

export function isRide(piece: Piece): piece is Ride {
  return 'dir' in piece;
}

export function isObstacleKind(kind: string): kind is ObstacleKind {
  return OBSTACLE_KINDS.some((each) => each === kind);
}

export function areaOf(piece: Piece): Area {
  return isRide(piece) ? footprint(piece) : obstacleArea(piece);
}

/** In the order they are drawn, so that of two that overlap the later is on top. */
export function piecesOf({ rides, obstacles = [] }: Board): [PieceKey, Piece][] {
  return [...rides.map((ride): [PieceKey, Piece] => [ride.id, ride]), ...obstacles.entries()];
}

export function pieceOf(board: Board, key: PieceKey | undefined): Piece | undefined {
  return piecesOf(board).find(([each]) => each === key)?.[1];
}

/** The piece on top at a cell. */
export function keyAt(board: Board, [x, y]: Cell): PieceKey | undefined {
  return piecesOf(board).findLast(([, piece]) => overlaps(areaOf(piece), { x, y, cols: 1, rows: 1 }))?.[0];
}

/** Whether a piece would stand inside the depot, clear of all others. */
export function hasRoom(board: Board, piece: Piece): boolean {
  const area = areaOf(piece);
  return isInside(area, board) && piecesOf(board).every(([, other]) => !overlaps(areaOf(other), area));
}

/** The piece moved the least that brings it inside, or to the top left edge if it is larger than the depot. */
export function pushedInside<Each extends Piece>(piece: Each, grid: Grid): Each {
  const { x, y, cols, rows } = areaOf(piece);
  const at: Cell = [Math.max(0, Math.min(x, grid.cols - cols)), Math.max(0, Math.min(y, grid.rows - rows))];
  return { ...piece, at };
}

export function withPiece(board: Board, piece: Piece): Board {
  if (isRide(piece)) return { ...board, rides: [...board.rides, piece] };
  return { ...board, obstacles: [...(board.obstacles ?? []), piece] };
}

export function withoutPiece(board: Board, key: PieceKey): Board {
  return {
    ...board,
    rides: board.rides.filter(({ id }) => id !== key),
    obstacles: board.obstacles?.filter((_, index) => index !== key),
  };
}

export function replacePiece(board: Board, key: PieceKey, piece: Piece): Board {
  if (isRide(piece)) return { ...board, rides: board.rides.map((each) => (each.id === key ? piece : each)) };
  return { ...board, obstacles: board.obstacles?.map((each, index) => (index === key ? piece : each)) };
}
