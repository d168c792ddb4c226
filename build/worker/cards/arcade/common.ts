import { mixColors } from '../../../../art/color.ts';
import { sample } from '../../../../art/math.ts';
import { NAVY } from '../../../../art/palette.ts';
import { CARD_SIZE } from '../../../../worker/cards/card.ts';
import { rect } from '../../../drawing/svg.ts';

export const OUTLINED = { stroke: NAVY, 'stroke-width': 6 };

const BANDS = 14;

/** A sky across the card, from `top` to `bottom`. It is in bands, since a card has few colours to spare. */
export function sky(from: string, to: string, top: number, bottom: number): string {
  const height = Math.ceil((bottom - top) / BANDS);
  return sample(BANDS - 1, (share) => mixColors(from, to, share))
    .map((color, band) => rect({ x: 0, y: top + band * height, width: CARD_SIZE.width, height }, 0, color))
    .join('');
}
