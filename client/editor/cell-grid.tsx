import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { clamp, times } from '../../art/math.ts';
import type { Cell, Grid } from '../../engine/core/cell.ts';
import { type Heading, useCommands } from '../platform/input/commands.ts';
import type { Point } from './drag.ts';
import './cell-grid.css';

interface CellGridProps extends Grid {
  readonly gridRef: RefObject<HTMLTableElement>;
  readonly label: string;
  readonly labelOf: (cell: Cell) => string;
  readonly onTap: (cell: Cell, byKeys: boolean) => void;
  /** A pointer has gone down, perhaps to drag. */
  readonly onPress: (cell: Cell, event: PointerEvent) => void;
  /** The arrow keys have brought the cursor here. */
  readonly onCursor: (cell: Cell) => void;
  /** Shift and an arrow. Returns whether what stands on the cell has moved, so that the cursor goes with it. */
  readonly onShove: (cell: Cell, step: Cell) => boolean;
}

const STEPS: Readonly<Record<Heading, Cell>> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Unseen buttons over a board's picture, one a cell, with one tab stop and a cursor for keys and gamepads. */
export function CellGrid(props: CellGridProps) {
  const { cols, rows, gridRef } = props;
  const [[lastX, lastY], setCursor] = useState<Cell>([0, 0]);
  const cursor: Cell = [Math.min(lastX, cols - 1), Math.min(lastY, rows - 1)];

  useCommands((command) => {
    const grid = gridRef.current;
    const from = grid && focusedCell(grid);
    if (command.type !== 'direction' || !from) return false;
    const step = STEPS[command.heading];
    const to: Cell = [clamp(from[0] + step[0], 0, cols - 1), clamp(from[1] + step[1], 0, rows - 1)];
    if (command.shifted) {
      if (props.onShove(from, step)) focusCell(grid, to);
      return true;
    }
    // At the edge the arrow leads on to the controls around the board, which a gamepad has no other way to reach.
    if (to[0] === from[0] && to[1] === from[1]) return false;
    focusCell(grid, to);
    props.onCursor(to);
    return true;
  });

  const button = (cell: Cell) => (
    <button
      type="button"
      data-cell={cell.join()}
      tabIndex={cell.join() === cursor.join() ? 0 : -1}
      data-primary={cell.join() === cursor.join() || undefined}
      aria-label={props.labelOf(cell)}
      onFocus={() => setCursor(cell)}
      onPointerDown={(event) => props.onPress(cell, event)}
      onClick={({ detail }) => props.onTap(cell, detail === 0)}
    />
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the usual markup of a grid
    <table ref={gridRef} class="cell-grid" role="grid" aria-label={props.label}>
      <tbody>
        {times(rows, (y) => (
          <tr key={y}>
            {times(cols, (x) => (
              <td key={x}>{button([x, y])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function focusCell(grid: HTMLElement | null, cell: Cell): void {
  grid?.querySelector<HTMLElement>(`[data-cell="${cell.join()}"]`)?.focus({ preventScroll: true });
}

export function focusedCell(grid: HTMLElement | null): Cell | undefined {
  const [x, y] = grid?.querySelector<HTMLElement>('[data-cell]:focus')?.dataset.cell?.split(',') ?? [];
  return y === undefined ? undefined : [Number(x), Number(y)];
}

/** A point of the screen in cells from the grid's top left corner, with fractions, inside the grid or not. */
export function inCells(grid: HTMLElement, { cols, rows }: Grid, { x, y }: Point): Point {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return { x: ((x - left) / width) * cols, y: ((y - top) / height) * rows };
}
