import { CARD_SIZE } from './card.ts';
import { binOf, EACH, type Palette, type Picture } from './kit.ts';

/** Each row of a PNG starts with its filter type. That stays 0, for none, which suits a palette. */
export const STRIDE = CARD_SIZE.width + 1;

/** The palette's entry for each number of the picture being laid. */
const entries = new Uint8Array(256);

/** A card's pixels as entries of its palette, laid out as its PNG holds them. */
export interface Canvas extends Palette {
  readonly rows: Uint8Array;
}

export function offsetOf(x: number, y: number): number {
  return y * STRIDE + 1 + x;
}

/** The picture must lie between the card's sides. */
export function lay(canvas: Canvas, { x, y, width, runs, colors }: Picture): void {
  const { rows, nearest } = canvas;
  for (let number = 0; number < colors.length; number++)
    entries[number] = nearest[binOf(colors[number] ?? 0)] ?? 0;
  const views = {
    numbers: new DataView(runs.buffer, runs.byteOffset, runs.length),
    pixels: new DataView(rows.buffer, rows.byteOffset, rows.length),
  };
  for (let from = 0, at = offsetOf(x, y); from < runs.length; at += STRIDE)
    from = layRow(canvas, views, runs, colors, from, at, at + width);
}

/**
 * Answers where the next row's runs begin. Like the other loops over a card's pixels, it takes a little at a call: the
 * runtime then compiles it once, where one long loop is compiled again and again while it runs.
 */
function layRow(
  canvas: Canvas,
  { numbers, pixels }: { readonly numbers: DataView; readonly pixels: DataView },
  runs: Uint8Array,
  colors: Int32Array,
  firstRun: number,
  rowStart: number,
  rowEnd: number,
): number {
  const { rows } = canvas;
  const entryOf = entries;
  let from = firstRun;
  for (let at = rowStart; at < rowEnd && from < runs.length; ) {
    const number = runs[from++] ?? 0;
    const end = at + (runs[from++] ?? 0);
    if (number === EACH) {
      for (; at + 4 <= end; at += 4, from += 4) {
        const four = numbers.getInt32(from, true);
        const low = (entryOf[four & 255] ?? 0) | ((entryOf[(four >> 8) & 255] ?? 0) << 8);
        const high = (entryOf[(four >> 16) & 255] ?? 0) | ((entryOf[four >>> 24] ?? 0) << 8);
        pixels.setInt32(at, low | (high << 16), true);
      }
      while (at < end) rows[at++] = entryOf[runs[from++] ?? 0] ?? 0;
    } else if (number !== 0) {
      const color = colors[number] ?? 0;
      if (color >>> 24 === 255) rows.fill(entryOf[number] ?? 0, at, end);
      else {
        // A shadow mostly falls on one colour, so each blend is kept for the next pixel.
        for (let under = -1, entry = 0; at < end; at++) {
          if (rows[at] !== under) {
            under = rows[at] ?? 0;
            entry = blend(canvas, color, under);
          }
          rows[at] = entry;
        }
      }
    }
    at = end;
  }
  return from;
}

/** The entry nearest to a premultiplied colour laid over another entry. */
export function blend({ colors, nearest }: Palette, color: number, under: number): number {
  return nearest[binOf(color + faded(colors[under] ?? 0, 255 - (color >>> 24)))] ?? 0;
}

/** All four channels times `share` 256ths, two at a time. */
export function faded(color: number, share: number): number {
  const redAndBlue = (Math.imul(color & 0xff00ff, share) >>> 8) & 0xff00ff;
  return redAndBlue | (Math.imul((color >>> 8) & 0xff00ff, share) & 0xff00ff00);
}
