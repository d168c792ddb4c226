import type { Cell, Grid } from '../core/cell.ts';
import type { Obstacle, Ride } from './level.ts';
import { type Direction, RIDE_SIZES } from './pieces.ts';

/** A block of cells. It is empty when either side is 0. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly cols: number;
  readonly rows: number;
}

export type Placement = Pick<Ride, 'kind' | 'at' | 'dir'>;

export function isHorizontal(dir: Direction): boolean {
  return dir === 'left' || dir === 'right';
}

export function footprint({ kind, at: [x, y], dir }: Placement): Area {
  const { width, length } = RIDE_SIZES[kind];
  return isHorizontal(dir) ? { x, y, cols: length, rows: width } : { x, y, cols: width, rows: length };
}

export function obstacleArea({ at: [x, y] }: Obstacle): Area {
  return { x, y, cols: 1, rows: 1 };
}

/** Every cell between a ride's front and the depot's edge, across its whole width. */
export function pathOf(ride: Placement, grid: Grid): Area {
  const { x, y, cols, rows } = footprint(ride);
  switch (ride.dir) {
    case 'up':
      return { x, y: 0, cols, rows: y };
    case 'down':
      return { x, y: y + rows, cols, rows: grid.rows - y - rows };
    case 'left':
      return { x: 0, y, cols: x, rows };
    case 'right':
      return { x: x + cols, y, cols: grid.cols - x - cols, rows };
  }
}

/** Where a ride stands after sliding along its length; a positive distance is right or down. */
export function slidTo({ at: [x, y], dir }: Placement, distance: number): Cell {
  return isHorizontal(dir) ? [x + distance, y] : [x, y + distance];
}

/** Every cell that a ride covers at some point of a slide. */
export function sweptBy(ride: Placement, distance: number): Area {
  const area = footprint({ ...ride, at: slidTo(ride, Math.min(distance, 0)) });
  const extra = Math.abs(distance);
  return isHorizontal(ride.dir) ? { ...area, cols: area.cols + extra } : { ...area, rows: area.rows + extra };
}

export function overlaps(a: Area, b: Area): boolean {
  return (
    Math.max(a.x, b.x) < Math.min(a.x + a.cols, b.x + b.cols) &&
    Math.max(a.y, b.y) < Math.min(a.y + a.rows, b.y + b.rows)
  );
}

export function isInside({ x, y, cols, rows }: Area, grid: Grid): boolean {
  return x >= 0 && y >= 0 && x + cols <= grid.cols && y + rows <= grid.rows;
}

export function cellsOf({ x, y, cols, rows }: Area): Cell[] {
  return Array.from({ length: cols * rows }, (_, index) => [
    x + (index % cols),
    y + Math.floor(index / cols),
  ]);
}
