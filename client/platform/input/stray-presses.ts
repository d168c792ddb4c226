import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Longer than a player takes to notice a dialog and stop, and longer than the gap between the taps of one who has not
 * noticed.
 */
const REST_MS = 700;

export type Presses = 'taps' | 'taps-and-keys';

/**
 * Guards something that appears by itself while the player may still be pressing. It is true until the presses stop.
 * Meanwhile Enter and Space do nothing, if keys count, and the caller keeps pointers and gamepads off its controls.
 */
export function useStrayPressGuard(presses: Presses | undefined): boolean {
  const [isWaiting, setWaiting] = useState(presses !== undefined);
  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    let timer: number | undefined;
    const waitAgain = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => setWaiting(false), REST_MS);
    };
    const dropPress = (event: KeyboardEvent): void => {
      if (presses === 'taps' || (event.key !== 'Enter' && event.key !== ' ')) return;
      event.preventDefault();
      waitAgain();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', waitAgain, options);
    addEventListener('keydown', dropPress, options);
    // Space presses a button as it comes up.
    addEventListener('keyup', dropPress, options);
    waitAgain();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [isWaiting]);
  return isWaiting;
}
