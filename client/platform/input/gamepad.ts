import { type Command, dispatchCommand, type Heading } from './commands.ts';

/** By index in the standard layout: A, B, the shoulders and Start. */
const BUTTON_COMMANDS = new Map<number, Command>([
  [0, { type: 'confirm' }],
  [1, { type: 'cancel' }],
  [4, { type: 'cycle', step: -1 }],
  [5, { type: 'cycle', step: 1 }],
  [9, { type: 'pause' }],
]);
const X_BUTTON = 2;
const FIRST_PAD_BUTTON = 12;
const PAD_HEADINGS = ['up', 'down', 'left', 'right'] as const;

/** A stick must come back further than it was pushed, or one resting at the threshold would flutter. */
const STICK = { push: 0.6, release: 0.4 };
const REPEAT = { firstMs: 400, nextMs: 150 };

/** Gamepads have no button events, so this polls each frame, but only while one is connected. */
export function listenToGamepads(): void {
  let isPolling = false;
  let wasDown = new Set<number>();
  let held: { readonly heading: Heading; readonly repeatAtMs: number } | undefined;

  function poll(nowMs: number): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const down = new Set(
      pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, i) => (pressed ? [i] : []))),
    );
    for (const [index, command] of BUTTON_COMMANDS) {
      if (down.has(index) && !wasDown.has(index)) dispatchCommand(command);
    }
    wasDown = down;

    const heading =
      PAD_HEADINGS.find((_, index) => down.has(FIRST_PAD_BUTTON + index)) ??
      pads.map((pad) => stickHeading(pad, held ? STICK.release : STICK.push)).find(Boolean);
    if (!heading) held = undefined;
    else if (heading !== held?.heading || nowMs >= held.repeatAtMs) {
      held = { heading, repeatAtMs: nowMs + (heading === held?.heading ? REPEAT.nextMs : REPEAT.firstMs) };
      dispatchCommand({ type: 'direction', heading, shifted: down.has(X_BUTTON) });
    }

    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', () => {
    if (!isPolling) requestAnimationFrame(poll);
    isPolling = true;
  });
}

function stickHeading({ axes: [x = 0, y = 0] }: Gamepad, threshold: number): Heading | undefined {
  if (Math.hypot(x, y) < threshold) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
