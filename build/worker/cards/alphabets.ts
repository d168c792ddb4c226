import type { Font, Glyph } from 'fontkit';
import { clamp, lerp, times } from '../../../art/math.ts';
import { CODE_POINTS, CONTOUR_END, GRID } from '../../../worker/cards/alphabet.ts';

/** How far a polygon may stray from a curve, on the grid. */
const TOLERANCE = 0.4;
/** A shorter edge is under two pixels long in the largest title, and would never be drawn. */
const MIN_EDGE = 3;
/** A mark would have to be placed on its letter. Names are in NFC, where Latin and Hangul hardly need any. */
const UNPLACEABLE = /[\p{M}\p{C}\p{Default_Ignorable_Code_Point}]/u;

/** Some characters of a font. `size` evens out fonts whose letters differ in height. */
export interface Letters {
  readonly font: Font;
  readonly characters: readonly string[];
  readonly size?: number;
}

/** The file of an `Alphabet`. Where two sources have a character, it is the later one's. */
export function alphabetOf(sources: readonly Letters[]): Uint8Array {
  const sourceOf = new Map(sources.flatMap((source) => source.characters.map((each) => [each, source])));
  const starts = new Uint32Array(CODE_POINTS + 1);
  const bytes: number[] = [];
  for (let code = 0; code < CODE_POINTS; code++) {
    const character = String.fromCodePoint(code);
    const { font, size = 1 } = sourceOf.get(character) ?? {};
    if (font && !UNPLACEABLE.test(character))
      bytes.push(...bytesOf(font.glyphForCodePoint(code), (size * GRID.em) / font.unitsPerEm));
    starts[code + 1] = bytes.length;
  }
  return Buffer.concat([new Uint8Array(starts.buffer), Uint8Array.from(bytes)]);
}

/** A point is held within the room that a line leaves around its letters. */
function bytesOf({ path, advanceWidth }: Glyph, scale: number): number[] {
  const advance = Math.min(CONTOUR_END - 1, Math.round(advanceWidth * scale));
  const bytes = [advance];
  const add = (x: number, y: number): void => {
    const point: [number, number] = [
      clamp(Math.round(x), 0, Math.min(CONTOUR_END - 1, advance + 2 * GRID.originX)),
      clamp(Math.round(y), 0, CONTOUR_END - 1),
    ];
    const [lastX = 0, lastY = 0] = bytes.slice(-2);
    const isFirst = bytes.length === 1 || lastY === CONTOUR_END;
    if (isFirst || Math.abs(point[0] - lastX) + Math.abs(point[1] - lastY) >= MIN_EDGE) bytes.push(...point);
  };
  let [penX, penY] = [0, 0];
  for (const { command, args } of path.commands) {
    const [firstX = 0, firstY = 0, x = firstX, y = firstY] = args.map((value, at) =>
      at % 2 ? GRID.baseline - value * scale : GRID.originX + value * scale,
    );
    if (command === 'closePath') bytes.push(CONTOUR_END);
    else if (command === 'quadraticCurveTo') {
      const bulge = Math.hypot(penX - 2 * firstX + x, penY - 2 * firstY + y) / 4;
      const steps = Math.max(1, Math.ceil(Math.sqrt(bulge / TOLERANCE)));
      for (const t of times(steps, (step) => (step + 1) / steps))
        add(
          lerp(lerp(penX, firstX, t), lerp(firstX, x, t), t),
          lerp(lerp(penY, firstY, t), lerp(firstY, y, t), t),
        );
    } else add(x, y);
    [penX, penY] = [x, y];
  }
  return bytes;
}
