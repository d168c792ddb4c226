// The service worker. build/offline/service-worker.ts bundles it apart from the page, as /sw.js.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { FROM_NETWORK, namesFile } from '../../../engine/site/address.ts';
import { wait } from '../wait.ts';
import { isIncomplete, noteComplete, storeUnlessPageIsLost, takeOver } from './early-takeover.ts';
import type { ExtraFile, StoreMessage } from './extra-files.ts';
import { notedLanguages } from './languages.ts';

/** This release's files, filled in by the build. Any change to them makes this a new worker. */
declare const STORED_FILES: PrecacheEntry[];
declare const EXTRA_FILES: readonly ExtraFile[];

// The client is checked against the page's types, which lack the things needed of a worker's.
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
declare function addEventListener(
  type: 'install' | 'activate' | 'message',
  listener: (event: {
    readonly data?: StoreMessage | { readonly type: 'SKIP_WAITING' };
    waitUntil(work: Promise<unknown>): void;
  }) => void,
): void;

/** Devices already hold a cache of this name. Renaming it would leave their old files there for good. */
const EXTRA_CACHE = 'on-demand';

const PAGE_LOAD_MS = 2000;

const precache = new PrecacheController();
precache.addToCacheList([...STORED_FILES]);
registerRoute(new PrecacheRoute(precache, { directoryIndex: '' }));

// A release is not installed until it has its files. One that follows another has a returning player, and so stores
// everything. The first takes over at once, and later ones wait until a page says that no run is under way.
addEventListener('install', (event) => {
  const storing = storeUnlessPageIsLost(() => store(registration.active !== null));
  event.waitUntil(storing.then((isLost) => isLost && void takeOverEarly()));
});

/**
 * Chromium lets the old worker go as soon as it is idle, but forgets that hurry if the lost page's requests wake it
 * again, and then waits half a minute. So this asks once more when that page has had time to load.
 */
async function takeOverEarly(): Promise<void> {
  await skipWaiting();
  await wait(PAGE_LOAD_MS);
  await skipWaiting();
}

addEventListener('activate', (event) =>
  event.waitUntil(takeOver(() => Promise.all([precache.activate(event), dropOldExtras()]))),
);

async function store(includesArcade: boolean): Promise<void> {
  // Workbox fetches one file at a time, and a round trip for each would outlast a short visit. Asking for them
  // all at once puts them in the browser's cache, where it then finds them.
  for (const { url, revision } of STORED_FILES) {
    if (revision === null) void fetchAhead(url).catch(() => undefined);
  }
  // Given the real event, Workbox would keep it open until every file is in.
  await Promise.all([precache.install({ type: 'install', waitUntil() {} }), storeExtras(includesArcade)]);
  await noteComplete();
}

async function fetchAhead(url: string): Promise<void> {
  if (await caches.match(url)) return;
  await (await fetch(url, { priority: 'low' })).blob();
}

async function storeExtras(includesArcade: boolean): Promise<void> {
  const noted = await notedLanguages();
  // A service worker cannot read the settings, so it stores every language if no page has noted one.
  const isShown = (language?: string) => !language || noted.length === 0 || noted.includes(language);
  const cache = await caches.open(EXTRA_CACHE);
  const stored = new Set((await cache.keys()).map(pathOf));
  const missing = EXTRA_FILES.filter(
    ({ url, language, isArcade }) => isShown(language) && (includesArcade || !isArcade) && !stored.has(url),
  );
  await Promise.all(missing.map(({ url }) => cache.add(new Request(url, { priority: 'low' }))));
}

async function dropOldExtras(): Promise<void> {
  const cache = await caches.open(EXTRA_CACHE);
  const old = (await cache.keys()).filter(
    (request) => !EXTRA_FILES.some(({ url }) => url === pathOf(request)),
  );
  await Promise.all(old.map((request) => cache.delete(request)));
}

const pathOf = ({ url }: Request): string => new URL(url).pathname;
let lastTry = Promise.resolve();

/** Tries take turns, so that no file is fetched twice. Offline, storing fails, and the next visit tries again. */
function tryToStore(includesArcade: boolean): Promise<void> {
  lastTry = lastTry
    .then(async () => ((await isIncomplete()) ? store(true) : storeExtras(includesArcade)))
    .catch(() => undefined);
  return lastTry;
}

const storedPage = precache.createHandlerBoundToURL('/index.html');
/** While a release is incomplete, the first page in the caches is that of the release before. */
const firstStoredPage = async () =>
  (await caches.match('/index.html', { ignoreSearch: true })) ?? Response.error();

// Every page, a challenge link included, opens on the stored release, so that it matches the stored scripts, unless
// that release has found itself too old for it. A page that opens here is at least a second visit.
registerRoute(
  ({ request, url: { pathname } }) =>
    request.mode === 'navigate' && !pathname.startsWith('/api/') && !namesFile(pathname),
  async (options) => {
    if (await isIncomplete()) return fetch(options.request).catch(firstStoredPage);
    if (FROM_NETWORK.test(options.url.search)) return fetch(options.request).catch(() => storedPage(options));
    options.event.waitUntil(tryToStore(true));
    return storedPage(options);
  },
);

const extras = new CacheFirst({ cacheName: EXTRA_CACHE });

// A run that outlasts an early takeover finds its scripts wherever its own release stored them.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  async (options) => (await caches.match(options.request)) ?? extras.handle(options),
);

addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void skipWaiting();
  if (event.data?.type === 'STORE') event.waitUntil(tryToStore(event.data.includesArcade));
});
