import type { Color, RideKind } from '../../engine/park/pieces.ts';
import { DECK } from '../dimensions.ts';
import { LIVERY_TONES, NAVY, WHITE } from '../palette.ts';
import type { Pen, Placing } from '../pen.ts';
import { drawNumber } from '../pen.ts';
import { GROUND } from '../projection.ts';
import { drawOpenRide, type RideMotion } from './open-ride.ts';

export interface BayLook {
  readonly kind: RideKind;
  readonly color: Color;
  /** −1 for left, 1 for right. */
  readonly facing: number;
  /** From 0, folded flat, to 1. */
  readonly unfolded: number;
}

/** A ride on its stage, about the middle of its wheels. */
export function drawBayRide(pen: Pen, { kind, color, facing, unfolded }: BayLook, motion: RideMotion): void {
  pen.within({ livery: color }, () => {
    pen.stamp(['stage', facing]);
    pen.within({ y: -DECK * GROUND.z + 1, stretchX: 0.6 + 0.4 * unfolded, stretchY: unfolded }, () =>
      drawOpenRide(pen, kind, motion),
    );
  });
}

/** A colour's shape beside a number: a ride's seats left, or how many guests were repainted. */
export function drawCountSign(pen: Pen, color: Color, text: string | number, placing: Placing): void {
  pen.within(placing, () => {
    pen.stamp(['plate', 50, 22, WHITE, LIVERY_TONES[color].base]);
    pen.stamp(['shape', color], { x: -12, scale: 0.84 });
    drawNumber(pen, text, NAVY, { x: 8.5, scale: String(text).length > 2 ? 0.9 : 1.15 });
  });
}
