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

/**
 * A page can catch Back only when it leads to another of the page's own history entries. So a screen that is the first
 * in the history, and must catch Back, puts a guard entry behind itself. This is the guard's depth.
 */
const GUARD = -1;

/** The fragment that the page was opened with, before it was mended. */
export const FIRST_HASH = location.hash;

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
  } else if (readDepth() === GUARD) {
    // The player means to leave the game, so skip the guard. If nothing lies behind it, the screen stays as it is.
    depth = GUARD;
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
  // The player is on the guard entry if Back found nothing behind it. Make it an ordinary one, or Back would skip it.
  if (!replace && depth === GUARD) history.replaceState({ ...history.state, depth: ++depth }, '');
  if (!replace) depth++;
  const hasGuard: unknown = replace && history.state?.hasGuard;
  history[replace ? 'replaceState' : 'pushState']({ depth, from, hasGuard }, '', to);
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
  if (depth <= 0 && !history.state?.hasGuard) {
    const state = { ...history.state, depth: 0, hasGuard: true };
    history.replaceState({ depth: GUARD }, '');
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
