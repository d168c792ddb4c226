import type { Point } from '../../../art/projection.ts';
import type { Gesture } from '../view.ts';
import type { Gestures } from './gestures.ts';

export interface PointerTarget {
  /** Absent while the view takes no input. */
  gestures(): Gestures | undefined;
  mayDrag(): boolean;
  onChange(): void;
  onGesture(gesture: Gesture): void;
}

/** Feeds a canvas's mouse, pen and touch events to the gesture reader, until `signal` aborts. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  target: PointerTarget,
  signal: AbortSignal,
): void {
  canvas.style.touchAction = 'none';

  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    handle: (gestures: Gestures, event: PointerEvent, at: Point) => void,
  ): void => {
    const listener = (event: PointerEvent): void => {
      const gestures = target.gestures();
      if (!gestures) return;
      const { left, top } = canvas.getBoundingClientRect();
      handle(gestures, event, { x: event.clientX - left, y: event.clientY - top });
      target.onChange();
    };
    canvas.addEventListener(type, listener, { signal });
  };

  on('pointerdown', (gestures, { button, pointerId }, at) => {
    if (button !== 0) return;
    canvas.setPointerCapture(pointerId);
    gestures.press(pointerId, at, target.mayDrag());
  });
  on('pointermove', (gestures, { pointerId, buttons }, at) => {
    if (buttons === 0) canvas.style.cursor = gestures.tapAt(at) ? 'pointer' : '';
    gestures.move(pointerId, at);
  });
  on('pointerup', (gestures, { pointerId }, at) => {
    const gesture = gestures.release(pointerId, at);
    if (gesture) target.onGesture(gesture);
  });
  on('pointercancel', (gestures, { pointerId }) => gestures.cancel(pointerId));
  // A long press on a ride must not open the browser's menu for saving the picture.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
