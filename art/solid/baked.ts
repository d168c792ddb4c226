import { parseHex, type Rgb } from '../color.ts';
import type { Tones } from '../palette.ts';

/** A picture with its place: where its origin lies, in pixels, and how many pixels make a unit. */
export interface Framed {
  readonly width: number;
  readonly height: number;
  readonly originX: number;
  readonly originY: number;
  readonly density: number;
}

/** A lit model whose livery is still open, so that one baking serves all nine. */
export interface Baked extends Framed {
  /** Red, green and blue of all fixed paint, premultiplied, and the alpha of everything. */
  readonly fixed: Uint8ClampedArray<ArrayBuffer>;
  /** How much of the livery's light, base, shade and ink tones each pixel holds. */
  readonly livery: Uint8ClampedArray<ArrayBuffer>;
}

export function toneList({ light, base, shade, ink }: Tones): readonly [Rgb, Rgb, Rgb, Rgb] {
  return [parseHex(light), parseHex(base), parseHex(shade), parseHex(ink)];
}

/** The finished RGBA pixels, not premultiplied. */
export function applyLivery({ fixed, livery }: Baked, tones: Tones): Uint8ClampedArray<ArrayBuffer> {
  const [light, base, shade, ink] = toneList(tones);
  const pixels = new Uint8ClampedArray(fixed.length);
  for (let at = 0; at < fixed.length; at += 4) {
    const alpha = fixed[at + 3] ?? 0;
    if (alpha === 0) continue;
    const lightShare = livery[at] ?? 0;
    const baseShare = livery[at + 1] ?? 0;
    const shadeShare = livery[at + 2] ?? 0;
    const inkShare = livery[at + 3] ?? 0;
    for (let channel = 0; channel < 3; channel++) {
      const sum =
        (fixed[at + channel] ?? 0) * 255 +
        lightShare * (light[channel] ?? 0) +
        baseShare * (base[channel] ?? 0) +
        shadeShare * (shade[channel] ?? 0) +
        inkShare * (ink[channel] ?? 0);
      pixels[at + channel] = sum / alpha;
    }
    pixels[at + 3] = alpha;
  }
  return pixels;
}
