import { bitsWhere, lowestBit } from '../../core/bits.ts';
import { footprint, type Grid, overlaps, type Placement, pathOf } from '../geometry.ts';

/** For each ride, the set of rides in its path, as bits of their indices. */
export function blockersOf(grid: Grid, rides: readonly Placement[]): number[] {
  const areas = rides.map(footprint);
  return rides.map((ride) => {
    const path = pathOf(ride, grid);
    return bitsWhere(areas, (area) => overlaps(area, path));
  });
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
