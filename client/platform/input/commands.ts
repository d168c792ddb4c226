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
  /** A letter or digit, as `shortcutOf` names it: `KeyR`, `Digit1`. */
  | { readonly type: 'shortcut'; readonly code: string };

/** Returns whether it has dealt with the command. */
type Handler = (command: Command) => boolean;

interface Listener {
  readonly handle: Handler;
  readonly modal: boolean;
}

const listeners: Listener[] = [];

/** Offers a command to the top dialog, or else to the screen. A command that neither handles moves the focus. */
export function dispatchCommand(command: Command): boolean {
  document.documentElement.dataset.input = 'keys';
  const modal = listeners.findLast((listener) => listener.modal);
  return (modal ? [modal] : listeners).some(({ handle }) => handle(command)) || steerFocus(command);
}

/**
 * Listens for commands while the component is mounted. A `modal` listener hides them from every earlier listener,
 * and a `first` one hears them before the screen that it is part of.
 */
export function useCommands(handler: Handler, { modal = false, first = false } = {}): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener: Listener = { handle: (command) => latest.current(command), modal };
    listeners[first ? 'unshift' : 'push'](listener);
    return () => void listeners.splice(listeners.indexOf(listener), 1);
  }, [modal, first]);
}
