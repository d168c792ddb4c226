import type { Cell } from '../core/cell.ts';
import { type Grid, isInside, sameCell } from '../core/cell.ts';

export const SIDES = ['right', 'left', 'top', 'bottom'] as const;
export type Side = (typeof SIDES)[number];

/** One step towards each wall. */
export const STEPS: Readonly<Record<Side, Cell>> = {
  right: [1, 0],
  left: [-1, 0],
  top: [0, -1],
  bottom: [0, 1],
};

/** The items that the rules know. One of any other kind can be put down, and does nothing. */
export const ITEM_KINDS = ['box', 'treat', 'toy', 'cushion'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** The furniture that has a look of its own. Any other is drawn as the last. */
export const FURNITURE = ['plant', 'armchair', 'books', 'lamp', 'teddy', 'dresser'] as const;
export const OBSTACLE_KINDS = ['trap', 'noise', ...FURNITURE] as const;

export const LIMITS = { fileBytes: 64 * 1024, side: 12, items: 12, text: 200 } as const;

export interface Item {
  readonly id: string;
  readonly kind: string;
  readonly label?: string | undefined;
}

/** Any kind but `trap` and `noise` is furniture, which is simply in the way. */
export interface Obstacle extends Item {
  readonly cell: Cell;
}

/** A room as its file spells it. Fields that are not named here stay on the object, and are written back. */
export interface Room {
  readonly id: string;
  readonly chapter?: string | undefined;
  readonly cat_name?: string | undefined;
  readonly cols: number;
  readonly rows: number;
  readonly cat: Cell;
  readonly exit: Cell;
  readonly exit_side: Side;
  readonly disabled: readonly Cell[];
  readonly obstacles: readonly Obstacle[];
  readonly inventory: readonly Item[];
  readonly perfect_moves?: number | undefined;
  readonly solution?: Readonly<Record<string, Cell>> | undefined;
}

/** A room whose solution is known to earn three stars. */
export interface FinishedRoom extends Room {
  readonly perfect_moves: number;
  readonly solution: Readonly<Record<string, Cell>>;
}

export function isItemKind(kind: string): kind is ItemKind {
  return ITEM_KINDS.some((known) => known === kind);
}

/** A solution's key is held to no length by the schema, and a Hangul syllable decomposes into three letters. */
const LONGEST_DECOMPOSED_ID = 3 * LIMITS.text;

/** Some systems save Hangul and accents in decomposed form, which looks the same and must match. */
export function sameId(a: string, b: string): boolean {
  if (a === b) return true;
  return Math.max(a.length, b.length) <= LONGEST_DECOMPOSED_ID && a.normalize() === b.normalize();
}

export function stepFrom([x, y]: Cell, side: Side): Cell {
  return [x + STEPS[side][0], y + STEPS[side][1]];
}

export function isFloor(room: Room, cell: Cell): boolean {
  return isInside(room, cell) && !room.disabled.some((gap) => sameCell(gap, cell));
}

export function obstacleAt(room: Room, cell: Cell): Obstacle | undefined {
  return room.obstacles.find((obstacle) => sameCell(obstacle.cell, cell));
}

/** Every cell, floor or not, in reading order. */
export function cellsOf({ cols, rows }: Grid): Cell[] {
  return Array.from({ length: cols * rows }, (_, index) => [index % cols, Math.floor(index / cols)]);
}
