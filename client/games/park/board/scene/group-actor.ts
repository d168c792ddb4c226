import { GUEST_LOOKS } from '../../../../../art/dimensions.ts';
import { drawGroup } from '../../../../../art/figures/group.ts';
import { FACING_VIEWER } from '../../../../../art/figures/guest.ts';
import { scatter } from '../../../../../art/math.ts';
import type { Pen } from '../../../../../art/pen.ts';
import type { Point } from '../../../../../art/projection.ts';
import type { Group } from '../../../../../engine/park/queue.ts';
import { distanceBetween } from '../../../../gfx/polyline.ts';
import type { Actor, SceneContext } from './context.ts';

/** Radians of stride to a unit walked, and the most in a tick, beyond which legs would only flicker. */
const STRIDE = 0.42;
const FASTEST_STRIDE = 0.45;

/** A group of guests on foot. */
export class GroupActor implements Actor {
  at: Point = { x: 0, y: 0 };
  /** How far back along the queue's walk it is; 0 is in the plaza. */
  distance = 0;
  /** Where it is round the plaza, in radians, once it has got there. */
  angle: number | undefined;
  alpha = 1;
  scale = 1;
  hop = 0;
  readonly look: number;
  private facing = FACING_VIEWER;
  private step: number | undefined;

  constructor(
    private readonly scene: SceneContext,
    public group: Group,
  ) {
    this.look = Math.floor(scatter(group.id) * GUEST_LOOKS);
  }

  get depth(): number {
    return this.at.y;
  }

  /** Takes one tick's step, facing the way it goes. A group that stays put turns to the viewer. */
  walkTo(point: Point): void {
    const walked = this.scene.reducedMotion ? 0 : distanceBetween(this.at, point);
    const moving = walked > 0.02;
    this.facing = moving ? Math.atan2(point.y - this.at.y, point.x - this.at.x) : FACING_VIEWER;
    this.step = moving ? (this.step ?? 0) + Math.min(walked * STRIDE, FASTEST_STRIDE) : undefined;
    this.at = point;
  }

  draw(pen: Pen): void {
    const { facing, step, look, alpha, scale } = this;
    const { color, size, id } = this.group;
    const sway = Math.sin(this.scene.idle.ms / 620 + id * 1.7);
    pen.within({ x: this.at.x, y: this.at.y - this.hop, alpha, scale }, () =>
      drawGroup(pen, { color, size, look, facing, step, sway }),
    );
  }
}
