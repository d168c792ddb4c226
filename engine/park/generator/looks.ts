import { countBits } from '../../core/bits.ts';
import { footprint, type Grid, obstacleArea, type Placement } from '../geometry.ts';
import type { Obstacle } from '../level.ts';
import { RIDE_SIZES } from '../pieces.ts';

export function coveredCells(rides: readonly Placement[]): number {
  return rides.reduce((sum, { kind }) => sum + RIDE_SIZES[kind].width * RIDE_SIZES[kind].length, 0);
}

/** How many squares of two cells by two are empty. They may overlap. */
export function countGaps(grid: Grid, rides: readonly Placement[], obstacles: readonly Obstacle[]): number {
  const emptyByRow = new Array<number>(grid.rows).fill((1 << grid.cols) - 1);
  for (const { x, y, cols, rows } of [...rides.map(footprint), ...obstacles.map(obstacleArea)]) {
    for (let row = y; row < y + rows; row++)
      emptyByRow[row] = (emptyByRow[row] ?? 0) & ~(((1 << cols) - 1) << x);
  }
  let gaps = 0;
  for (let row = 1; row < grid.rows; row++) {
    const emptyInBoth = (emptyByRow[row - 1] ?? 0) & (emptyByRow[row] ?? 0);
    gaps += countBits(emptyInBoth & (emptyInBoth >> 1));
  }
  return gaps;
}
