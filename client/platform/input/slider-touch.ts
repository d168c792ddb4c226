/** A finger has shown which way it is going once it has moved this far. */
const SLOP_PX = 8;
/** A finger that lands this soon after the page last moved has come to stop it. */
const GLIDE_MS = 100;

interface Press {
  readonly slider: HTMLInputElement;
  readonly from: Touch;
  readonly stopsGlide: boolean;
  readonly valueBefore: string;
  /** Where the browser would have put the knob. */
  valueTouched?: string;
  gesture: 'tap' | 'slide' | 'scroll';
}

/**
 * Keeps a finger that scrolls the page from changing the slider that it landed on. Browsers move the knob as soon as
 * it is touched, so that change is held back until the finger has gone sideways, or has lifted where it landed.
 */
export function guardSliders(): void {
  const presses = new Map<number, Press>();
  let scrolledAtMs = -Infinity;

  function begin(from: Touch, timeStamp: number): void {
    const slider = from.target;
    if (!(slider instanceof HTMLInputElement) || slider.type !== 'range') return;
    const stopsGlide = timeStamp - scrolledAtMs < GLIDE_MS;
    presses.set(from.identifier, { slider, from, stopsGlide, valueBefore: slider.value, gesture: 'tap' });
  }

  function follow({ identifier, clientX, clientY }: Touch): void {
    const press = presses.get(identifier);
    if (press?.gesture !== 'tap') return;
    const across = Math.abs(clientX - press.from.clientX);
    const down = Math.abs(clientY - press.from.clientY);
    if (Math.hypot(across, down) >= SLOP_PX) press.gesture = across > down ? 'slide' : 'scroll';
  }

  function lift({ identifier }: Touch): void {
    const press = presses.get(identifier);
    presses.delete(identifier);
    if (press?.gesture !== 'tap' || press.stopsGlide || press.valueTouched === undefined) return;
    press.slider.value = press.valueTouched;
    press.slider.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function holdBack(event: Event): void {
    const press = [...presses.values()].find(({ slider }) => slider === event.target);
    if (!press || press.gesture === 'slide') return;
    press.valueTouched = press.slider.value;
    press.slider.value = press.valueBefore;
    event.stopPropagation();
  }

  const options = { capture: true, passive: true };
  const onEach = (handle: (touch: Touch, timeStamp: number) => void) => (event: TouchEvent) => {
    for (const touch of event.changedTouches) handle(touch, event.timeStamp);
  };
  const cancel = ({ identifier }: Touch) => presses.delete(identifier);
  const noteScroll = ({ timeStamp }: Event): void => {
    scrolledAtMs = timeStamp;
  };
  addEventListener('touchstart', onEach(begin), options);
  addEventListener('touchmove', onEach(follow), options);
  addEventListener('touchend', onEach(lift), options);
  addEventListener('touchcancel', onEach(cancel), options);
  addEventListener('scroll', noteScroll, options);
  addEventListener('input', holdBack, options);
}
