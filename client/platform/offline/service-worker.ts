// The service worker. scripts/offline/service-worker.ts bundles it apart from the page, as /sw.js.
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

/** This release's files, filled in by the build. Any change to them makes this a new worker. */
declare const STORED_FILES: PrecacheEntry[];
/** The client is checked against the page's types, which lack the one thing needed of a worker's. */
declare function skipWaiting(): Promise<void>;

/** Old releases' files are never asked for again, so the least recently used make room. */
const MOST_ON_DEMAND_FILES = 120;
const API = /^\/api\//;
const FILE = /^[^?]*\.[a-z]+(\?|$)/;

precacheAndRoute(STORED_FILES);

// Workbox fetches one file at a time, and a round trip for each would outlast a short visit. Asking for them
// all at once puts them in the browser's cache, where it then finds them.
addEventListener('install', () => {
  for (const { url, revision } of STORED_FILES) {
    if (revision === null) void fetchAhead(url).catch(() => undefined);
  }
});

async function fetchAhead(url: string): Promise<void> {
  if (await caches.match(url)) return;
  await (await fetch(url, { priority: 'low' })).blob();
}

// Every page, a challenge link included, opens on the stored release, so that it matches the stored scripts.
registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: [API, FILE] }));

registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  new CacheFirst({
    cacheName: 'on-demand',
    plugins: [new ExpirationPlugin({ maxEntries: MOST_ON_DEMAND_FILES })],
  }),
);

// The first release takes over at once. Later ones wait until a page says that no run is under way.
clientsClaim();
addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void skipWaiting();
});
