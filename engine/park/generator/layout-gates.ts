import { countBits } from '../../core/bits.ts';
import type { Grid } from '../../core/cell.ts';
import { isHorizontal, obstacleArea } from '../geometry.ts';
import type { Obstacle } from '../level.ts';
import type { Spot } from './spot.ts';

export function coveredCells(spots: readonly Spot[]): number {
  return spots.reduce((sum, { area }) => sum + area.cols * area.rows, 0);
}

/** Whether more than three rides in four lie the same way. */
export function isOneWay(spots: readonly Spot[]): boolean {
  const across = spots.filter(({ dir }) => isHorizontal(dir)).length;
  return 4 * Math.min(across, spots.length - across) < spots.length;
}

/** How many squares of two cells by two are empty, overlapping or not, and how many whole rows and columns. */
export function countGaps(grid: Grid, spots: readonly Spot[], obstacles: readonly Obstacle[]): number {
  const wholeRow = (1 << grid.cols) - 1;
  const emptyByRow = new Array<number>(grid.rows).fill(wholeRow);
  for (const { x, y, cols, rows } of [...spots.map(({ area }) => area), ...obstacles.map(obstacleArea)]) {
    for (let row = y; row < y + rows; row++)
      emptyByRow[row] = (emptyByRow[row] ?? 0) & ~(((1 << cols) - 1) << x);
  }
  const emptyColumns = emptyByRow.reduce((columns, empty) => columns & empty);
  let gaps = countBits(emptyColumns) + emptyByRow.filter((empty) => empty === wholeRow).length;
  for (let row = 1; row < grid.rows; row++) {
    const emptyInBoth = (emptyByRow[row - 1] ?? 0) & (emptyByRow[row] ?? 0);
    gaps += countBits(emptyInBoth & (emptyInBoth >> 1));
  }
  return gaps;
}
