import type { Mark } from '../../art/pen.ts';
import type { Point } from '../../art/projection.ts';
import type { Framed } from '../../art/solid/baked.ts';

/** RGBA pixels with the colour premultiplied by alpha, so that blending is a sum. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8ClampedArray;
}

export interface Sprite extends Bitmap, Framed {}

export function premultiply(pixels: Uint8ClampedArray): Uint8ClampedArray {
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = (pixels[at + 3] ?? 0) / 255;
    if (alpha === 0 || alpha === 1) continue;
    for (let channel = at; channel < at + 3; channel++) pixels[channel] = (pixels[channel] ?? 0) * alpha;
  }
  return pixels;
}

/** Lays a bitmap, which must fit, over an opaque one at a whole pixel. */
export function overlay(target: Bitmap, { width, height, pixels }: Bitmap, { x: left, y: top }: Point): void {
  const under = target.pixels;
  for (let row = 0, from = 0; row < height; row++) {
    for (
      let column = 0, to = ((top + row) * target.width + left) * 4;
      column < width;
      column++, from += 4, to += 4
    ) {
      const rest = 255 - (pixels[from + 3] ?? 0);
      if (rest === 255) continue;
      for (let channel = 0; channel < 3; channel++) {
        under[to + channel] = (pixels[from + channel] ?? 0) + (((under[to + channel] ?? 0) * rest) >> 8);
      }
    }
  }
}

/** The whole pixels that a sprite covers where a mark puts it. */
export function boundsOf({ width, height, originX, originY, density }: Sprite, mark: Mark) {
  const [cos, sin] = [Math.cos(mark.rotation), Math.sin(mark.rotation)];
  const corners = [0, width].flatMap((u) =>
    [0, height].map((v) => ({
      u: ((u - originX) * mark.scaleX) / density,
      v: ((v - originY) * mark.scaleY) / density,
    })),
  );
  const xs = corners.map(({ u, v }) => mark.x + u * cos - v * sin);
  const ys = corners.map(({ u, v }) => mark.y + u * sin + v * cos);
  return {
    left: Math.floor(Math.min(...xs)),
    right: Math.ceil(Math.max(...xs)),
    top: Math.floor(Math.min(...ys)),
    bottom: Math.ceil(Math.max(...ys)),
  };
}

/** Draws a sprite where a mark puts it, blending the four source pixels around each point. */
export function stamp(target: Bitmap, sprite: Sprite, mark: Mark): void {
  const { width, height, originX, originY, density } = sprite;
  const [scaleX, scaleY] = [mark.scaleX / density, mark.scaleY / density];
  const [cos, sin] = [Math.cos(mark.rotation), Math.sin(mark.rotation)];
  const { left, right, top, bottom } = boundsOf(sprite, mark);
  const opacity = Math.round(mark.alpha * 256);

  for (let row = Math.max(0, top); row < Math.min(bottom, target.height); row++) {
    for (let column = Math.max(0, left); column < Math.min(right, target.width); column++) {
      const x = column + 0.5 - mark.x;
      const y = row + 0.5 - mark.y;
      const u = (x * cos + y * sin) / scaleX + originX - 0.5;
      const v = (y * cos - x * sin) / scaleY + originY - 0.5;
      if (u >= 0 && v >= 0 && u < width - 1 && v < height - 1) {
        blend(target.pixels, (row * target.width + column) * 4, sprite, u, v, opacity);
      }
    }
  }
}

/** In 256ths, because whole numbers are much quicker here. */
function blend(
  under: Uint8ClampedArray,
  to: number,
  sprite: Sprite,
  u: number,
  v: number,
  opacity: number,
): void {
  const from = ((v | 0) * sprite.width + (u | 0)) * 4;
  const across = (u * 256) & 255;
  const down = (v * 256) & 255;
  const alpha = (sample(sprite, from + 3, across, down) * opacity) >> 8;
  if (alpha === 0) return;
  const rest = 256 - alpha - (alpha >> 7);
  for (let channel = 0; channel < 4; channel++) {
    const color = sample(sprite, from + channel, across, down);
    under[to + channel] = (color * opacity + (under[to + channel] ?? 0) * rest) >> 8;
  }
}

function sample({ pixels, width }: Bitmap, at: number, across: number, down: number): number {
  const below = at + width * 4;
  const upper = (pixels[at] ?? 0) * (256 - across) + (pixels[at + 4] ?? 0) * across;
  const lower = (pixels[below] ?? 0) * (256 - across) + (pixels[below + 4] ?? 0) * across;
  return (upper * (256 - down) + lower * down) >> 16;
}
