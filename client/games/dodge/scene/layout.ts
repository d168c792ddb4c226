import { BAR, FIELD, SPAWN_Y } from '../../../../engine/dodge/field.ts';
import type { Context } from '../../../gfx/canvas.ts';
import type { Viewport } from '../../../play/action/scene.ts';

/** The top of the booth, behind which blocks disappear. */
export const FLOOR_Y = BAR.top + BAR.height + 14;

/** Where the field lies on the screen. The edges are the screen's, in the field's own pixels. */
export interface Layout {
  readonly viewport: Viewport;
  readonly scale: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The whole field is always in sight. Spare height is shared between the sky and the thumb. */
export function layOut(viewport: Viewport): Layout {
  const scale = Math.min(viewport.width / FIELD.width, viewport.height / FIELD.height);
  const [width, height] = [viewport.width / scale, viewport.height / scale];
  const left = (FIELD.width - width) / 2;
  const top = Math.max(SPAWN_Y + 10, (FIELD.height - height) * 0.4);
  return { viewport, scale, left, right: left + width, top, bottom: top + height };
}

export function enterField(context: Context, { scale, left, top }: Layout): void {
  context.scale(scale, scale);
  context.translate(-left, -top);
}
