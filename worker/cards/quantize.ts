import { present } from '../../engine/core/result.ts';
import type { Bitmap } from './bitmap.ts';

const PALETTE_SIZE = 256;
/** Colours that agree in the top six bits of each channel count as one. */
const BIN_COUNT = 2 ** 18;

/** Where red, green and blue lie in a bin's number. */
const SHIFTS = [12, 6, 0] as const;

/** Some bins, their mean colour, and the channel along which they stray most from it. */
interface Cluster {
  readonly bins: Uint32Array;
  readonly color: readonly number[];
  readonly widest: Spread;
}

interface Spread {
  readonly shift: number;
  readonly mean: number;
  readonly error: number;
}

export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue of each entry. */
  readonly palette: Uint8Array;
  readonly indices: Uint8Array;
}

/** Reduces an opaque bitmap to 256 colours, by splitting whichever cluster of colours fits its mean worst. */
export function quantize({ width, height, pixels }: Bitmap): IndexedImage {
  const bins = binsOf(pixels);
  const clusters = clustersOf(countBins(bins));
  const palette = Uint8Array.from(clusters.flatMap(({ color }) => color));
  return { width, height, palette, indices: indicesOf(bins, clusters) };
}

function binsOf(pixels: Uint8ClampedArray): Uint32Array {
  const bins = new Uint32Array(pixels.length / 4);
  for (let at = 0; at < pixels.length; at += 4) {
    bins[at >> 2] =
      (((pixels[at] ?? 0) >> 2) << 12) | (((pixels[at + 1] ?? 0) >> 2) << 6) | ((pixels[at + 2] ?? 0) >> 2);
  }
  return bins;
}

function countBins(bins: Uint32Array): Uint32Array {
  const counts = new Uint32Array(BIN_COUNT);
  for (let pixel = 0; pixel < bins.length; pixel++) {
    const bin = bins[pixel] ?? 0;
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return counts;
}

function clustersOf(counts: Uint32Array): Cluster[] {
  const used: number[] = [];
  for (let bin = 0; bin < BIN_COUNT; bin++) if (counts[bin]) used.push(bin);
  const clusters = [clusterOf(Uint32Array.from(used), counts)];
  while (clusters.length < PALETTE_SIZE) {
    clusters.sort((a, b) => a.widest.error - b.widest.error);
    const worst = present(clusters.at(-1));
    if (worst.widest.error < 0.1) break;
    clusters.splice(-1, 1, ...split(worst).map((bins) => clusterOf(bins, counts)));
  }
  return clusters;
}

/** In place: the bins below the mean, and the rest. */
function split({ bins, widest: { shift, mean } }: Cluster): Uint32Array[] {
  let low = 0;
  for (let at = 0; at < bins.length; at++) {
    const bin = bins[at] ?? 0;
    if (((bin >> shift) & 63) >= mean) continue;
    bins[at] = bins[low] ?? 0;
    bins[low++] = bin;
  }
  return [bins.subarray(0, low), bins.subarray(low)];
}

function clusterOf(bins: Uint32Array, counts: Uint32Array): Cluster {
  const spreads = SHIFTS.map((shift) => spreadOf(bins, counts, shift));
  return {
    bins,
    color: spreads.map(({ mean }) => Math.round((mean * 255) / 63)),
    widest: spreads.reduce((widest, each) => (each.error > widest.error ? each : widest)),
  };
}

function spreadOf(bins: Uint32Array, counts: Uint32Array, shift: number): Spread {
  let total = 0;
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < bins.length; at++) {
    const bin = bins[at] ?? 0;
    const weight = counts[bin] ?? 0;
    const value = (bin >> shift) & 63;
    total += weight;
    sum += weight * value;
    squares += weight * value * value;
  }
  return { shift, mean: sum / total, error: squares - (sum * sum) / total };
}

function indicesOf(bins: Uint32Array, clusters: readonly Cluster[]): Uint8Array {
  const entries = new Uint8Array(BIN_COUNT);
  for (const [entry, cluster] of clusters.entries()) for (const bin of cluster.bins) entries[bin] = entry;
  const indices = new Uint8Array(bins.length);
  for (let pixel = 0; pixel < bins.length; pixel++) indices[pixel] = entries[bins[pixel] ?? 0] ?? 0;
  return indices;
}
