import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Bitmap } from './bitmap.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Nothing is escaped, because nothing that the build draws comes from a player. */
export function tag(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}="${value}"`,
  );
  return `<${name} ${pairs.join(' ')}>${children.join('')}</${name}>`;
}

export function rect(box: Box, radius: number, fill: string, more: Attributes = {}): string {
  return tag('rect', { ...box, rx: radius, fill, ...more });
}

export function line(path: string, stroke: string, width: number, more: Attributes = {}): string {
  return tag('path', { d: path, fill: 'none', stroke, 'stroke-width': width, ...more });
}

export function shape(path: string, fill: string, more: Attributes = {}): string {
  return tag('path', { d: path, fill, ...more });
}

export function oval(
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  fill: string,
  more: Attributes = {},
): string {
  return tag('ellipse', { cx, cy, rx, ry, fill, ...more });
}

export function group(transform: string, ...children: readonly string[]): string {
  return tag('g', { transform }, ...children);
}

export function grow({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function lower(box: Box, by: number): Box {
  return { ...box, y: box.y + by };
}

let resvgReady: Promise<void> | undefined;

/** resvg can be started only once in a process. */
export function startResvg(): Promise<void> {
  resvgReady ??= initWasm(
    readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  );
  return resvgReady;
}

/** Renders the part of some markup that lies in a box of whole pixels. resvg must have been started. */
export function renderSvg(markup: string, { x, y, width, height }: Box): Bitmap {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `${x} ${y} ${width} ${height}`,
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
  };
  const renderer = new Resvg(tag('svg', root, markup), { font: { fontBuffers: [] } });
  const image = renderer.render();
  const pixels = new Uint8ClampedArray(image.pixels.buffer);
  // Both live in the WebAssembly heap, which nothing collects.
  image.free();
  renderer.free();
  return { width, height, pixels };
}
