import { isInside } from '../../../engine/park/geometry.ts';
import type { Cell } from '../../../engine/park/level.ts';
import type { Direction } from '../../../engine/park/pieces.ts';
import { keyAt, type PieceKey, pieceOf, pushedInside } from '../../../engine/park/workshop/piece.ts';
import { type Brush, pieceFor } from '../../../engine/park/workshop/placing.ts';
import { inCells } from '../kit/cell-grid.tsx';
import { followDrag, type Point } from '../kit/drag.ts';
import type { Bench } from './bench.ts';

/** A piece is only thrown away from this far outside the depot, so that pushing it against the edge is safe. */
const LEAVING_MARGIN_PX = 44;

/** A drag that starts on a piece moves it, and one that starts on an empty cell draws a new ride along it. */
export function pressCell(bench: Bench, cell: Cell, press: PointerEvent): void {
  const key = keyAt(bench.board, cell);
  if (key === undefined) drawRide(bench, cell, press);
  else carryPiece(bench, key, press);
}

function carryPiece(bench: Bench, key: PieceKey, press: PointerEvent): void {
  const [grid, piece] = [bench.grid.current, pieceOf(bench.board, key)];
  if (!grid || !piece) return;
  const from = inCells(grid, bench.board, { x: press.clientX, y: press.clientY });
  followDrag(press, {
    onMove(point) {
      const to = inCells(grid, bench.board, point);
      const at: Cell = [piece.at[0] + Math.round(to.x - from.x), piece.at[1] + Math.round(to.y - from.y)];
      const { left, top, right, bottom } = grid.getBoundingClientRect();
      const outside = Math.max(left - point.x, top - point.y, point.x - right, point.y - bottom);
      const isLeaving = outside > LEAVING_MARGIN_PX;
      bench.showGhost({ key, piece: pushedInside({ ...piece, at }, bench.board), isLeaving });
    },
    onEnd(dropped) {
      const ghost = bench.ghost.value;
      bench.showGhost(undefined);
      if (!dropped || !ghost) return;
      if (ghost.isLeaving) bench.remove(key);
      else bench.move(key, ghost.piece.at);
    },
  });
}

function drawRide(bench: Bench, cell: Cell, press: PointerEvent): void {
  let dir: Direction | undefined;
  followDrag(press, {
    onMove({ x, y }) {
      const [dx, dy] = [x - press.clientX, y - press.clientY];
      if (Math.abs(dx) > Math.abs(dy)) dir = dx > 0 ? 'right' : 'left';
      else dir = dy > 0 ? 'down' : 'up';
      preview(bench, cell, dir);
    },
    onEnd(dropped) {
      bench.showGhost(undefined);
      if (dropped) bench.place(cell, dir);
    },
  });
}

/** Carries a toy from the tray. `onCarry` is told where it is while no ghost in the depot shows it. */
export function pressToy(
  bench: Bench,
  kind: Brush['kind'],
  press: PointerEvent,
  onCarry: (point: Point | undefined) => void,
): void {
  let cell: Cell | undefined;
  followDrag(press, {
    onMove(point) {
      if (bench.brush.value.kind !== kind || bench.selected) bench.pickToy(kind);
      const under = cellUnder(bench, point);
      if (under?.join() !== cell?.join()) preview(bench, under);
      cell = under;
      onCarry(bench.ghost.value ? undefined : point);
    },
    onEnd(dropped) {
      bench.showGhost(undefined);
      onCarry(undefined);
      if (dropped && cell) bench.place(cell);
    },
  });
}

function cellUnder({ grid, board }: Bench, point: Point): Cell | undefined {
  if (!grid.current) return undefined;
  const under = inCells(grid.current, board, point);
  const [x, y] = [Math.floor(under.x), Math.floor(under.y)];
  return isInside({ x, y, cols: 1, rows: 1 }, board) ? [x, y] : undefined;
}

function preview(bench: Bench, cell: Cell | undefined, dir?: Direction): void {
  const piece = cell && pieceFor(bench.board, bench.brush.value, cell, dir);
  bench.showGhost(piece?.ok ? { piece: piece.value } : undefined);
}
