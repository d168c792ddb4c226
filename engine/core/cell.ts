/** `[x, y]` from a board's top left cell; x runs right and y down. */
export type Cell = readonly [x: number, y: number];

export interface Grid {
  readonly cols: number;
  readonly rows: number;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isInside({ cols, rows }: Grid, [x, y]: Cell): boolean {
  return x >= 0 && x < cols && y >= 0 && y < rows;
}
