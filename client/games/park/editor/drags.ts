import type { Cell } from '../../../../engine/core/cell.ts';
import { isInside } from '../../../../engine/park/geometry.ts';
import type { Direction } from '../../../../engine/park/pieces.ts';
import { keyAt, type PieceKey, pieceOf, pushedInside } from '../../../../engine/park/workshop/piece.ts';
import { type Brush, pieceFor } from '../../../../engine/park/workshop/placing.ts';
import { inCells } from '../../../editor/cell-grid.tsx';
import { followDrag, type Point } from '../../../editor/drag.ts';
import type { EditorState } from './editor-state.ts';

/** A piece is only thrown away from this far outside the depot, so that pushing it against the edge is safe. */
const LEAVING_MARGIN_PX = 44;

/** A drag that starts on a piece moves it, and one that starts on an empty cell draws a new ride along it. */
export function pressCell(editor: EditorState, cell: Cell, press: PointerEvent): void {
  const key = keyAt(editor.board, cell);
  if (key === undefined) drawRide(editor, cell, press);
  else carryPiece(editor, key, press);
}

function carryPiece(editor: EditorState, key: PieceKey, press: PointerEvent): void {
  const [grid, piece] = [editor.grid.current, pieceOf(editor.board, key)];
  if (!grid || !piece) return;
  const from = inCells(grid, editor.board, { x: press.clientX, y: press.clientY });
  followDrag(press, {
    onMove(point) {
      const to = inCells(grid, editor.board, point);
      const at: Cell = [piece.at[0] + Math.round(to.x - from.x), piece.at[1] + Math.round(to.y - from.y)];
      const { left, top, right, bottom } = grid.getBoundingClientRect();
      const outside = Math.max(left - point.x, top - point.y, point.x - right, point.y - bottom);
      const isLeaving = outside > LEAVING_MARGIN_PX;
      editor.showGhost({ key, piece: pushedInside({ ...piece, at }, editor.board), isLeaving });
    },
    onEnd(dropped) {
      const ghost = editor.ghost.value;
      editor.showGhost(undefined);
      if (!dropped || !ghost) return;
      if (ghost.isLeaving) editor.remove(key);
      else editor.move(key, ghost.piece.at);
    },
  });
}

function drawRide(editor: EditorState, cell: Cell, press: PointerEvent): void {
  let dir: Direction | undefined;
  followDrag(press, {
    onMove({ x, y }) {
      const [dx, dy] = [x - press.clientX, y - press.clientY];
      if (Math.abs(dx) > Math.abs(dy)) dir = dx > 0 ? 'right' : 'left';
      else dir = dy > 0 ? 'down' : 'up';
      preview(editor, cell, dir);
    },
    onEnd(dropped) {
      editor.showGhost(undefined);
      if (dropped) editor.place(cell, dir);
    },
  });
}

/** Carries a toy from the tray. `onCarry` is told where it is while no ghost in the depot shows it. */
export function pressToy(
  editor: EditorState,
  kind: Brush['kind'],
  press: PointerEvent,
  onCarry: (point: Point | undefined) => void,
): void {
  let cell: Cell | undefined;
  followDrag(press, {
    onMove(point) {
      if (editor.brush.value.kind !== kind || editor.selected) editor.pickToy(kind);
      const under = cellUnder(editor, point);
      if (under?.join() !== cell?.join()) preview(editor, under);
      cell = under;
      onCarry(editor.ghost.value ? undefined : point);
    },
    onEnd(dropped) {
      editor.showGhost(undefined);
      onCarry(undefined);
      if (dropped && cell) editor.place(cell);
    },
  });
}

function cellUnder({ grid, board }: EditorState, point: Point): Cell | undefined {
  if (!grid.current) return undefined;
  const under = inCells(grid.current, board, point);
  const [x, y] = [Math.floor(under.x), Math.floor(under.y)];
  return isInside({ x, y, cols: 1, rows: 1 }, board) ? [x, y] : undefined;
}

function preview(editor: EditorState, cell: Cell | undefined, dir?: Direction): void {
  const piece = cell && pieceFor(editor.board, editor.brush.value, cell, dir);
  editor.showGhost(piece?.ok ? { piece: piece.value } : undefined);
}
