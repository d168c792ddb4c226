import type { Puzzle } from './level.ts';

/** The highest target allowed: one more than the fewest bays, unless that would give the third star to any clear. */
export function loosestTarget({ bays, minBays }: Pick<Puzzle, 'bays' | 'minBays'>): number {
  return minBays + 1 < bays ? minBays + 1 : minBays;
}
