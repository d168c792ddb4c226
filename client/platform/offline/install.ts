import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { Workbox } from 'workbox-window';
import { RUN_LOCK, type StoreMessage } from './extra-files.ts';
import { noteLanguage } from './languages.ts';
import { holds } from './release.ts';

/** One level gives way to the next within this, so only a real stay on a menu counts as between runs. */
const SETTLE_MS = 400;
/** An installed game may stay open for days without a navigation, which is when browsers look by themselves. */
const LOOK_FOR_RELEASE_EVERY_MS = 60 * 60_000;

/**
 * Stores the game for offline play in each language that is shown, and moves to each new release between runs. The
 * arcade and the editors are stored too once the game is installed or has been visited before.
 */
export async function installOffline(language: ReadonlySignal<string>): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workbox = new Workbox('/sw.js');
  let controlled = navigator.serviceWorker.controller !== null;
  const includesArcade = signal(controlled || matchMedia('(display-mode: standalone)').matches);
  addEventListener('appinstalled', () => {
    includesArcade.value = true;
  });
  /** Whether the stored files are those of a newer release than the one running. */
  let replaced = false;
  let settleTimer: number | undefined;

  function moveOnWhenFree(): void {
    window.clearTimeout(settleTimer);
    settleTimer = window.setTimeout(() => {
      if (holds.peek() > 0) return;
      if (replaced) location.reload();
      else void unlessAnyTabPlays(() => workbox.messageSkipWaiting());
    }, SETTLE_MS);
  }

  workbox.addEventListener('waiting', moveOnWhenFree);
  workbox.addEventListener('controlling', () => {
    if (controlled) replaced = true;
    else storeWhatIsLoaded(workbox);
    controlled = true;
    moveOnWhenFree();
  });

  // Private windows and some chat apps refuse to register. The game then simply needs its connection.
  const registration = await noteLanguage(language.peek())
    .then(() => workbox.register())
    .catch(() => undefined);
  if (!registration) return;
  holds.subscribe(moveOnWhenFree);
  effect(() => void storeExtras(language.value, includesArcade.value, registration).catch(() => undefined));

  let lookedAtMs = Date.now();
  function lookForRelease(): void {
    lookedAtMs = Date.now();
    workbox.update().catch(() => undefined);
  }
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    if (Date.now() - lookedAtMs > LOOK_FOR_RELEASE_EVERY_MS) lookForRelease();
    moveOnWhenFree();
  });
  // A script that fails to load most likely went away with its release, and the page cannot go on without it.
  window.addEventListener('vite:preloadError', () => (replaced ? location.reload() : lookForRelease()));
}

/** A release that is still on its way read the languages before this one was noted, so it is told too. */
async function storeExtras(
  code: string,
  includesArcade: boolean,
  registration: ServiceWorkerRegistration,
): Promise<void> {
  await noteLanguage(code);
  for (const worker of [registration.active, registration.waiting, registration.installing]) {
    worker?.postMessage({ type: 'STORE', includesArcade } satisfies StoreMessage);
  }
}

async function unlessAnyTabPlays(action: () => void): Promise<void> {
  if (!navigator.locks) return action();
  await navigator.locks.request(RUN_LOCK, { ifAvailable: true }, (lock) => lock && action());
}

/** An arcade game or the workshop opened on the first visit was fetched before there was a service worker to keep it. */
function storeWhatIsLoaded(workbox: Workbox): void {
  const urlsToCache = performance
    .getEntriesByType('resource')
    .map((entry) => entry.name)
    .filter((url) => url.startsWith(`${location.origin}/assets/`));
  void workbox.messageSW({ type: 'CACHE_URLS', payload: { urlsToCache } });
}
