import type { Color } from '../../engine/park/pieces.ts';
import { times } from '../math.ts';
import type { Pen } from '../pen.ts';
import {
  drawBalloon,
  drawGroupSize,
  drawGuest,
  FACING_VIEWER,
  type GuestPose,
  HAND_IN_HAND,
} from './guest.ts';

/** Balloons are wider than guests, so those of a group lean apart. */
export const BALLOON_PITCH = 18;

export interface GroupPose extends GuestPose {
  readonly size: number;
}

export function standingGroup(color: Color, size: number, look: number): GroupPose {
  return { color, size, look, facing: FACING_VIEWER, sway: 0 };
}

/** How far the guest at `index` stands from the middle of the group. */
function placeInGroup(index: number, size: number): number {
  return (index - (size - 1) / 2) * HAND_IN_HAND;
}

/** One to three guests hand in hand, about the middle of their feet. */
export function drawGroup(pen: Pen, group: GroupPose): void {
  const { size, color } = group;
  const guests = times(size, (index) => ({ ...group, look: group.look + index }));
  if (size > 1) pen.stamp(['mat', size * HAND_IN_HAND + 3, color]);
  for (const [index, guest] of guests.entries()) {
    pen.within({ x: placeInGroup(index, size) }, () => drawGuest(pen, guest));
  }
  for (const [index, guest] of guests.entries()) {
    pen.within({ x: (index - (size - 1) / 2) * BALLOON_PITCH, y: index % 2 ? -3 : 0 }, () =>
      drawBalloon(pen, guest),
    );
  }
  if (size > 1) drawGroupSize(pen, size, { x: placeInGroup(0.5, size), y: -0.5 });
}
