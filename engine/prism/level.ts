import type { Cell } from '../core/cell.ts';
import { present } from '../core/result.ts';
import type { Color } from './light.ts';

export const LIMITS = { side: 9, taps: 200, combinations: 200_000 } as const;

/** Headings and turns both count quarter turns clockwise from up. These are the headings' steps. */
const STEPS: readonly Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** For each kind, how many of its turns treat light differently, and whether it has a colour. */
export const KINDS = {
  source: { period: 4, colored: true },
  mirror: { period: 2, colored: false },
  splitter: { period: 2, colored: false },
  prism: { period: 4, colored: false },
  filter: { period: 1, colored: true },
  wall: { period: 1, colored: false },
  crystal: { period: 1, colored: true },
} as const;

export type Kind = keyof typeof KINDS;

export interface Piece {
  readonly kind: Kind;
  readonly at: Cell;
  readonly color?: Color;
  /** At 0, a source or prism points up and a mirror or splitter leans like `/`. */
  readonly turn?: number;
  /** Bolted down, though its kind could turn. */
  readonly fixed?: boolean;
}

export interface Board {
  readonly cols: number;
  readonly rows: number;
  readonly pieces: readonly Piece[];
}

export interface Draft extends Board {
  readonly format: 1;
  readonly game: 'prism';
  readonly id: string;
  /** The fewest taps that solve it. */
  readonly taps?: number;
  /** The cells to tap, such as `b3 b3 d1`. */
  readonly solution?: string;
}

export type Level = Required<Draft>;

/** How many optically distinct turns the player can give a piece. */
export function choicesOf({ kind, fixed }: Piece): number {
  return fixed ? 1 : KINDS[kind].period;
}

export function canTurn(piece: Piece): boolean {
  return choicesOf(piece) > 1;
}

export function countCombinations({ pieces }: Board): number {
  return pieces.reduce((product, piece) => product * choicesOf(piece), 1);
}

/** A letter for the column and a number for the row, from `a1` at the top left. */
export function nameOf([x, y]: Cell): string {
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

export function stepFrom(cell: Cell, heading: number, steps = 1): Cell {
  const step = present(STEPS[heading & 3]);
  return [cell[0] + step[0] * steps, cell[1] + step[1] * steps];
}
