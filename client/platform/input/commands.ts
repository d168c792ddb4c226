import { useLayoutEffect, useRef } from 'preact/hooks';
import { steerFocus } from './focus.ts';

export type Heading = 'up' | 'down' | 'left' | 'right';

/** What a key or a gamepad's button means, whichever it came from. */
export type Command =
  /** `shifted` is Shift on a keyboard and X on a gamepad. */
  | { readonly type: 'direction'; readonly heading: Heading; readonly shifted: boolean }
  /** A gamepad's shoulder buttons, which do what Tab does. */
  | { readonly type: 'cycle'; readonly step: 1 | -1 }
  | { readonly type: 'confirm' | 'cancel' | 'pause' }
  /** A letter or digit, by its place on the keyboard: `KeyR`, `Digit1`. */
  | { readonly type: 'shortcut'; readonly code: string };

/** Returns whether it has dealt with the command. */
type Handler = (command: Command) => boolean;

interface Listener {
  readonly handle: Handler;
  readonly modal: boolean;
}

const listeners: Listener[] = [];

/** Offers a command to the top dialog, or else to the screen. What they leave steers the focus. */
export function dispatchCommand(command: Command): boolean {
  document.documentElement.dataset.input = 'keys';
  const modal = listeners.findLast((listener) => listener.modal);
  return (modal ? [modal] : listeners).some(({ handle }) => handle(command)) || steerFocus(command);
}

/** Hears commands while the component is mounted. A `modal` listener keeps them from all before it. */
export function useCommands(handler: Handler, { modal = false } = {}): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener: Listener = { handle: (command) => latest.current(command), modal };
    listeners.push(listener);
    return () => void listeners.splice(listeners.indexOf(listener), 1);
  }, [modal]);
}
