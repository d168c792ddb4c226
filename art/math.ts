export { clamp, lerp } from '../engine/core/fractions.ts';

/** The remainder that is never negative, for going round a circle or a list. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Samples from 0 to 1 inclusive, in `steps` steps. */
export function sample<Item>(steps: number, at: (t: number) => Item): Item[] {
  return times(steps + 1, (index) => at(index / steps));
}

/** The item at any whole index, going round the list. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[wrap(index, items.length)] ?? items[0];
}

/** A repeatable stand-in for a random number in [0, 1), so that scenery stays where it was after a repaint. */
export function scatter(a: number, b = 0, c = 0): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Of an even count, halfway between the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [lower = 0, upper = 0] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return (lower + upper) / 2;
}
