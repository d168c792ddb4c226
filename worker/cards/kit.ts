import type { Point } from '../../art/projection.ts';
import { present } from '../../engine/core/result.ts';
import type { Setting } from './card.ts';
import type { Piece } from './pieces.ts';

/** Where some bytes lie after the index. They start at a multiple of four. */
export type Span = readonly [start: number, length: number];

/** The file holds the length of this in four bytes, then this as JSON, then all that it points to. */
export interface KitIndex {
  readonly pictures: Record<string, Point & { width: number; runs: Span; colorings: Record<string, Span> }>;
  readonly palettes: Record<string, { colors: Span; nearest: Span }>;
}

export const EACH = 255;

/** A picture, painted by numbers, at its place on the card. */
export interface Picture extends Point {
  readonly width: number;
  /**
   * Row after row, a number and how many pixels have it; or `EACH`, a count, and the number of each of that many opaque
   * pixels. Number 0 is clear, and no run goes past the end of its row.
   */
  readonly runs: Uint8Array;
  /** What each number stands for: premultiplied RGBA, with red in the lowest byte. */
  readonly colors: Int32Array;
}

/** The 256 colours of a setting's cards. */
export interface Palette {
  readonly colors: Int32Array;
  /** The closest of them to any colour, by `binOf`. */
  readonly nearest: Uint8Array;
}

/** The top five bits of red, six of green and five of blue. */
export function binOf(color: number): number {
  return ((color >> 3) & 0x1f) | ((color >> 5) & 0x7e0) | ((color >> 8) & 0xf800);
}

/** All that the build has drawn for cards. Nothing is copied out of the file. */
export class Kit {
  readonly #file: ArrayBufferLike;
  readonly #index: KitIndex;
  readonly #start: number;

  constructor(file: ArrayBufferLike) {
    const length = new DataView(file).getUint32(0, true);
    this.#file = file;
    this.#index = JSON.parse(new TextDecoder().decode(new Uint8Array(file, 4, length)));
    this.#start = 4 + length;
  }

  /** Throws for a piece that the build did not draw. */
  picture({ name, coloring, x, y }: Piece): Picture {
    const drawn = present(this.#index.pictures[name], `the picture "${name}"`);
    const colors = this.#words(present(drawn.colorings[coloring], `"${name}" in "${coloring}"`));
    return { x: x + drawn.x, y: y + drawn.y, width: drawn.width, runs: this.#bytes(drawn.runs), colors };
  }

  palette(setting: Setting): Palette {
    const { colors, nearest } = present(this.#index.palettes[setting], `the palette of ${setting}`);
    return { colors: this.#words(colors), nearest: this.#bytes(nearest) };
  }

  #bytes([start, length]: Span): Uint8Array {
    return new Uint8Array(this.#file, this.#start + start, length);
  }

  #words([start, length]: Span): Int32Array {
    return new Int32Array(this.#file, this.#start + start, length / 4);
  }
}
