import { mixColors, parseHex } from '../../../art/color.ts';
import { sample } from '../../../art/math.ts';
import { CREAM, NAVY, WHITE } from '../../../art/palette.ts';
import { binOf } from '../../../worker/cards/kit.ts';
import type { Bitmap } from '../../drawing/bitmap.ts';
import { cluster } from './cluster.ts';

const PALETTE_SIZE = 256;
const BINS = 2 ** 16;

/** The colours at the edges of letters, which the samples lack, and how many pixels each counts for. */
const LETTER_EDGES = [CREAM, WHITE].flatMap((paper) => sample(6, (share) => mixColors(NAVY, paper, share)));
const LETTER_EDGE_WEIGHT = 3000;

/** The Worker's `Palette` as bytes, fitted to some opaque cards. */
export function paletteOf(samples: readonly Bitmap[]): { colors: Uint8Array; nearest: Uint8Array } {
  const counts = new Map<number, number>();
  const count = (color: number, pixels: number) => counts.set(color, (counts.get(color) ?? 0) + pixels);
  for (const [red, green, blue] of LETTER_EDGES.map(parseHex))
    count(red | (green << 8) | (blue << 16), LETTER_EDGE_WEIGHT);
  for (const { pixels } of samples) {
    const colors = new Int32Array(pixels.buffer);
    for (let start = 0, end = 1; start < colors.length; start = end++) {
      while (colors[end] === colors[start]) end++;
      count((colors[start] ?? 0) & 0xffffff, end - start);
    }
  }

  const values = new Uint8Array(Int32Array.from(counts.keys()).buffer);
  const clusters = cluster({ values, size: 4, weights: [...counts.values()] }, PALETTE_SIZE);
  // The first 144 entries have the shorter codes.
  clusters.sort((a, b) => b.weight - a.weight);
  const colors = Uint8Array.from(clusters.flatMap(({ mean }) => mean.map(Math.round)));
  const nearest = new Uint8Array(BINS);
  for (let red = 4; red < 256; red += 8) {
    for (let green = 2; green < 256; green += 4) {
      for (let blue = 4; blue < 256; blue += 8)
        nearest[binOf(red | (green << 8) | (blue << 16))] = closest(colors, red, green, blue);
    }
  }
  // A large flat area keeps its own entry, though the middle of its bin may lie closer to another.
  for (const [entry, color] of [...new Int32Array(colors.buffer).entries()].reverse())
    nearest[binOf(color)] = entry;
  return { colors, nearest };
}

function closest(colors: Uint8Array, red: number, green: number, blue: number): number {
  let best = 0;
  let least = Number.MAX_SAFE_INTEGER;
  for (let at = 0; at < colors.length; at += 4) {
    const offRed = (colors[at] ?? 0) - red;
    const offGreen = (colors[at + 1] ?? 0) - green;
    const offBlue = (colors[at + 2] ?? 0) - blue;
    const distance = offRed * offRed + offGreen * offGreen + offBlue * offBlue;
    if (distance >= least) continue;
    least = distance;
    best = at / 4;
  }
  return best;
}
