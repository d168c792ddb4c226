import { signal } from '@preact/signals';
import type * as z from 'zod/mini';
import { cleanAddress, formatAddress } from '../../engine/site/address.ts';

/** Also mends the address bar, so that whatever reads `location` or copies the link gets the one that was meant. */
function readAddress() {
  const meant = formatAddress(cleanAddress(location));
  if (meant !== formatAddress(location)) history.replaceState(history.state, '', meant);
  return { path: location.pathname, hash: location.hash };
}

/** How many of the game's own screens lie behind the current one in the history. */
function readDepth(): number {
  const depth: unknown = history.state?.depth;
  return typeof depth === 'number' ? depth : 0;
}

/** The depth of a spare entry under the game's first screen. Back can be caught only on its way to an entry of ours. */
const SPARE = -1;

export const address = signal(readAddress());
let depth = readDepth();
/** The latest is the one that Back calls. */
let backHandlers: readonly (() => void)[] = [];
/** The handler that is waiting for the history to come back from a caught Back. */
let caught: (() => void) | undefined;
/** The address that `goBack` is leaving. The browser takes a moment, in which a double tap would ask twice. */
let leaving: object | undefined;

addEventListener('pageshow', () => {
  leaving = undefined;
});

addEventListener('popstate', () => {
  const stepsBack = depth - readDepth();
  const [returned, handler] = [caught, backHandlers.at(-1)];
  caught = undefined;
  if (returned && stepsBack === 0) returned();
  else if (handler && stepsBack > 0 && leaving !== address.peek()) {
    // The browser has already moved. Moving forward again leaves the history as it was.
    caught = handler;
    history.go(stepsBack);
  } else if (readDepth() === SPARE) {
    // Back goes on past the spare entry. If nothing lies behind it, the screen stays as it is.
    depth = SPARE;
    history.replaceState({ depth }, '', address.peek().path + address.peek().hash);
    history.back();
  } else {
    depth = readDepth();
    address.value = readAddress();
  }
});

export function navigate(to: string, { replace = false }: { readonly replace?: boolean } = {}): void {
  const from: unknown = replace ? history.state?.from : location.pathname;
  // Replacing a screen with the one behind it would leave that one in the history twice.
  if (replace && depth > 0 && to === from && to !== location.pathname) {
    goBack(to);
    return;
  }
  // A screen that is left for another is no longer a spare, since Back should stop there.
  if (!replace && depth === SPARE) history.replaceState({ ...history.state, depth: ++depth }, '');
  if (!replace) depth++;
  const hasSpare: unknown = replace && history.state?.hasSpare;
  history[replace ? 'replaceState' : 'pushState']({ depth, from, hasSpare }, '', to);
  address.value = readAddress();
}

/** Goes to the screen before, or to `fallback` when the game was opened on this one. */
export function goBack(fallback: string): void {
  if (leaving === address.peek()) return;
  leaving = address.peek();
  if (depth > 0) history.back();
  else navigate(fallback, { replace: true });
}

/** Makes the browser's Back call `handler` and stay on the screen. Returns a function that unsubscribes. */
export function interceptBack(handler: () => void): () => void {
  if (depth <= 0 && !history.state?.hasSpare) {
    const state = { ...history.state, depth: 0, hasSpare: true };
    history.replaceState({ depth: SPARE }, '');
    history.pushState(state, '');
    depth = 0;
  }
  backHandlers = [...backHandlers, handler];
  return () => {
    backHandlers = backHandlers.filter((each) => each !== handler);
  };
}

/** A value kept in the current history entry: it outlasts a reload and Back, and a fresh visit starts without it. */
export function entryNote<Value>(name: string, schema: z.ZodMiniType<Value>) {
  return {
    read: (): Value | undefined => schema.safeParse(history.state?.[name]).data,
    write: (value: Value): void => history.replaceState({ ...history.state, [name]: value }, ''),
  };
}

/** The location hook that wouter runs on. */
export function useAddress(): [string, typeof navigate] {
  return [address.value.path, navigate];
}
