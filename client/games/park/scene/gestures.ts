import { clamp } from '../../../../art/math.ts';
import { CELL_HEIGHT, CELL_WIDTH, type Point } from '../../../../art/projection.ts';
import { riseAt } from '../../../../art/toy-plan.ts';
import { slideRange } from '../../../../engine/park/depot.ts';
import { footprint, isHorizontal } from '../../../../engine/park/geometry.ts';
import { distanceBetween } from '../../../gfx/polyline.ts';
import type { Box, Gesture } from '../view.ts';
import { boxOfArea, centreOf, distanceTo, toUnits } from './layout.ts';
import type { Scene } from './scene.ts';

/** A finger that strays further than this, in CSS pixels, is dragging and will never tap. */
const TAP_SLOP = 10;
/** A tap this close to a ride, in CSS pixels, means that ride. */
const REACH = 14;

interface Touch {
  readonly start: Point;
  readonly tap: Gesture;
  /** The depot ride under it, if that is what it landed on. */
  readonly ride: string | undefined;
  readonly mayDrag: boolean;
  dragging: boolean;
}

/** Tells taps from drags on one scene. Points are CSS pixels; each finger has an id. */
export class Gestures {
  private readonly touches = new Map<number, Touch>();

  constructor(private readonly scene: Scene) {}

  /** What a tap here would be. */
  tapAt(point: Point): Gesture | undefined {
    const { state, actors, layout, boxOf } = this.scene;
    const rising = this.rideRisingTo(toUnits(layout, point));
    if (rising) return { type: 'tap', ride: rising, where: 'depot' };

    const candidates: { box: Box | undefined; tap: Gesture }[] = [
      ...state.depot.map(({ id }) => ({
        box: boxOf(id),
        tap: { type: 'tap', ride: id, where: 'depot' } as const,
      })),
      ...state.bays.flatMap((ride) =>
        ride ? [{ box: boxOf(ride.id), tap: { type: 'tap', ride: ride.id, where: 'bay' } as const }] : [],
      ),
      {
        box: actors.bays.find(({ access }) => access === 'offered')?.box(false),
        tap: { type: 'tap-closed-bay' },
      },
    ];
    let nearest: Gesture | undefined;
    let least = REACH / layout.scale;
    for (const { box, tap } of candidates) {
      const distance = box ? distanceTo(box, toUnits(layout, point)) : least;
      if (distance < least) [nearest, least] = [tap, distance];
    }
    return nearest;
  }

  press(finger: number, start: Point, mayDrag: boolean): void {
    this.cancel(finger);
    const tap = this.tapAt(start);
    const ride = tap?.type === 'tap' && tap.where === 'depot' ? tap.ride : undefined;
    const taken = ride !== undefined && [...this.touches.values()].some((touch) => touch.ride === ride);
    if (!tap || taken) return;
    const touch = { start, tap, ride, mayDrag, dragging: false };
    this.touches.set(finger, touch);
    const actor = this.actorOf(touch);
    if (actor) actor.pressed = true;
  }

  move(finger: number, point: Point): void {
    const touch = this.touches.get(finger);
    if (!touch) return;
    touch.dragging ||= distanceBetween(touch.start, point) > TAP_SLOP;
    const actor = this.actorOf(touch);
    const { state, layout } = this.scene;
    const ride = state.depot.find(({ id }) => id === touch.ride);
    if (!touch.dragging || !actor || !ride) return;

    actor.pressed = false;
    if (!ride.rail || !touch.mayDrag) return;
    const cells = isHorizontal(ride.dir)
      ? (point.x - touch.start.x) / CELL_WIDTH
      : (point.y - touch.start.y) / CELL_HEIGHT;
    const { min, max } = slideRange(state, ride);
    actor.drag = clamp(cells / (layout.scale * layout.depotScale), min, max);
  }

  release(finger: number, point: Point): Gesture | undefined {
    this.move(finger, point);
    const touch = this.touches.get(finger);
    if (!touch) return undefined;
    const drag = this.actorOf(touch)?.drag ?? 0;
    this.cancel(finger);
    if (!touch.dragging) return touch.tap;
    // Snapping favours the direction of the drag: a third of a cell is enough to reach the next one.
    const distance = Math.sign(drag) * Math.floor(Math.abs(drag) + 2 / 3);
    return touch.ride !== undefined && distance !== 0
      ? { type: 'slide', ride: touch.ride, distance }
      : undefined;
  }

  cancel(finger: number): void {
    const touch = this.touches.get(finger);
    this.touches.delete(finger);
    const actor = touch && this.actorOf(touch);
    if (!actor) return;
    actor.pressed = false;
    actor.drag = undefined;
  }

  cancelAll(): void {
    for (const finger of this.touches.keys()) this.cancel(finger);
  }

  /** The ride whose toy rises above its own cells to cover this point, and so hides what stands behind it. */
  private rideRisingTo({ x, y }: Point): string | undefined {
    const { state, layout } = this.scene;
    return state.depot.find((ride) => {
      const box = boxOfArea(layout, footprint(ride));
      const rise = riseAt(ride.kind, ride.dir, (x - centreOf(box).x) / layout.depotScale) * layout.depotScale;
      return x > box.x && x < box.x + box.width && y <= box.y && y > box.y - rise;
    })?.id;
  }

  private actorOf({ ride }: Touch) {
    return ride === undefined ? undefined : this.scene.actors.depot.get(ride);
  }
}
