// Numbers with fractions, for the action games and for drawing. The level generators must not use them: `Math.log` and `Math.cos`
// may differ between runtimes.
import type { Random } from './random.ts';

const RESOLUTION = 2 ** 30;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** Evenly spread between two numbers, and never quite either. */
export function between(random: Random, from: number, to: number): number {
  return lerp(from, to, (random.below(RESOLUTION) + 0.5) / RESOLUTION);
}

/** Normally spread about 0 with a deviation of 1, by the Box–Muller transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(between(random, 0, 1))) * Math.cos(between(random, 0, 2 * Math.PI));
}
