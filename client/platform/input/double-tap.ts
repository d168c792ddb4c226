const SECOND_TAP = {
  withinPx: 32,
  withinMs: 350,
  /** Nobody can aim at a screen that has been up for less than this. */
  reactionMs: 250,
  /** A screen that opens within this time of a tap is taken to have been opened by it. */
  slowestScreenMs: 750,
};

interface Tap {
  readonly control: Element;
  readonly text: string | null;
  readonly event: MouseEvent;
  /** Until this time, another press counts as the second half of a double tap. */
  untilMs: number;
}

/**
 * Drops the second half of a double tap or click when the first has changed what lies there: it would land on a
 * ride behind a closed dialog, or on the next screen's button. A control that stays put takes taps at any speed.
 */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let press: PointerEvent | undefined;
  let isStray = false;

  function landsOnSomethingNew(): boolean {
    if (!last || !press) return false;
    const { control, text, event, untilMs } = last;
    return (
      press.timeStamp < untilMs &&
      Math.hypot(press.clientX - event.clientX, press.clientY - event.clientY) < SECOND_TAP.withinPx &&
      (control.textContent !== text ||
        !control.contains(document.elementFromPoint(event.clientX, event.clientY)))
    );
  }

  function onPointerDown(event: PointerEvent): void {
    press = event;
    isStray = event.pointerType !== 'mouse' && landsOnSomethingNew();
    if (isStray) event.stopPropagation();
  }

  /** A mouse counts its own double clicks, but tells only once the pointer's press has been delivered. */
  function onMouseDown(event: MouseEvent): void {
    if (isStray || event.detail < 2 || !landsOnSomethingNew()) return;
    isStray = true;
    event.target?.dispatchEvent(
      new PointerEvent('pointercancel', { pointerId: press?.pointerId, bubbles: true }),
    );
  }

  /** A new screen takes the focus as it appears, which after Back or a download is some time after the tap. */
  function onFocusIn({ timeStamp }: FocusEvent): void {
    if (!last || last.control.isConnected || (press && press.timeStamp > last.event.timeStamp)) return;
    if (timeStamp - last.event.timeStamp > SECOND_TAP.slowestScreenMs) return;
    last.untilMs = Math.max(last.untilMs, timeStamp + SECOND_TAP.reactionMs);
  }

  function onClick(event: MouseEvent): void {
    // Keys, gamepads and screen readers click without a count.
    if (event.detail === 0) return;
    // A finger clicks whatever lies under it as it lifts, and the screen may have changed since it came down.
    if (isStray || (press?.pointerType !== 'mouse' && landsOnSomethingNew())) {
      isStray = false;
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = event.target instanceof Element ? event.target.closest('button, a') : null;
    const untilMs = event.timeStamp + SECOND_TAP.withinMs;
    last = control ? { control, text: control.textContent, event, untilMs } : undefined;
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('focusin', onFocusIn, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
