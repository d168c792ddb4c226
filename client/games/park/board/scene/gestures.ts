import { clamp } from '../../../../../art/math.ts';
import { CELL_HEIGHT, CELL_WIDTH, type Point } from '../../../../../art/projection.ts';
import { slideRange } from '../../../../../engine/park/depot.ts';
import { isHorizontal } from '../../../../../engine/park/geometry.ts';
import { distanceBetween } from '../../../../gfx/polyline.ts';
import type { Gesture } from '../view.ts';
import { distanceTo, toUnits } from './layout.ts';
import type { Scene } from './scene.ts';
import { type TapTarget, targetAt } from './tap-targets.ts';

/** A finger that strays further than this, in CSS pixels, is dragging and will never tap. */
const TAP_SLOP = 10;
const SECOND_TAP = { withinMs: 350, withinPx: 16 };
/** A press on a ride that lasts this long only looks at it. */
export const HOLD_MS = 400;

/** The depot ride that a gesture taps. */
export function rideSentBy(gesture: Gesture | undefined): string | undefined {
  return gesture?.type === 'tap' && gesture.where === 'depot' ? gesture.ride : undefined;
}

interface Touch {
  readonly start: Point;
  readonly atMs: number;
  readonly target: TapTarget;
  /** The depot ride that it would drag. */
  readonly ride: string | undefined;
  readonly maySlide: boolean;
  /** The second half of a double tap may still drag, but does not tap. */
  readonly isStray: boolean;
  dragging: boolean;
  isHeld?: boolean;
}

/** Tells taps, holds and drags apart on one scene. Points are CSS pixels; each finger has an id. */
export class Gestures {
  private readonly touches = new Map<number, Touch>();
  private lastTap: { readonly touch: Touch; readonly atMs: number } | undefined;

  constructor(private readonly scene: Scene) {}

  /** The ride that a finger is holding. The finger may wander, until that slides the ride. */
  get held(): string | undefined {
    const touch = [...this.touches.values()].find(
      (each) => each.isHeld && this.actorOf(each)?.drag === undefined,
    );
    return rideSentBy(touch?.target.tap);
  }

  /** Called `HOLD_MS` after a press, which by then may have ended or become a drag. */
  hold(finger: number, pressedAtMs: number): void {
    const touch = this.touches.get(finger);
    if (touch?.atMs === pressedAtMs) touch.isHeld = !touch.dragging;
  }

  /** What a tap here would be. */
  tapAt(point: Point, maySlide = true): Gesture | undefined {
    return targetAt(this.scene, point, maySlide)?.tap;
  }

  press(finger: number, start: Point, atMs: number, maySlide: boolean): void {
    this.cancel(finger);
    const target = targetAt(this.scene, start, maySlide);
    if (!target) return;
    const { tap } = target;
    const ride = tap.type === 'slide' ? tap.ride : rideSentBy(tap);
    if (ride !== undefined && [...this.touches.values()].some((touch) => touch.ride === ride)) return;
    const isStray = this.isSecondTap(start, target, atMs);
    const touch = { start, atMs, target, ride, maySlide, isStray, dragging: false };
    this.touches.set(finger, touch);
    const actor = this.actorOf(touch);
    if (actor) actor.pressed = !isStray;
  }

  /** Returns whether the finger is dragging. */
  move(finger: number, point: Point): boolean {
    const touch = this.touches.get(finger);
    if (!touch) return false;
    touch.dragging ||= distanceBetween(touch.start, point) > TAP_SLOP;
    const actor = this.actorOf(touch);
    const { state, layout } = this.scene;
    const ride = state.depot.find(({ id }) => id === touch.ride);
    if (!touch.dragging || !actor || !ride) return false;

    actor.pressed = false;
    if (!ride.rail || !touch.maySlide) return true;
    const cells = isHorizontal(ride.dir)
      ? (point.x - touch.start.x) / CELL_WIDTH
      : (point.y - touch.start.y) / CELL_HEIGHT;
    const { min, max } = slideRange(state, ride);
    actor.drag = clamp(cells / (layout.scale * layout.depotScale), min, max);
    return true;
  }

  release(finger: number, point: Point, atMs: number): Gesture | undefined {
    this.move(finger, point);
    const touch = this.touches.get(finger);
    if (!touch) return undefined;
    const drag = this.actorOf(touch)?.drag ?? 0;
    this.cancel(finger);
    if (!touch.dragging) {
      // The events' own times decide, so that a quick tap on a busy page is not taken for a hold.
      if (touch.isStray || (rideSentBy(touch.target.tap) && atMs - touch.atMs >= HOLD_MS)) return undefined;
      this.lastTap = { touch, atMs };
      return touch.target.tap;
    }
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

  /** Whether a press repeats the last tap, and would do something else only because that tap moved what lay there. */
  private isSecondTap(point: Point, target: TapTarget, atMs: number): boolean {
    if (!this.lastTap || atMs - this.lastTap.atMs > SECOND_TAP.withinMs) return false;
    const { start, target: first } = this.lastTap.touch;
    if (JSON.stringify(target.tap) === JSON.stringify(first.tap)) return false;
    const at = toUnits(this.scene.layout, point);
    return (
      distanceBetween(start, point) < SECOND_TAP.withinPx ||
      distanceTo(first.box, at) <= distanceTo(target.box, at)
    );
  }

  private actorOf({ ride }: Touch) {
    return ride === undefined ? undefined : this.scene.actors.depot.get(ride);
  }
}
