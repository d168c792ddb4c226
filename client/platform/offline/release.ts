// A new release reloads the page, so whatever a reload would interrupt holds it back.
import { signal } from '@preact/signals';
import { fromNetwork } from '../../../engine/site/address.ts';
import { storageBlocked } from '../storage.ts';
import { RUN_LOCK } from './extra-files.ts';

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

/** The server has refused this page as one of an earlier release. */
export const isTooOld = signal(false);

/** Reloads this tab on the server's release, without waiting for that to be stored or for other tabs' runs. */
export function reloadFromNetwork(): void {
  history.replaceState(history.state, '', fromNetwork(location));
  location.reload();
}

/**
 * Moves this tab to the server's release if that is another, and resolves to whether it is on its way. A release is
 * known by its first script, whose name holds a hash of the whole client.
 */
export async function moveToLatest(isWanted: () => boolean): Promise<boolean> {
  const script = document.querySelector('script[src*="/assets/index-"]')?.getAttribute('src');
  const page = await fetch('/?latest', { cache: 'no-store' })
    .then((response) => response.text())
    .catch(() => '');
  // An error's page or a captive portal's names none of our scripts.
  const isAnother = script && page.includes('/assets/index-') && !page.includes(script);
  // What storage has refused would not outlive the page.
  if (!isAnother || storageBlocked.peek() || !isWanted()) return false;
  reloadFromNetwork();
  return true;
}
