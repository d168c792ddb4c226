// What a player can see of a round, and what can be worked out from that alone.
import { type Lie, piecesFrom } from './field.ts';
import type { SpearKind, StoneKind } from './roster.ts';
import type { Stone } from './stone.ts';
import type { Tuning } from './tuning.ts';

/** A stone from the roller's hand until now, or until it first met a spear. */
export interface Roll {
  readonly from: Stone;
  readonly to: Stone;
}

/** The stone and the ground in plain view. */
export interface Course {
  readonly lie: Lie;
  readonly stoneKind: StoneKind;
}

/** All that an opponent is given during a round. It has no friction, no bumps, no spear's error and no one's plan. */
export interface Sight extends Course {
  readonly tuning: Tuning;
  readonly stone: Stone;
  readonly roll: Roll;
  readonly ownSpear: SpearKind;
  readonly elapsedS: number;
}

/** All that an opponent is given before the roll. */
export interface Outlook {
  readonly tuning: Tuning;
  readonly stoneKind: StoneKind;
  /** Its own score less the other's. */
  readonly lead: number;
  /** The friction that each earlier roll of the match showed. */
  readonly readings: readonly number[];
}

/** The friction that would explain a roll, on ground that is as it looks. Nothing, until the stone has moved. */
export function frictionShown({ lie, stoneKind }: Course, { from, to }: Roll): number | undefined {
  const draggedM = piecesFrom(lie, stoneKind, from.atM).reduce(
    (sum, { fromM, toM, drag }) => sum + Math.max(0, Math.min(toM, to.atM) - fromM) * drag,
    0,
  );
  return draggedM > 0 ? (from.speed ** 2 - to.speed ** 2) / (2 * draggedM) : undefined;
}

/** Where a stone would stop under a friction, on ground that is as it looks and with no spear in the way. */
export function stopOf({ lie, stoneKind }: Course, { atM, speed }: Stone, friction: number): number {
  let [squared, stopM] = [speed ** 2, atM];
  for (const { fromM, toM, drag } of piecesFrom(lie, stoneKind, atM)) {
    stopM = fromM + squared / (2 * friction * drag);
    if (stopM <= toM) break;
    squared -= 2 * friction * drag * (toM - fromM);
  }
  return stopM;
}
