// The things on the field, each drawn about its own middle.
import { clamp } from '../../../../art/math.ts';
import { CREAM, GOLD, NAVY, type Tones, WHITE } from '../../../../art/palette.ts';
import { type Point, TURN } from '../../../../art/projection.ts';
import { SHAPE_PATHS } from '../../../../art/shapes.ts';
import { BAR, type Box } from '../../../../engine/dodge/field.ts';
import type { PickupKind } from '../../../../engine/dodge/state.ts';
import { type Context, paintLayer } from '../../../gfx/canvas.ts';
import { type Fill, fade, glow, line, outline, oval, within } from '../../../play/action/brush.ts';

export const TEAL = '#14E0D2';
export const ICE = '#B9C8FF';
const INK = 4;

function slab(context: Context, { left, top, width, height }: Box, radius: number, fill: Fill): void {
  context.beginPath();
  context.roundRect(left, top, width, height, radius);
  context.fillStyle = fill;
  context.fill();
}

/** A box about the origin whose outline ends on the given size, so that what is seen is what is judged. */
function centred(width: number, height: number): Box {
  return { left: (INK - width) / 2, top: (INK - height) / 2, width: width - INK, height: height - INK };
}

export interface BlockLook {
  readonly tones: Tones;
  /** From the block to what it looks at. */
  readonly gaze: Point;
  /** It has just been dodged. */
  readonly isStartled: boolean;
}

export function drawBlock(context: Context, width: number, height: number, look: BlockLook): void {
  const { light, base, shade } = look.tones;
  const box = centred(width, height);
  slab(context, box, 14, shade);
  outline(context, INK);
  const face = { left: box.left + 2, top: box.top + 2, width: box.width - 4, height: box.height - 13 };
  slab(context, face, 12, fade(context, face.top - 26, face.top + 40, light, base));
  slab(
    context,
    { left: face.left + 8, top: face.top + 5, width: Math.min(22, width / 5), height: 6 },
    3,
    '#FFFFFFA0',
  );
  const scale = clamp(Math.min(width, height) / 72, 0.6, 1.2);
  within(context, { y: Math.max(-2, height / 2 - 50), scale }, () => drawScowl(context, look));
}

function drawScowl(context: Context, { gaze, isStartled }: BlockLook): void {
  const far = Math.hypot(gaze.x, gaze.y) || 1;
  for (const side of [-1, 1]) {
    oval(context, side * 13, -3, isStartled ? 11 : 9.5, WHITE);
    outline(context, 2.6);
    oval(context, side * 13 + (gaze.x / far) * 4, -3 + (gaze.y / far) * 4, isStartled ? 3 : 4.6, NAVY);
    if (!isStartled)
      line(
        context,
        [
          { x: side * 4, y: -10 },
          { x: side * 22, y: -17 },
        ],
        5,
        NAVY,
      );
  }
  if (isStartled) oval(context, 0, 16, [5, 6.5], NAVY);
  else
    line(
      context,
      [
        { x: -6, y: 15 },
        { x: 0, y: 13 },
        { x: 6, y: 15 },
      ],
      3.2,
      NAVY,
    );
}

export type Mood = 'calm' | 'glad' | 'dazed';

/** `lean` is from −1 to 1, the way it is going. */
export function drawBar(context: Context, mood: Mood, lean: number): void {
  for (const side of [-1, 1]) {
    oval(context, side * 30, BAR.height / 2 + 2, 11, NAVY);
    oval(context, side * 30, BAR.height / 2 + 4, 4, GOLD);
  }
  const box = centred(BAR.width, BAR.height);
  slab(context, box, 15, fade(context, box.top, -box.top, '#8FA4FF', '#4C63E6', '#3541AD'));
  outline(context, INK);
  slab(
    context,
    { ...box, left: box.left + 16, width: box.width - 32 },
    11,
    fade(context, 0, 17, WHITE, CREAM, '#E3C4A8'),
  );
  outline(context, 3);
  within(context, { x: lean * 7, y: -1 }, () => {
    for (const side of [-1, 1]) {
      const at = (x: number, y: number): Point => ({ x: side * 13 + x, y });
      oval(context, side * 23, 5, [5, 3], '#FF9DA6');
      if (mood === 'calm') {
        oval(context, side * 13, -1, [4, 5.5], NAVY);
        oval(context, side * 13 - 1, -3.5, 1.6, WHITE);
      } else if (mood === 'glad') line(context, [at(-4.5, 1), at(0, -4), at(4.5, 1)], 3, NAVY);
      else for (const x of [-4, 4]) line(context, [at(x, -5), at(-x, 3)], 3, NAVY);
    }
    context.beginPath();
    context.arc(0, 3, mood === 'glad' ? 5.5 : 3.6, 0, mood === 'dazed' ? TURN : TURN / 2);
    context.fillStyle = NAVY;
    context.fill();
  });
}

/** The glow of a held shield, round the bar. */
export function drawShield(context: Context): void {
  const box = centred(BAR.width + 38, BAR.height + 42);
  slab(context, box, 36, `${TEAL}48`);
  outline(context, 24, `${TEAL}30`);
  outline(context, 13, `${TEAL}70`);
  outline(context, 7, TEAL);
  outline(context, 2.5, WHITE);
}

export function drawPickup(context: Context, kind: PickupKind): void {
  glow(context, 0, 0, 58, { star: '#FFF2A0', shield: TEAL, slow: WHITE }[kind]);
  if (kind === 'star') {
    within(context, { scale: 2.4 }, () => {
      const fill = { x: -3, y: -4, radius: 14, colors: ['#FFFBC8', '#FFD83A', '#FFA21A'] };
      paintLayer(context, { path: SHAPE_PATHS.Y, fill, stroke: NAVY, strokeWidth: 3.2 });
    });
  } else if (kind === 'shield') {
    oval(context, 0, 0, 20, '#FFFFFF40');
    outline(context, 17);
    outline(context, 10, TEAL);
    context.beginPath();
    context.arc(0, 0, 20, TURN * 0.55, TURN * 0.7);
    outline(context, 3.5, WHITE);
  } else {
    oval(context, 0, 0, 25, fade(context, -25, 25, ICE, '#6B7BF0'));
    outline(context, INK);
    paintLayer(context, {
      path: 'M-10-14h20q0 10-8 14 8 4 8 14h-20q0-10 8-14-8-4-8-14Z',
      fill: WHITE,
      stroke: NAVY,
      strokeWidth: 5,
    });
    paintLayer(context, { path: 'M-6-8H6L0-2ZM-8 13q8-12 16 0Z', fill: '#FA8A0A' });
  }
}
