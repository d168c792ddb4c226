import type { Grid } from '../../core/cell.ts';
import { type Area, isHorizontal } from '../geometry.ts';
import { DIRECTIONS, type Direction, RIDE_SIZES, type RideKind } from '../pieces.ts';
import type { Spot } from './spot.ts';

/** A way in from an edge that is wide and deep enough for a ride, which would leave the same way. */
export interface Opening {
  readonly kind: RideKind;
  readonly dir: Direction;
  /** The first row or column that the ride would take. */
  readonly lane: number;
  /** The most cells that could lie between its front and the edge. */
  readonly slack: number;
}

/** How many cells are free from each edge inwards, in every row and column. A ride within them has a clear path. */
export class Lanes {
  private readonly grid: Grid;
  private readonly depths: Record<Direction, number[]>;

  constructor({ cols, rows }: Grid) {
    const lanes = (count: number, depth: number): number[] => new Array<number>(count).fill(depth);
    this.grid = { cols, rows };
    this.depths = {
      up: lanes(cols, rows),
      down: lanes(cols, rows),
      left: lanes(rows, cols),
      right: lanes(rows, cols),
    };
  }

  occupy({ x, y, cols, rows }: Area): void {
    const { up, down, left, right } = this.depths;
    shorten(up, x, cols, y);
    shorten(down, x, cols, this.grid.rows - y - rows);
    shorten(left, y, rows, x);
    shorten(right, y, rows, this.grid.cols - x - cols);
  }

  openingsFor(kind: RideKind): Opening[] {
    const { width, length } = RIDE_SIZES[kind];
    const openings: Opening[] = [];
    for (const dir of DIRECTIONS) {
      const depths = this.depths[dir];
      for (let lane = 0; lane + width <= depths.length; lane++) {
        // No ride is more than two lanes wide.
        const slack = Math.min(depths[lane] ?? 0, depths[lane + width - 1] ?? 0) - length;
        if (slack >= 0) openings.push({ kind, dir, lane, slack });
      }
    }
    return openings;
  }
}

/** The spot in a opening that has `gap` cells between the ride's front and the edge. */
export function spotIn({ kind, dir, lane }: Opening, gap: number, grid: Grid): Spot {
  const { width, length } = RIDE_SIZES[kind];
  const across = isHorizontal(dir);
  const fromStart = dir === 'up' || dir === 'left';
  const pathStart = fromStart ? 0 : (across ? grid.cols : grid.rows) - gap;
  const rideStart = fromStart ? gap : pathStart - length;
  return {
    kind,
    dir,
    area: strip(across, lane, width, rideStart, length),
    path: strip(across, lane, width, pathStart, gap),
  };
}

function strip(across: boolean, lane: number, width: number, start: number, length: number): Area {
  return across
    ? { x: start, y: lane, cols: length, rows: width }
    : { x: lane, y: start, cols: width, rows: length };
}

function shorten(depths: number[], first: number, count: number, depth: number): void {
  for (let lane = first; lane < first + count; lane++) depths[lane] = Math.min(depths[lane] ?? 0, depth);
}
