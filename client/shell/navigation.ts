import { signal } from '@preact/signals';

const readAddress = () => ({ path: location.pathname, hash: location.hash });

/** How many of the game's own history entries lie behind the current one. */
function readDepth(): number {
  const depth: unknown = history.state?.depth;
  return typeof depth === 'number' ? depth : 0;
}

export const address = signal(readAddress());
let depth = readDepth();
let backHandler: (() => void) | undefined;

addEventListener('popstate', () => {
  const stepsBack = depth - readDepth();
  if (backHandler && stepsBack > 0) {
    // The browser has already moved. Moving forward again leaves the history as it was.
    history.go(stepsBack);
    backHandler();
    return;
  }
  depth = readDepth();
  address.value = readAddress();
});

export function navigate(to: string, { replace = false }: { readonly replace?: boolean } = {}): void {
  const from: unknown = replace ? history.state?.from : location.pathname;
  // Replacing a screen with the one behind it would leave that one in the history twice.
  if (replace && depth > 0 && to === from && to !== location.pathname) {
    goBack(to);
    return;
  }
  if (!replace) depth++;
  history[replace ? 'replaceState' : 'pushState']({ depth, from }, '', to);
  address.value = readAddress();
}

/** Goes to the screen before, or to `fallback` when the game was opened on this one. */
export function goBack(fallback: string): void {
  backHandler = undefined;
  if (depth > 0) history.back();
  else navigate(fallback, { replace: true });
}

/** Makes the browser's Back call `handler` and stay on the screen. Returns how to stop. */
export function interceptBack(handler: () => void): () => void {
  backHandler = handler;
  return () => {
    if (backHandler === handler) backHandler = undefined;
  };
}

/** The location hook that wouter runs on. */
export function useAddress(): [string, typeof navigate] {
  return [address.value.path, navigate];
}
