import { type DepotLook, drawDepotRide, QUARTERS, sizeOf } from '../../../../../art/figures/depot-ride.ts';
import { drawRoadRide, roadScale } from '../../../../../art/figures/road-ride.ts';
import { clamp, lerp } from '../../../../../art/math.ts';
import { NAVY } from '../../../../../art/palette.ts';
import type { Pen } from '../../../../../art/pen.ts';
import { CELL_WIDTH, type Point, TURN } from '../../../../../art/projection.ts';
import { RIDE_SIZES } from '../../../../../engine/park/pieces.ts';
import { easeInOut, easeOut } from '../../../../gfx/easing.ts';
import { between, distanceBetween, Polyline } from '../../../../gfx/polyline.ts';
import { type Script, until } from '../../../../gfx/timeline.ts';
import type { Bay } from './bay.ts';
import type { Actor, SceneContext } from './context.ts';
import { routeToCrossing } from './roads.ts';

/** In units a millisecond. A ride starts briskly, since that first movement is the answer to a tap. */
const START_SPEED = 0.3;
const TOP_SPEED = 0.8;
const ACCELERATION = 0.003;
const DUST_EVERY = 34;
const CRANE_HEIGHT = 46;

/** A ride on its way from the depot to a bay, by road or by crane. */
export class Trip implements Actor {
  private at: Point;
  private heading: number;
  /** From 0, as it stood in the depot, to 1 at its size for the road. */
  private shrunk = 0;
  private lift = 0;
  private onHook = false;

  constructor(
    private readonly scene: SceneContext,
    private readonly look: DepotLook,
    private readonly start: Point,
    private readonly bay: Bay,
  ) {
    this.at = start;
    this.heading = (QUARTERS[look.dir] * TURN) / 4;
  }

  get depth(): number {
    return this.onHook ? Number.POSITIVE_INFINITY : this.at.y + (1 - this.shrunk) * 1000;
  }

  /** Drives to the crossing, holds there until the bay is visibly free, and drives in. */
  *drive(): Script {
    const { layout, reducedMotion } = this.scene;
    if (reducedMotion) return yield* until(() => this.bay.admits(this));

    const corners = routeToCrossing(layout, this.start, this.look.dir, this.bay.site);
    const route = new Polyline([...corners, ...this.bay.site.approach], 22);
    const length = RIDE_SIZES[this.look.kind].length * CELL_WIDTH * roadScale(this.look.kind);
    const toRing = distanceBetween(this.start, corners[1] ?? this.start);
    const toCrossing = new Polyline(corners, 22).length;
    let distance = 0;
    let speed = START_SPEED;

    while (distance < route.length) {
      const ms = yield;
      const holdAt = toCrossing - length * 0.3 - this.bay.ridesAheadOf(this) * 60;
      const stopAt = this.bay.admits(this) ? route.length : Math.max(distance, holdAt, toRing * 0.9);
      speed = Math.min(TOP_SPEED, speed + ACCELERATION * ms, 0.12 + (stopAt - distance) / 90);
      const next = Math.min(stopAt, distance + speed * ms);
      if (Math.floor(next / DUST_EVERY) > Math.floor(distance / DUST_EVERY))
        this.scene.groundEffects.dust(route.at(distance - length / 2));
      distance = next;
      this.at = route.at(distance);
      this.heading = route.headingAt(distance, Math.min(length * 0.3, 1 + distance * 0.6));
      this.shrunk = easeInOut(clamp((distance - Math.max(0, toRing - 110)) / Math.min(toRing, 110), 0, 1));
    }
    // A bay right by the depot can be reached before it is free.
    yield* until(() => this.bay.admits(this));
  }

  /** Is hoisted over everything, and hangs above the bay until that is free. */
  *fly(): Script {
    this.onHook = true;
    yield* this.scene.motion(240, (t) => {
      this.lift = CRANE_HEIGHT * easeOut(t);
    });
    yield* this.scene.motion(560, (t) => {
      this.at = between(this.start, this.bay.site, easeInOut(t));
      this.shrunk = t;
    });
    yield* until(() => this.bay.admits(this));
    yield* this.scene.motion(180, (t) => {
      this.lift = CRANE_HEIGHT * (1 - t * t);
    });
  }

  draw(pen: Pen): void {
    const { depotScale, view } = this.scene.layout;
    const { kind } = this.look;
    const scale = lerp(depotScale, roadScale(kind), this.shrunk);
    const [x, y] = [this.at.x, this.at.y - this.lift];

    if (this.onHook) pen.stamp(['glow', NAVY], { ...this.at, scale: 3 * scale, stretchY: 0.6, alpha: 0.4 });
    // Until it turns or shrinks it keeps its sharper picture from the depot.
    if (this.onHook || this.shrunk < 0.55) {
      pen.within({ x, y, scale, detail: depotScale }, () => drawDepotRide(pen, this.look));
    } else {
      pen.within({ x, y, scale }, () => drawRoadRide(pen, this.look, this.heading));
    }
    if (this.onHook) {
      const hookY = y - (sizeOf(this.look).height * scale) / 2 - 12;
      pen.stamp(['bar'], { x, y: (view.y + hookY) / 2, stretchY: (hookY - view.y) / 14 });
      pen.stamp(['craneHook'], { x, y: hookY, scale: 1.3 });
    }
  }
}
