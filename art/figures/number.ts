import type { Pen, Placing } from '../pen.ts';

const ADVANCE = 8.8;

/** Digits and the signs +, × and /, centred on the placing. */
export function drawNumber(pen: Pen, text: string | number, color: string, placing: Placing = {}): void {
  const characters = [...String(text)];
  pen.within(placing, () => {
    for (const [index, character] of characters.entries()) {
      pen.stamp(['glyph', character, color], { x: (index - (characters.length - 1) / 2) * ADVANCE });
    }
  });
}
