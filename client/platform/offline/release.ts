// A new release reloads the page, so whatever a reload would interrupt holds it back.
import { signal } from '@preact/signals';

/** Held in shared mode by every tab with a run on screen. */
export const RUN_LOCK = 'bustle-park:run';

/** How many holds this tab has. */
export const holds = signal(0);

/** Keeps this release in place, in every tab, until the returned function is called. */
export function holdRelease(): () => void {
  let letGo = () => {};
  const held = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  // Locks are missing on plain HTTP and refused where storage is blocked; neither has a service worker.
  navigator.locks?.request(RUN_LOCK, { mode: 'shared' }, () => held).catch(() => undefined);
  holds.value = holds.peek() + 1;
  return () => {
    letGo();
    holds.value = holds.peek() - 1;
  };
}
