import { useLayoutEffect, useRef } from 'preact/hooks';
import { tonesOf } from '../../../art/color.ts';
import { GOLD } from '../../../art/palette.ts';
import type { Context } from '../../gfx/canvas.ts';
import { drawHand, line, within } from '../../play/action/brush.ts';
import { drawBar, drawBlock, drawPickup } from './scene/pieces.ts';
import { skyOf } from './scene/skies.ts';

/** Each fits a square of `UNITS` about the origin. */
const UNITS = 116;
const PIXELS = 232;

function block(context: Context, x: number, y: number, isStartled: boolean): void {
  const look = { tones: tonesOf(skyOf(0).block), gaze: { x: -x, y: 30 }, isStartled };
  within(context, { x, y, scale: 0.62 }, () => drawBlock(context, 76, 76, look));
}

const EMBLEMS = {
  move(context) {
    within(context, { y: -24, scale: 0.9 }, () => drawBar(context, 'calm', 0));
    drawHand(context, { x: -4, y: 6 });
  },
  near(context) {
    within(context, { x: -20, y: 22, scale: 0.62 }, () => drawBar(context, 'glad', 1));
    block(context, 34, -14, true);
    for (const [x, y] of [
      [-12, -6],
      [-3, -14],
    ] as const) {
      line(
        context,
        [
          { x: 2 + x / 2, y: 6 + y / 2 },
          { x: 2 + x * 1.5, y: 6 + y * 1.5 },
        ],
        4,
        GOLD,
      );
    }
  },
  bonk(context) {
    within(context, { y: 36, rotation: 0.08 }, () => drawBar(context, 'dazed', 0));
    within(context, { x: 6, y: -12, rotation: 0.16, scale: 1.35 }, () => block(context, 0, 0, false));
  },
  star: (context) => drawPickup(context, 'star'),
  shield: (context) => drawPickup(context, 'shield'),
  slow: (context) => drawPickup(context, 'slow'),
} satisfies Record<string, (context: Context) => void>;

/** A decorative picture for a menu, by the code that draws the game. */
export function Emblem({ of }: { readonly of: keyof typeof EMBLEMS }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = ref.current?.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, PIXELS, PIXELS);
    within(context, { x: PIXELS / 2, y: PIXELS / 2, scale: PIXELS / UNITS }, () => EMBLEMS[of](context));
  }, [of]);
  return (
    <span class="dodge-emblem" data-of={of} aria-hidden="true">
      <canvas ref={ref} width={PIXELS} height={PIXELS} data-painted />
    </span>
  );
}
