const SECOND_TAP = { withinMs: 350, withinPx: 32 };

interface Tap {
  readonly control: Element;
  readonly text: string | null;
  readonly event: MouseEvent;
}

/**
 * Drops the second half of a double tap or click when the first has changed what lies there: it would land on a
 * ride behind a closed dialog, or on the next screen's button. A control that stays put takes taps at any speed.
 */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let pointerId = 0;
  let isStray = false;

  function landsOnSomethingNew({ timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (!last) return false;
    const { control, text, event } = last;
    return (
      timeStamp - event.timeStamp < SECOND_TAP.withinMs &&
      Math.hypot(clientX - event.clientX, clientY - event.clientY) < SECOND_TAP.withinPx &&
      (control.textContent !== text ||
        !control.contains(document.elementFromPoint(event.clientX, event.clientY)))
    );
  }

  function onPointerDown(event: PointerEvent): void {
    pointerId = event.pointerId;
    isStray = event.pointerType !== 'mouse' && landsOnSomethingNew(event);
    if (isStray) event.stopPropagation();
  }

  /** A mouse counts its own double clicks, but tells only once the pointer's press has been delivered. */
  function onMouseDown(event: MouseEvent): void {
    if (isStray || event.detail < 2 || !landsOnSomethingNew(event)) return;
    isStray = true;
    event.target?.dispatchEvent(new PointerEvent('pointercancel', { pointerId, bubbles: true }));
  }

  function onClick(event: MouseEvent): void {
    // Keys, gamepads and screen readers click without a count.
    if (event.detail === 0) return;
    if (isStray) {
      isStray = false;
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = event.target instanceof Element ? event.target.closest('button, a') : null;
    last = control ? { control, text: control.textContent, event } : undefined;
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
