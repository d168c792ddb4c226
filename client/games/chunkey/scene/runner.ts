// A player in silhouette, seen from behind and a little to one side. Lengths are in metres, about the feet.
import { lerp } from '../../../../art/math.ts';
import type { Point } from '../../../../art/projection.ts';
import type { SpearKind } from '../../../../engine/chunkey/roster.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { line, oval, polygon, within } from '../../../play/action/brush.ts';
import { CHALK, RIM, SHADE, SHADOW } from './colors.ts';
import { drawSpear, HELD_ANGLE } from './gear.ts';

export interface Pose {
  /** Where the legs are in their cycle, in radians. */
  readonly gait: number;
  /** Each of these is from 0 to 1. */
  readonly stride: number;
  readonly crouch: number;
  /** The spear is drawn back at 1, and the arm has followed through at −1. */
  readonly draw: number;
  readonly cheer: number;
  readonly hasSpear: boolean;
}

/** A little lighter than the skyline, as things near the eye are. */
const FIGURE = '#4A2650';

/** Forwards, up, and inwards to the stone's track. */
type Joint = readonly [number, number, number];

function flat([forwards, up, inwards]: Joint): Point {
  return { x: inwards * 0.9 + forwards * 0.55, y: -up - forwards * 0.22 + inwards * 0.12 };
}

/** The far end of a bone, at an angle forwards from hanging straight down. */
function bone([forwards, up, inwards]: Joint, length: number, angle: number, splay = 0): Joint {
  return [forwards + Math.sin(angle) * length, up - Math.cos(angle) * length, inwards + splay];
}

function skeleton({ gait, stride, crouch, draw, cheer, hasSpear }: Pose) {
  const hip: Joint = [0, 0.9 - stride * 0.08 - crouch * 0.2 + Math.abs(Math.sin(gait)) * 0.05 * stride, 0];
  const neck = bone(hip, 0.56, Math.PI - 0.25 * stride - 0.65 * crouch + 0.2 * draw);
  const legs = [1, -1].map((side) => {
    const swing = Math.sin(gait) * side * stride;
    const top: Joint = [0, hip[1], side * 0.085];
    const thigh = swing * 0.8 + stride * 0.2 + crouch * (0.55 - side * 0.5);
    const knee = bone(top, 0.45, thigh, side * 0.03);
    const fold = stride * (0.85 + 0.75 * Math.cos(gait) * side) + crouch;
    return [top, knee, bone(knee, 0.44, thigh - fold, side * 0.02)].map(flat);
  });
  const arm = (side: number, upper: number, fore: number): [Point, Point, Point] => {
    const shoulder: Joint = [neck[0], neck[1] - 0.08, side * 0.19];
    const elbow = bone(shoulder, 0.3, lerp(upper, 2.7, cheer), side * 0.11);
    return [flat(shoulder), flat(elbow), flat(bone(elbow, 0.29, lerp(fore, 3.1, cheer), side * 0.02))];
  };
  const pump = -Math.sin(gait) * stride;
  const inner = arm(1, pump * 0.9 - crouch * 0.3, pump * 0.9 + 0.2 + stride * 1.2 - crouch * 0.3);
  const reach = Math.max(0, -draw);
  const outer = hasSpear
    ? arm(-1, -0.9 - draw * 0.6, -3.2 + draw * 0.9)
    : arm(-1, lerp(-pump * 0.9, 2, reach), lerp(0.2 - pump * 0.9 + stride * 1.2, 2, reach));
  return { hip: flat(hip), neck: flat(neck), legs, inner, outer };
}

/** `inwards` is 1 for the runner on the left, and −1 for the one on the right. */
export function drawRunner(
  context: Context,
  pose: Pose,
  inwards: number,
  color: string,
  spear: SpearKind,
): void {
  const { hip, neck, legs, inner, outer } = skeleton(pose);
  const head = { x: neck.x + (neck.x - hip.x) * 0.3, y: neck.y - 0.15 };
  const body = (tint: string): void => {
    for (const leg of legs) {
      line(context, leg, 0.115, tint);
      line(context, leg.slice(0, 2), 0.165, tint);
    }
    for (const arm of [inner, outer]) line(context, arm, 0.1, tint);
    polygon(context, [inner[0], outer[0], { ...hip, x: hip.x - 0.13 }, { ...hip, x: hip.x + 0.13 }], tint);
    line(context, [outer[0], { ...neck, y: neck.y + 0.04 }, inner[0]], 0.14, tint);
    line(context, [hip, neck, head], 0.12, tint);
    oval(context, head.x, head.y, [0.125, 0.14], tint);
  };

  oval(context, 0.1, 0.01, [0.46, 0.17], SHADOW);
  context.scale(inwards, 1);
  within(context, { x: -0.022 * inwards, y: -0.02 }, () => body(RIM));
  body(FIGURE);
  const hem = (side: number): Point => ({
    x: hip.x + side * 0.25 + Math.sin(pose.gait) * 0.03 * pose.stride,
    y: hip.y + 0.36,
  });
  const waist = [-0.15, 0.15].map((x) => ({ x: hip.x + x, y: hip.y - 0.07 }));
  polygon(context, [...waist, hem(1), hem(-1)], color);
  line(context, [outer[0], { x: hip.x + 0.11, y: hip.y - 0.1 }], 0.11, color);
  line(context, [hem(-1), hem(1)], 0.04, CHALK);
  line(
    context,
    [
      { x: head.x - 0.02, y: head.y - 0.02 },
      { x: head.x - 0.05 - 0.06 * pose.stride, y: head.y + 0.13 },
    ],
    0.235,
    SHADE,
  );
  if (pose.hasSpear) {
    within(context, { ...outer[2], rotation: HELD_ANGLE }, () =>
      within(context, { x: 1.25 }, () => drawSpear(context, spear, color)),
    );
  }
}
