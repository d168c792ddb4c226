import type { Cell } from '../../core/cell.ts';
import type { Board, Piece } from '../level.ts';
import type { Light } from '../light.ts';
import { type Beam, trace } from '../rules.ts';

/** A board in the making, and its light. */
export interface Sketch extends Board {
  readonly beams: readonly Beam[];
  readonly spots: readonly Spot[];
}

/** An empty cell that light crosses. */
export interface Spot {
  readonly at: Cell;
  readonly beams: readonly Beam[];
  readonly light: Light;
  /** Its beams are all on their way off the board, so a piece here takes no light from those already placed. */
  readonly isUnused: boolean;
}

export function sketchOf({ cols, rows }: Board, pieces: readonly Piece[]): Sketch {
  const { beams } = trace({ cols, rows, pieces });
  return { cols, rows, pieces, beams, spots: findSpots(cols, beams) };
}

function findSpots(cols: number, beams: readonly Beam[]): Spot[] {
  const spots = new Map<number, Spot>();
  for (const beam of beams) {
    for (const at of beam.cells) {
      const key = at[1] * cols + at[0];
      const known = spots.get(key);
      spots.set(key, {
        at,
        beams: known ? [...known.beams, beam] : [beam],
        light: (known?.light ?? 0) | beam.light,
        isUnused: (known?.isUnused ?? true) && beam.to === undefined,
      });
    }
  }
  return [...spots.values()];
}

export function darkCells({ cols, rows, pieces, beams }: Sketch): Cell[] {
  const taken = [...pieces.map(({ at }) => at), ...beams.flatMap(({ cells }) => cells)];
  const cells = Array.from({ length: cols * rows }, (_, key): Cell => [key % cols, Math.floor(key / cols)]);
  return cells.filter((cell) => !taken.some((at) => at[0] === cell[0] && at[1] === cell[1]));
}

/**
 * How good a cell is for a piece. With others in several directions, wrong turns lead somewhere and the puzzle needs
 * thought; right beside another, the beam between them is too short to see.
 */
export function appealOf({ pieces }: Board, [x, y]: Cell): number {
  const directions = new Set<number>();
  let beside = 0;
  for (const { at } of pieces) {
    const dx = at[0] - x;
    const dy = at[1] - y;
    if (dx !== 0 && dy !== 0) continue;
    directions.add(Math.sign(dx) + 2 * Math.sign(dy));
    if (Math.abs(dx + dy) === 1) beside++;
  }
  return Math.ceil((64 << (2 * directions.size)) / (1 << (4 * beside)));
}
