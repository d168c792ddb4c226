/** Outlines lie on a grid of bytes, with y running down. */
export const GRID = { em: 170, originX: 30, baseline: 190 } as const;

/** An alphabet holds code points below this one, which follows the last Hangul syllable. */
export const CODE_POINTS = 0xd7a4;

/** Follows the last point of each contour. */
export const CONTOUR_END = 255;

/** How far it moves the pen, and then the x and y of each corner of its contours. */
export type Glyph = Uint8Array;

/** A font as polygons. The file holds where each code point's glyph starts, in four bytes, and then the glyphs. */
export class Alphabet {
  readonly #starts: Uint32Array;
  readonly #glyphs: Uint8Array;

  constructor(file: ArrayBufferLike) {
    this.#starts = new Uint32Array(file, 0, CODE_POINTS + 1);
    this.#glyphs = new Uint8Array(file, this.#starts.byteLength);
  }

  glyph(character: string): Glyph | undefined {
    const code = character.codePointAt(0) ?? 0;
    const [start = 0, end = 0] = [this.#starts[code], this.#starts[code + 1]];
    return end > start ? this.#glyphs.subarray(start, end) : undefined;
  }
}
