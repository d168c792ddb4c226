import type { Flat, Layer } from '../../art/flats/flat.ts';
import { LIVERY_TONES, type Livery } from '../../art/palette.ts';
import { applyLivery, type Baked, type Framed } from '../../art/solid/baked.ts';
import { present } from '../../engine/core/result.ts';

export type Context = CanvasRenderingContext2D;

/** A picture that can put itself on a canvas, with its top left corner at a whole pixel. */
export interface Image extends Framed {
  paint(context: Context, left: number, top: number): void;
}

export function createCanvas(width: number, height: number): Context {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return present(canvas.getContext('2d'), 'a 2D canvas');
}

/** Frees a canvas's pixels now. Safari counts them against a limit until they are collected. */
export function releaseCanvas({ canvas }: Context): void {
  canvas.width = 0;
  canvas.height = 0;
}

export function modelImage(baked: Baked, livery: Livery): Image {
  return {
    ...baked,
    paint: (context, left, top) =>
      context.putImageData(new ImageData(applyLivery(baked, LIVERY_TONES[livery]), baked.width), left, top),
  };
}

export function flatImage({ halfWidth, halfHeight, layers }: Flat, density: number): Image {
  const [originX, originY] = [Math.ceil(halfWidth * density), Math.ceil(halfHeight * density)];
  return {
    width: originX * 2,
    height: originY * 2,
    originX,
    originY,
    density,
    paint(context, left, top) {
      for (const layer of layers) {
        context.save();
        context.translate(
          left + originX + (layer.x ?? 0) * density,
          top + originY + (layer.y ?? 0) * density,
        );
        context.scale(density * (layer.scale ?? 1), density * (layer.scale ?? 1));
        context.rotate(layer.rotation ?? 0);
        paintLayer(context, layer);
        context.restore();
      }
    },
  };
}

/** Strokes and then fills a layer's path, where the context now stands. */
export function paintLayer(context: Context, { path: data, fill, stroke, strokeWidth = 1 }: Layer): void {
  const path = new Path2D(data);
  if (stroke) {
    context.lineJoin = 'round';
    context.lineCap = 'round';
    context.lineWidth = strokeWidth;
    context.strokeStyle = stroke;
    context.stroke(path);
  }
  if (!fill) return;
  if (typeof fill === 'string') {
    context.fillStyle = fill;
  } else {
    const gradient = context.createRadialGradient(fill.x, fill.y, 0, fill.x, fill.y, fill.radius);
    for (const [index, color] of fill.colors.entries())
      gradient.addColorStop(index / (fill.colors.length - 1), color);
    context.fillStyle = gradient;
  }
  context.fill(path);
}

/** Device pixels to a CSS pixel, capped where more would cost memory and show nothing. */
export function pixelRatio(): number {
  return Math.min(2, Math.max(1, devicePixelRatio));
}
