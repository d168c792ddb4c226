import type { Color } from '../../engine/park/pieces.ts';
import { GUEST_HEADINGS, GUEST_LOOKS, HEAD_HEIGHT } from '../dimensions.ts';
import { cycle } from '../math.ts';
import { NAVY, WHITE } from '../palette.ts';
import type { Pen, Placing } from '../pen.ts';
import { drawNumber } from '../pen.ts';
import { nearestStep, TURN, UPRIGHT } from '../projection.ts';

export const FACING_VIEWER = TURN / 4;
/** How far apart the guests of a group stand, which is where their hands meet. */
export const HAND_IN_HAND = 15;

const FRONT = nearestStep(FACING_VIEWER, GUEST_HEADINGS);

/** For each heading of the body, that of the head. It glances at the viewer: side on, a head is mostly hair. */
const HEAD_HEADINGS = [1, 1, 2, 3, 3, 4, 6, 0] as const;

export interface GuestPose {
  readonly color: Color;
  /** Any whole number; it picks the face and hair. */
  readonly look: number;
  /** The way the guest faces, in radians from right. */
  readonly facing: number;
  /** How far through a pair of steps, in radians; `undefined` when standing. */
  readonly step?: number | undefined;
  /** The balloon's drift, from −1 to 1. */
  readonly sway: number;
}

/** A guest about their feet. Balloons are drawn apart, so that a group's bodies never cover one. */
export function drawGuest(pen: Pen, { color, look, facing, step }: GuestPose): void {
  const heading = nearestStep(facing, GUEST_HEADINGS);
  const swing = step === undefined ? 0 : Math.sin(step);
  const y = -Math.abs(swing) * 1.2;
  pen.stamp(['glow', NAVY], { x: 3.5, y: 1.2, scale: 0.7, stretchY: 0.4, rotation: 0.22, alpha: 0.55 });
  pen.stamp(['guestBody', heading, Math.abs(swing) < 0.4 ? 0 : Math.sign(swing)], { y, livery: color });
  pen.stamp(['guestHead', look % GUEST_LOOKS, cycle(HEAD_HEADINGS, heading)], {
    y: y - HEAD_HEIGHT * UPRIGHT.z + 1,
  });
}

export function drawBalloon(pen: Pen, { color, sway }: GuestPose): void {
  pen.stamp(['balloon', color], { x: sway, y: -35 + sway * 0.6, rotation: sway * 0.07 });
}

/** The number by the feet of a group of two or three. */
export function drawGroupSize(pen: Pen, size: number, placing: Placing): void {
  pen.within(placing, () => {
    pen.stamp(['plate', 11, 11, WHITE, WHITE]);
    drawNumber(pen, size, NAVY, { scale: 0.66 });
  });
}

/** A seated guest, about the seat. The livery is the enclosing ride's. */
export function drawRider(pen: Pen, look: number, cheering: boolean, placing: Placing): void {
  pen.within(placing, () => {
    pen.stamp(['riderShoulders', cheering]);
    pen.stamp(['guestHead', look % GUEST_LOOKS, FRONT], { y: -8 });
  });
}

/** A guest's head and shoulders, about the middle of the head. */
export function drawFace(pen: Pen, color: Color, look: number, groans: boolean): void {
  pen.stamp(['riderShoulders', false], { y: 9, scale: 1.2, livery: color });
  pen.stamp(['guestHead', look % GUEST_LOOKS, FRONT, groans]);
}

/** A guest who stands for a player, about their feet. The balloon is held aside, which leaves the face more room. */
export function drawPlayer(pen: Pen, color: Color, look: number): void {
  pen.stamp(['balloon', color], { x: 9.5, y: -27, rotation: 0.16, scale: 0.8 });
  drawGuest(pen, { color, look, facing: FACING_VIEWER, sway: 0 });
}
