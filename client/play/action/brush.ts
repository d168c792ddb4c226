// The strokes that both games' pictures are made of.
import { hand } from '../../../art/flats/effects.ts';
import { NAVY } from '../../../art/palette.ts';
import { type Point, TURN } from '../../../art/projection.ts';
import { type Context, createCanvas, paintLayer } from '../../gfx/canvas.ts';
import type { Viewport } from './scene.ts';

export type Fill = string | CanvasGradient;

function spread(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

/** Colours spread evenly from one height to another. */
export function fade(context: Context, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  return spread(context.createLinearGradient(0, top, 0, bottom), colors);
}

export function oval(
  context: Context,
  x: number,
  y: number,
  radii: number | readonly [number, number],
  fill: Fill,
): void {
  const [across, down] = typeof radii === 'number' ? [radii, radii] : radii;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, TURN);
  context.fillStyle = fill;
  context.fill();
}

/** A soft light of a `#rrggbb` colour. */
export function glow(context: Context, x: number, y: number, radius: number, color: string): void {
  const colors = ['cc', '55', '18', '00'].map((alpha) => color + alpha);
  oval(context, x, y, radius, spread(context.createRadialGradient(x, y, 0, x, y, radius), colors));
}

function trace(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function line(context: Context, points: readonly Point[], width: number, color: Fill): void {
  trace(context, points);
  outline(context, width, color);
}

export function polygon(context: Context, points: readonly Point[], fill: Fill): void {
  trace(context, points);
  context.closePath();
  context.fillStyle = fill;
  context.fill();
}

/** Strokes the shape last drawn. */
export function outline(context: Context, width: number, color: Fill = NAVY): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}

export interface Placing extends Partial<Point> {
  readonly scale?: number;
  readonly rotation?: number;
  readonly alpha?: number;
}

/** Draws about a new origin, and leaves the context as it was. */
export function within(context: Context, placing: Placing, draw: () => void): void {
  const { x = 0, y = 0, scale = 1, rotation = 0, alpha = 1 } = placing;
  if (alpha <= 0) return;
  context.save();
  context.translate(x, y);
  context.rotate(rotation);
  context.scale(scale, scale);
  context.globalAlpha *= Math.min(1, alpha);
  draw();
  context.restore();
}

/** Centred, in the game's own lettering, with a navy ring. */
export function lettering(
  context: Context,
  text: string,
  { x, y }: Point,
  size: number,
  color: string,
): void {
  context.font = `${size}px Jua, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = size * 0.24;
  context.strokeStyle = NAVY;
  context.strokeText(text, x, y + size * 0.03);
  context.fillStyle = color;
  context.fillText(text, x, y);
}

/** The park's pointing glove, with its fingertip at the placing. */
export function drawHand(context: Context, placing: Placing): void {
  within(context, placing, () => {
    for (const layer of hand().layers) within(context, { y: layer.y }, () => paintLayer(context, layer));
  });
}

/** A canvas that covers the viewport, for what is painted once. It is scaled to CSS pixels. */
export function createLayer({ width, height, ratio }: Viewport): Context {
  const layer = createCanvas(Math.round(width * ratio), Math.round(height * ratio));
  layer.scale(ratio, ratio);
  return layer;
}
