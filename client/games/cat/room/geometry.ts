import type { Room } from '../../../../engine/cat/room.ts';
import type { Cell } from '../../../../engine/core/cell.ts';

// In the units of the models.
export const CELL_WIDTH = 48;
export const CELL_HEIGHT = 45;
export const WALL_HEIGHT = 58;
/** Room for the cut edge of the walls, and a door in them. */
export const MARGIN = 15;

export function sizeOf({ cols, rows }: Room): { readonly width: number; readonly height: number } {
  return { width: cols * CELL_WIDTH + 2 * MARGIN, height: rows * CELL_HEIGHT + WALL_HEIGHT + 2 * MARGIN };
}

/** The middle of a cell, measured from the corner of the floor. */
export function middleOf([x, y]: Cell): readonly [number, number] {
  return [(x + 0.5) * CELL_WIDTH, (y + 0.5) * CELL_HEIGHT];
}
