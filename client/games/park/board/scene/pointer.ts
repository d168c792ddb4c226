import type { Point } from '../../../../../art/projection.ts';
import type { Gesture } from '../view.ts';
import type { Gestures } from './gestures.ts';

export interface PointerTarget {
  /** Absent while the view takes no input. */
  gestures(): Gestures | undefined;
  maySlide(): boolean;
  onChange(): void;
  onGesture(gesture: Gesture): void;
}

/** Feeds an element's mouse, pen and touch events to the gesture reader, until `signal` aborts. */
export function listenToPointers(surface: HTMLElement, target: PointerTarget, signal: AbortSignal): void {
  surface.style.touchAction = 'none';

  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    handle: (gestures: Gestures, event: PointerEvent, at: Point) => void,
  ): void => {
    const listener = (event: PointerEvent): void => {
      const gestures = target.gestures();
      if (!gestures) return;
      const { left, top } = surface.getBoundingClientRect();
      handle(gestures, event, { x: event.clientX - left, y: event.clientY - top });
      target.onChange();
    };
    surface.addEventListener(type, listener, { signal });
  };

  on('pointerdown', (gestures, { button, pointerId, timeStamp }, at) => {
    if (button !== 0) return;
    surface.setPointerCapture(pointerId);
    gestures.press(pointerId, at, timeStamp, target.maySlide());
  });
  on('pointermove', (gestures, { pointerId, buttons }, at) => {
    if (buttons === 0) surface.style.cursor = gestures.tapAt(at, target.maySlide()) ? 'pointer' : '';
    gestures.move(pointerId, at);
  });
  on('pointerup', (gestures, { pointerId, timeStamp }, at) => {
    const gesture = gestures.release(pointerId, at, timeStamp);
    if (gesture) target.onGesture(gesture);
  });
  on('pointercancel', (gestures, { pointerId }) => gestures.cancel(pointerId));
  // A long press on a ride must not open the browser's menu for saving the picture.
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
