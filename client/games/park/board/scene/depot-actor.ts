import {
  type DepotLayer,
  type DepotLook,
  drawDepotLayer,
  QUARTERS,
} from '../../../../../art/figures/depot-ride.ts';
import { WHITE } from '../../../../../art/palette.ts';
import type { Pen } from '../../../../../art/pen.ts';
import { type Point, TURN } from '../../../../../art/projection.ts';
import type { Cell } from '../../../../../engine/core/cell.ts';
import { footprint, isHorizontal } from '../../../../../engine/park/geometry.ts';
import { type DepotRide, lockCount } from '../../../../../engine/park/state.ts';
import { approach, arc, wobble } from '../../../../gfx/easing.ts';
import type { Box } from '../view.ts';
import type { Actor, SceneContext } from './context.ts';
import { boxOfArea, centreOf } from './layout.ts';

const SLIDE_PACE_MS = 45;

/** A ride standing in the depot. */
export class DepotActor implements Actor {
  /** The cell it belongs on. It glides there unless a finger holds it. */
  cell: Cell;
  /** How far a finger has dragged it from `cell`, in cells along its rail. */
  drag: number | undefined;
  pressed = false;
  hidden: boolean;
  lock: number;
  private shownCell: Cell;
  /** Units along its arrow. */
  private lurch = 0;
  private swell = 0;
  private lockSwell = 0;

  constructor(
    private readonly scene: SceneContext,
    readonly ride: DepotRide,
    departed: number,
  ) {
    this.cell = ride.at;
    this.shownCell = ride.at;
    this.hidden = ride.hidden;
    this.lock = lockCount(ride, { departed });
  }

  get box(): Box {
    return boxOfArea(this.scene.layout, footprint({ ...this.ride, at: this.shownCell }));
  }

  get centre(): Point {
    return centreOf(this.box);
  }

  get depth(): number {
    return this.box.y + this.box.height;
  }

  get look(): DepotLook {
    const { kind, dir, rail = false, color } = this.ride;
    return { kind, dir, rail, livery: this.hidden ? 'mystery' : color, lock: this.lock };
  }

  /** Whether it still has to glide onto its cell. */
  get gliding(): boolean {
    return this.drag === undefined && this.shownCell.some((value, axis) => value !== this.cell[axis]);
  }

  /** Drives `distance` units along its arrow, knocks, and rolls back. */
  bump(distance: number): void {
    const knockAt = 0.3;
    this.scene.decorate(330 + distance, (t) => {
      const back = (t - knockAt) / (1 - knockAt);
      this.lurch =
        t < knockAt ? distance * (t / knockAt) ** 1.5 : distance * (1 - back) ** 3 - 2.5 * wobble(back, 3);
    });
  }

  reveal(): void {
    this.hidden = false;
    this.scene.cue({ type: 'reveal' });
    this.scene.effects.sparkle(this.centre, 46, WHITE);
    this.scene.decorate(300, (t) => {
      this.swell = 0.13 * arc(t);
    });
  }

  countDownLock(): void {
    if (this.lock === 0) return;
    this.lock--;
    this.shakeLock();
  }

  shakeLock(): void {
    this.scene.decorate(420, (t) => {
      this.lockSwell = 0.6 * Math.abs(wobble(t, 3));
    });
  }

  tick(ms: number): void {
    const [x, y] = this.cell;
    if (this.drag !== undefined) {
      this.shownCell = isHorizontal(this.ride.dir) ? [x + this.drag, y] : [x, y + this.drag];
    } else if (this.scene.reducedMotion) {
      this.shownCell = this.cell;
    } else if (this.gliding) {
      const [fromX, fromY] = this.shownCell;
      this.shownCell = [approach(fromX, x, ms, SLIDE_PACE_MS), approach(fromY, y, ms, SLIDE_PACE_MS)];
    }
  }

  draw(pen: Pen, layer: DepotLayer = 'toy'): void {
    const { depotScale } = this.scene.layout;
    const angle = (QUARTERS[this.ride.dir] * TURN) / 4;
    const { x, y } = this.centre;
    const held = this.drag === undefined ? (this.pressed ? -0.04 : 0) : 0.03;
    const placing = {
      x: x + Math.cos(angle) * this.lurch,
      y: y + Math.sin(angle) * this.lurch,
      scale: depotScale * (1 + this.swell + held),
      detail: depotScale,
    };
    pen.within(placing, () => drawDepotLayer(pen, this.look, layer, 1 + this.lockSwell));
  }
}
