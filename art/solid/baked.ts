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

/**
 * A model rendered to pixels ("baked") with its livery, the ride's or guest's colour, left unfilled. So one picture
 * serves all eight colours and the mystery white.
 */
export interface Baked extends Framed {
  /** Red, green and blue of all fixed paint, premultiplied, and the alpha of everything. */
  readonly fixed: Uint8ClampedArray<ArrayBuffer>;
  /** How much of the livery's light, base, shade and ink tones each pixel holds. */
  readonly livery: Uint8ClampedArray<ArrayBuffer>;
}

export function toneList({ light, base, shade, ink }: Tones): readonly [Rgb, Rgb, Rgb, Rgb] {
  return [parseHex(light), parseHex(base), parseHex(shade), parseHex(ink)];
}

/** The finished RGBA pixels, not premultiplied. A board waits for this loop, so it is written out by channel. */
export function applyLivery({ fixed, livery }: Baked, tones: Tones): Uint8ClampedArray<ArrayBuffer> {
  const [[lightR, lightG, lightB], [baseR, baseG, baseB], [shadeR, shadeG, shadeB], [inkR, inkG, inkB]] =
    toneList(tones);
  const pixels = fixed.slice();
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3] ?? 0;
    if (alpha === 0) continue;
    const light = livery[at] ?? 0;
    const base = livery[at + 1] ?? 0;
    const shade = livery[at + 2] ?? 0;
    const ink = livery[at + 3] ?? 0;
    if (alpha === 255 && light + base + shade + ink === 0) continue;
    const red = light * lightR + base * baseR + shade * shadeR + ink * inkR;
    const green = light * lightG + base * baseG + shade * shadeG + ink * inkG;
    const blue = light * lightB + base * baseB + shade * shadeB + ink * inkB;
    pixels[at] = ((pixels[at] ?? 0) * 255 + red) / alpha;
    pixels[at + 1] = ((pixels[at + 1] ?? 0) * 255 + green) / alpha;
    pixels[at + 2] = ((pixels[at + 2] ?? 0) * 255 + blue) / alpha;
  }
  return pixels;
}
