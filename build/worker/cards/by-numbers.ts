import type { Point } from '../../../art/projection.ts';
import { present } from '../../../engine/core/result.ts';
import { EACH } from '../../../worker/cards/kit.ts';
import type { Bitmap } from '../../drawing/bitmap.ts';
import { cluster } from './cluster.ts';

const MAX_RUN = 255;
/** A shorter opaque run is quicker to lay pixel by pixel. */
const MIN_RUN = 32;
/** Neither 0 nor `EACH` stands for a colour. */
const NUMBERS = 254;
/** Blending is slow, and costs by the run. A picture that is only a shadow needs few shades. */
const SHADOW_NUMBERS = 7;
/** A mean this close to opaque is opaque, which is much quicker to lay. */
export const NEARLY_OPAQUE = 236;

/** As the Worker's `Picture`, with the colours of each colouring as bytes. */
export interface NumberedPicture extends Point {
  readonly width: number;
  readonly runs: Uint8Array;
  readonly colorings: Uint8Array[];
}

/**
 * Turns the colourings of one picture, all of one size, into one picture painted by numbers and a list of colours for
 * each. Pixels share a number if they are alike in every colouring. Clear margins are cut off.
 */
export function paintByNumbers(colorings: readonly Bitmap[]): NumberedPicture {
  const { width } = present(colorings[0]);
  const layers = colorings.map(
    ({ pixels }) => new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4),
  );
  const stretches = stretchesOf(layers, width);
  const values = Int32Array.from(stretches.flatMap(({ start }) => layers.map((layer) => layer[start] ?? 0)));
  const weights = stretches.map(({ length }) => length);
  const isShadow = values.every((color) => color >>> 24 < NEARLY_OPAQUE);
  const clusters = cluster(
    { values: new Uint8Array(values.buffer), size: 4 * layers.length, weights },
    isShadow ? SHADOW_NUMBERS : NUMBERS,
  );

  const numbers = new Uint8Array(present(layers[0]).length);
  for (const [index, { members }] of clusters.entries()) {
    for (const member of members) {
      const { start, length } = present(stretches[member]);
      numbers.fill(index + 1, start, start + length);
    }
  }

  const x = stretches.reduce((least, { start }) => Math.min(least, start % width), width);
  const right = stretches.reduce((most, { start, length }) => Math.max(most, (start % width) + length), 0);
  const [y = 0, lastRow = 0] = [0, -1].map((end) => Math.floor(present(stretches.at(end)).start / width));
  const colors = layers.map((_, layer) =>
    Uint8Array.of(
      0,
      0,
      0,
      0,
      ...clusters.flatMap(({ mean }) => colorOf(mean.slice(4 * layer, 4 * layer + 4))),
    ),
  );
  const isOpaque = (number: number): boolean => colors.every((list) => list[4 * number + 3] === 255);
  const runs: number[] = [];
  for (let row = y; row <= lastRow; row++)
    runs.push(...runsOf(numbers.subarray(row * width + x, row * width + right), isOpaque));
  return { x, y, width: right - x, runs: Uint8Array.from(runs), colorings: colors };
}

/** Pixels side by side that are the same in every layer, and not clear in all. */
function stretchesOf(layers: readonly Int32Array[], width: number): { start: number; length: number }[] {
  const stretches: { start: number; length: number }[] = [];
  const pixels = present(layers[0]).length;
  for (let start = 0, end = 1; start < pixels; start = end++) {
    while (end % width > 0 && layers.every((layer) => layer[end] === layer[start])) end++;
    if (layers.some((layer) => layer[start] !== 0)) stretches.push({ start, length: end - start });
  }
  return stretches;
}

function runsOf(row: Uint8Array, isOpaque: (number: number) => boolean): number[] {
  const runs: number[] = [];
  /** Where the count of the `EACH` run under way is. */
  let countAt: number | undefined;
  for (let start = 0, end = 1; start < row.length; start = end++) {
    while (end - start < MAX_RUN && row[end] === row[start]) end++;
    const [number, length] = [row[start] ?? 0, end - start];
    if (length >= MIN_RUN || !isOpaque(number)) {
      runs.push(number, length);
      countAt = undefined;
      continue;
    }
    if (countAt === undefined || (runs[countAt] ?? 0) + length > MAX_RUN) countAt = runs.push(EACH, 0) - 1;
    runs[countAt] = (runs[countAt] ?? 0) + length;
    runs.push(...row.subarray(start, end));
  }
  return runs;
}

/** No channel may pass the alpha, or blending would carry into the next. */
function colorOf([red = 0, green = 0, blue = 0, alpha = 0]: readonly number[]): number[] {
  const opacity = alpha >= NEARLY_OPAQUE ? 255 : Math.round(alpha);
  return [
    ...[red, green, blue].map((value) => Math.min(opacity, Math.round((value * opacity) / (alpha || 1)))),
    opacity,
  ];
}
