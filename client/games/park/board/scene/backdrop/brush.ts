import { mixColors, tonesOf } from '../../../../../../art/color.ts';
import type { Point } from '../../../../../../art/projection.ts';
import type { Context } from '../../../../../gfx/canvas.ts';
import type { Box } from '../../view.ts';

export function roundedBox({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function oval({ x, y }: Point, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  return path;
}

export function lineThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function fill(context: Context, path: Path2D, color: string | CanvasGradient): void {
  context.fillStyle = color;
  context.fill(path);
}

export function stroke(
  context: Context,
  path: Path2D,
  color: string,
  width: number,
  dashes: number[] = [],
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke(path);
  context.setLineDash([]);
}

export function shifted(context: Context, x: number, y: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}

/** Gives a shape thickness: `paint` is called for its shadow, its front face and its top, each in its colour. */
export function raise(context: Context, height: number, color: string, paint: (color: string) => void): void {
  const { shade } = tonesOf(color);
  for (const reach of [1, 0.5])
    shifted(context, (1 + height * 0.6) * reach, height + (1.5 + height * 0.5) * reach, () =>
      paint('#2A1C5C20'),
    );
  shifted(context, 0, height, () => paint(mixColors(shade, '#2A1C5C', 0.25)));
  shifted(context, 0, height - 1, () => paint(shade));
  paint(color);
}

/** A soft round light. `color` has no alpha of its own. */
export function glow(context: Context, at: Point, radius: number, color: string, strength: number): void {
  const gradient = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(0.35, `${color}66`);
  gradient.addColorStop(1, `${color}00`);
  context.globalAlpha = strength;
  fill(context, oval(at, radius), gradient);
  context.globalAlpha = 1;
}
