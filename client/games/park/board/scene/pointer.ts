import type { Signal } from '@preact/signals';
import type { Point } from '../../../../../art/projection.ts';
import type { Gesture } from '../view.ts';
import { type Gestures, HOLD_MS, rideSentBy } from './gestures.ts';

export interface PointerTarget {
  readonly attention: Record<'held' | 'hovered', Signal<string | undefined>>;
  /** Absent while the view takes no input. */
  gestures(): Gestures | undefined;
  maySlide(): boolean;
  onChange(): void;
  onGesture(gesture: Gesture): void;
}

/** Feeds an element's mouse, pen and touch events to the gesture reader, until `signal` aborts. */
export function listenToPointers(surface: HTMLElement, target: PointerTarget, signal: AbortSignal): void {
  const { held, hovered } = target.attention;
  surface.style.touchAction = 'none';

  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`,
    handle: (gestures: Gestures, event: PointerEvent, at: Point) => void,
  ): void => {
    const listener = (event: PointerEvent): void => {
      const gestures = target.gestures();
      if (!gestures) return;
      const { left, top } = surface.getBoundingClientRect();
      handle(gestures, event, { x: event.clientX - left, y: event.clientY - top });
      held.value = gestures.held;
      target.onChange();
    };
    surface.addEventListener(type, listener, { signal });
  };

  on('pointerdown', (gestures, { button, pointerId, timeStamp }, at) => {
    if (button !== 0) return;
    surface.setPointerCapture(pointerId);
    gestures.press(pointerId, at, timeStamp, target.maySlide());
    setTimeout(() => {
      gestures.hold(pointerId, timeStamp);
      held.value = target.gestures()?.held;
    }, HOLD_MS);
  });
  on('pointermove', (gestures, { pointerId, buttons }, at) => {
    if (buttons === 0) {
      const tap = gestures.tapAt(at, target.maySlide());
      surface.style.cursor = tap ? 'pointer' : '';
      hovered.value = rideSentBy(tap);
    }
    if (gestures.move(pointerId, at)) hovered.value = undefined;
  });
  on('pointerup', (gestures, { pointerId, timeStamp }, at) => {
    const gesture = gestures.release(pointerId, at, timeStamp);
    if (!gesture) return;
    hovered.value = undefined;
    target.onGesture(gesture);
  });
  on('pointerleave', () => {
    hovered.value = undefined;
  });
  on('pointercancel', (gestures, { pointerId }) => gestures.cancel(pointerId));
  // A long press on a ride must not open the browser's menu for saving the picture.
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
