/** Puts a line of letters on a canvas, at any size. */
import { parseHex } from '../../art/color.ts';
import { NAVY, WHITE } from '../../art/palette.ts';
import type { Point } from '../../art/projection.ts';
import { Memory } from '../runtime/memory.ts';
import { CONTOUR_END, type Glyph, GRID } from './alphabet.ts';
import { blend, type Canvas, faded, offsetOf, STRIDE } from './canvas.ts';
import { binOf } from './kit.ts';

/** Centred on x, with the middle of its capitals at y. */
export interface Line extends Point {
  readonly glyphs: readonly Glyph[];
  readonly size: number;
  /** White in a navy outline, for a coloured plate. Otherwise it is navy. */
  readonly outlined?: boolean;
}

/** What is known of each pixel in the box around a line. */
interface Field {
  readonly width: number;
  /** How many edges cross its row just before its centre, upwards less downwards. */
  readonly crossings: Int8Array;
  /** The square of the distance from its centre to the nearest edge, if that is within `reach`. */
  readonly distances: Float32Array;
  readonly reach: number;
  /** The first and last rows that an edge comes near. */
  top: number;
  bottom: number;
}

const FAR = 1000;
/** Corners that are closer together than this many pixels are drawn as one. */
const MIN_EDGE = 2;

const INK = opaque(NAVY);
const CHALK = opaque(WHITE);

/** Most lines are the same on every card, and tracing is most of their cost. */
const recentFields = new Memory<Field>(16);

/** In ems. */
export function widthOf(glyphs: readonly Glyph[]): number {
  return glyphs.reduce((sum, [advance = 0]) => sum + advance, 0) / GRID.em;
}

export function write(canvas: Canvas, line: Line): void {
  const { glyphs, x, y, size, outlined = false } = line;
  // A glyph is known by where it lies in its alphabet, and an alphabet by its length.
  const key = `${size} ${outlined} ${glyphs.map(({ byteOffset, buffer }) => `${byteOffset}/${buffer.byteLength}`)}`;
  const field = recentFields.get(key) ?? fieldOf(line);
  recentFields.set(key, field);
  const top = y + size * (0.37 - GRID.baseline / GRID.em) - field.reach - 1;
  const corner = offsetOf(Math.round(x - field.width / 2), Math.round(top));
  for (let row = field.top | 0; row <= field.bottom; row++) paintRow(canvas, field, corner, row, outlined);
}

function fieldOf({ glyphs, size, outlined }: Line): Field {
  const scale = size / GRID.em;
  const reach = outlined ? size / 12 + 0.5 : 1;
  const margin = Math.ceil(GRID.originX * scale + reach) + 1;
  const width = Math.ceil(widthOf(glyphs) * size) + 2 * margin;
  const height = Math.ceil(CONTOUR_END * scale + 2 * reach) + 2;
  const field = {
    width,
    reach,
    top: height,
    bottom: 0,
    crossings: new Int8Array(width * height),
    distances: new Float32Array(width * height).fill(FAR),
  };
  let penX = margin - GRID.originX * scale;
  for (const glyph of glyphs) {
    traceGlyph(field, glyph, penX, reach + 1, scale);
    penX += (glyph[0] ?? 0) * scale;
  }
  return field;
}

function traceGlyph(field: Field, glyph: Glyph, left: number, top: number, scale: number): void {
  for (let first = 1; first < glyph.length; ) {
    const end = glyph.indexOf(CONTOUR_END, first);
    let fromX = left + (glyph[end - 2] ?? 0) * scale;
    let fromY = top + (glyph[end - 1] ?? 0) * scale;
    for (let at = first; at < end; at += 2) {
      const toX = left + (glyph[at] ?? 0) * scale;
      const toY = top + (glyph[at + 1] ?? 0) * scale;
      const span = Math.abs(toX - fromX) + Math.abs(toY - fromY);
      if (span === 0 || (span < MIN_EDGE && at + 2 < end)) continue;
      traceEdge(field, fromX, fromY, toX, toY);
      fromX = toX;
      fromY = toY;
    }
    first = end + 1;
  }
}

function traceEdge(field: Field, fromX: number, fromY: number, toX: number, toY: number): void {
  const { width, reach, crossings, distances } = field;
  const dx = toX - fromX;
  const dy = toY - fromY;
  const upper = Math.min(fromY, toY);
  const lower = Math.max(fromY, toY);
  field.top = Math.min(field.top, Math.ceil(upper - reach));
  field.bottom = Math.max(field.bottom, Math.floor(lower + reach));
  for (let row = Math.ceil(upper); row < lower; row++) {
    const at = row * width + Math.ceil(fromX + ((row - fromY) * dx) / dy);
    crossings[at] = (crossings[at] ?? 0) + Math.sign(dy);
  }

  const perLength = 1 / (dx * dx + dy * dy);
  const left = Math.ceil(Math.min(fromX, toX) - reach) | 0;
  const right = (Math.max(fromX, toX) + reach) | 0;
  for (let row = Math.ceil(upper - reach) | 0; row < lower + reach; row++) {
    const y = row - fromY;
    for (let at = row * width + left, x = left - fromX; at <= row * width + right; at++, x++) {
      const share = (x * dx + y * dy) * perLength;
      const along = Math.min(1, Math.max(0, share));
      const offX = x - along * dx;
      const offY = y - along * dy;
      const distance = offX * offX + offY * offY;
      if (distance < (distances[at] ?? 0)) distances[at] = distance;
    }
  }
}

function paintRow(canvas: Canvas, field: Field, corner: number, row: number, outlined: boolean): void {
  const { width, reach, crossings, distances } = field;
  const { rows, nearest } = canvas;
  const ink = nearest[binOf(INK)] ?? 0;
  const chalk = nearest[binOf(CHALK)] ?? 0;
  const outerEdge = reach * reach;
  const solidEdge = (reach - 1) * (reach - 1);
  const end = (row + 1) * width;
  for (let from = row * width, at = corner + row * STRIDE, winding = 0; from < end; at++, from++) {
    winding += crossings[from] ?? 0;
    const squared = distances[from] ?? 0;
    if (winding === 0 && squared >= outerEdge) continue;
    if (outlined && squared < 0.25) {
      // The white ends at the letter's true edge, half a pixel to each side of which it fades.
      const share = 0.5 + (winding === 0 ? -1 : 1) * Math.sqrt(squared);
      rows[at] = blend(canvas, faded(CHALK, (share * 256) | 0), ink);
    } else if (winding !== 0) rows[at] = outlined ? chalk : ink;
    else if (squared <= solidEdge) rows[at] = ink;
    else rows[at] = blend(canvas, faded(INK, ((reach - Math.sqrt(squared)) * 256) | 0), rows[at] ?? 0);
  }
}

function opaque(hex: string): number {
  const [red, green, blue] = parseHex(hex);
  return red | (green << 8) | (blue << 16) | (255 << 24);
}
