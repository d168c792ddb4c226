import { wrap } from '../../../../art/math.ts';
import { CREAM, GOLD, NAVY } from '../../../../art/palette.ts';
import { FIELD } from '../../../../engine/dodge/field.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { fade, line, outline, oval, within } from '../../../play/action/brush.ts';
import { FLOOR_Y, type Layout } from './layout.ts';

const CORAL = '#F2574F';
const STRIPE = 60;
const RAIL = 24;
const POLE = 26;

/** The fairground booth that the bar runs on, and that a thumb can cover without hiding anything. */
export function drawBooth(context: Context, layout: Layout, clockS: number): void {
  const { left, right, bottom } = layout;
  const first = Math.floor(left / STRIPE);
  const count = Math.ceil(right / STRIPE) - first;
  if (left < -POLE / 2) drawPoles(context, layout);

  context.fillStyle = fade(context, FLOOR_Y, FLOOR_Y + 260, '#2F2A86', '#4C63E6');
  context.fillRect(left, FLOOR_Y, right - left, bottom - FLOOR_Y);
  for (let stripe = first; stripe < first + count; stripe++) {
    const isOdd = wrap(stripe, 2) === 1;
    context.fillStyle = '#FFFFFF0C';
    if (isOdd) context.fillRect(stripe * STRIPE, FLOOR_Y, STRIPE, bottom - FLOOR_Y);
    context.beginPath();
    context.roundRect(stripe * STRIPE, FLOOR_Y, STRIPE, RAIL + 42, [0, 0, 30, 30]);
    context.fillStyle = isOdd ? CREAM : CORAL;
    context.fill();
    outline(context, 4);
  }

  context.fillStyle = '#2B245738';
  context.fillRect(left, FLOOR_Y + RAIL, right - left, 9);
  context.beginPath();
  context.rect(left - 9, FLOOR_Y, right - left + 18, RAIL);
  context.fillStyle = fade(context, FLOOR_Y, FLOOR_Y + RAIL, '#FFE27A', '#FFB52A', '#E58A12');
  context.fill();
  outline(context, 4);
  for (let bulb = first * 2; bulb < (first + count) * 2; bulb++) {
    const isLit = wrap(bulb - Math.floor(clockS * 2.5), 3) === 0;
    oval(
      context,
      ((bulb + 0.5) * STRIPE) / 2,
      FLOOR_Y + RAIL / 2,
      isLit ? 6 : 4.5,
      isLit ? '#FFFFFF' : '#C9700E',
    );
  }
}

/** On a wide screen they mark the field's edges. */
function drawPoles(context: Context, { top }: Layout): void {
  for (const x of [-POLE - 2, FIELD.width + 2]) {
    within(context, { x }, () => {
      context.beginPath();
      context.rect(0, top - 9, POLE, FLOOR_Y - top + 9);
      outline(context, 8, NAVY);
      context.fillStyle = CREAM;
      context.fill();
      context.clip();
      for (let y = top; y < FLOOR_Y + 40; y += 56) {
        line(
          context,
          [
            { x: -9, y },
            { x: POLE + 9, y: y - 30 },
          ],
          22,
          CORAL,
        );
      }
      context.fillStyle = '#2B245730';
      context.fillRect(POLE * 0.65, top, POLE, FLOOR_Y - top);
      context.fillStyle = GOLD;
      context.fillRect(0, FLOOR_Y - 22, POLE, 22);
    });
  }
}
