export interface Point {
  readonly x: number;
  readonly y: number;
}

interface DragHandlers {
  readonly onMove: (point: Point) => void;
  /** `dropped` is false when the system took the pointer away, or Escape was pressed. */
  readonly onEnd: (dropped: boolean) => void;
}

/** A finger wobbles this far in a tap. */
const TAP_SLOP_PX = 9;

/**
 * Follows a press that may become a drag. A tap is left to the element's `click`, which is also all that keyboards
 * and screen readers send, and the click that ends a drag is swallowed.
 */
export function followDrag(press: PointerEvent, { onMove, onEnd }: DragHandlers): void {
  if (!press.isPrimary || press.button !== 0) return;
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  let state: 'pressed' | 'dragging' | 'dropped' = 'pressed';

  const end = (dropped: boolean): void => {
    if (state === 'dragging') onEnd(dropped);
    if (state === 'pressed') following.abort();
    state = 'dropped';
  };
  const release = ({ pointerId, type }: PointerEvent): void => {
    if (pointerId !== press.pointerId) return;
    end(type === 'pointerup');
    // The click, if there is one, comes before any timer.
    setTimeout(() => following.abort());
  };
  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerId !== press.pointerId || state === 'dropped') return;
    if (Math.hypot(x - press.clientX, y - press.clientY) > TAP_SLOP_PX) state = 'dragging';
    if (state === 'dragging') onMove({ x, y });
  };
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.code !== 'Escape') return;
    swallow(event);
    end(false);
  };

  addEventListener('pointermove', move, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', release, options);
  addEventListener('keydown', cancelOnEscape, options);
  addEventListener('click', swallow, options);
}
