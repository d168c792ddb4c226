import type { Cell } from '../core/cell.ts';
import type { Color, Direction, ObstacleKind, RideKind } from './pieces.ts';

export interface Ride {
  /** One letter, a to z. */
  readonly id: string;
  readonly kind: RideKind;
  readonly color: Color;
  /** The top left cell it covers. */
  readonly at: Cell;
  readonly dir: Direction;
  readonly rail?: boolean;
  readonly mystery?: boolean;
  /** Locked until this many rides have departed. */
  readonly maintenance?: number;
}

/**
 * One entry for each field of a ride, optional ones included. Whatever hashes, reads or writes a ride `satisfies`
 * this, so a new field does not compile until each of them has dealt with it.
 */
export type EveryRideField<Value = unknown> = Record<keyof Ride, Value>;

export interface Obstacle {
  readonly kind: ObstacleKind;
  readonly at: Cell;
}

/** All that the rules need. */
export interface Board {
  readonly format: 1;
  readonly game: 'park';
  readonly id: string;
  readonly cols: number;
  readonly rows: number;
  readonly bays: number;
  /** How many guests the plaza holds. */
  readonly plaza: number;
  readonly rides: readonly Ride[];
  readonly obstacles?: readonly Obstacle[];
  /** Each word is a group and each letter a guest, the head of the queue first. */
  readonly queue: string;
}

/** A board that can be played for stars. Today's park is served like this, without its solution. */
export interface Puzzle extends Board {
  readonly minBays: number;
  /** The highest peak that still earns the third star. */
  readonly target: number;
}

/** A puzzle with the moves that prove it. */
export interface Level extends Puzzle {
  readonly solution: string;
}

/** A level whose proof the tools may still have to work out. */
export type Draft = Board & Partial<Level>;

export const LIMITS = {
  side: 12,
  rides: 26,
  rails: 3,
  minBays: 1,
  maxBays: 5,
  minPlaza: 3,
  maxPlaza: 12,
  solutionMoves: 500,
  fileBytes: 64 * 1024,
} as const;
