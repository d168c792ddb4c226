import { bitsWhere, lowestBit } from '../../core/bits.ts';
import { type Area, overlaps } from '../geometry.ts';
import type { Direction, RideKind } from '../pieces.ts';

/** A place for a ride. The generator compares thousands of these, so each holds its area and path ready. */
export interface Spot {
  readonly kind: RideKind;
  readonly dir: Direction;
  readonly area: Area;
  readonly path: Area;
}

/** For each spot, the set of spots in its path, as bits of their indices. */
export function blockersOf(spots: readonly Spot[]): number[] {
  return spots.map(({ path }) => bitsWhere(spots, ({ area }) => overlaps(area, path)));
}

/** The rides that must leave before this one if nothing slides: its blockers, theirs, and so on. */
export function allAhead(blockers: readonly number[], ride: number): number {
  let ahead = 0;
  let pending = blockers[ride] ?? 0;
  while (pending !== 0) {
    const next = lowestBit(pending);
    ahead |= 1 << next;
    pending = (pending | (blockers[next] ?? 0)) & ~ahead;
  }
  return ahead;
}
