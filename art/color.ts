import { clamp, lerp } from './math.ts';
import type { Tones } from './palette.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

export function parseHex(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function formatHex(rgb: Rgb): string {
  return `#${rgb.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function mixColors(from: string, to: string, t: number): string {
  const [a, b] = [parseHex(from), parseHex(to)];
  return formatHex([lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)]);
}

/** A colour under the park's one warm light, with its cool shade and its outline. */
export function tonesOf(base: string): Tones {
  const [red, green, blue] = parseHex(base);
  // A blue shade would turn yellows and creams olive, so the warmer the colour, the warmer its shade.
  const warmth = clamp((Math.min(red, green) - blue) / 90, 0, 1);
  const shade = formatHex([
    red * lerp(0.66, 0.82, warmth),
    green * lerp(0.62, 0.6, warmth),
    blue * lerp(0.76, 0.42, warmth) + 16,
  ]);
  return { light: mixColors(base, '#FFFBE6', 0.5), base, shade, ink: mixColors(shade, '#1E1445', 0.72) };
}
