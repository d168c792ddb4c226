import { tonesOf } from '../color.ts';
import type { Tones } from '../palette.ts';

export interface Paint {
  /** `livery` stands for the colour of the ride or guest, which is filled in after baking. */
  readonly tones: Tones | 'livery';
  /** Moves the lit result towards the light tone (up to 1) or the shade (down to −1). */
  readonly bias: number;
  /** The strength of the highlight, from 0 to 1. */
  readonly gloss: number;
  /** How much light and shade change it; 0 for what glows by itself. */
  readonly relief: number;
}

export function paint(color: string, finish: Partial<Omit<Paint, 'tones'>> = {}): Paint {
  return { tones: tonesOf(color), bias: 0, gloss: 0.5, relief: 1, ...finish };
}

export function livery(bias = 0): Paint {
  return { tones: 'livery', bias, gloss: 0.6, relief: 1 };
}

export function matte(color: string): Paint {
  return paint(color, { gloss: 0.1 });
}

export function glowing(color: string): Paint {
  return paint(color, { gloss: 0, relief: 0.15 });
}
