import { join } from 'node:path';
import { INSTALL_ONLY_FILES } from './app-files.ts';

/** Old releases' arcade files are never asked for again, so the least recently used make room. */
const MOST_ON_DEMAND_FILES = 120;

/** Writes `sw.js` into a built site. It stores every file there in advance, except those named. */
export async function writeServiceWorker(directory: string, onDemand: readonly string[]): Promise<void> {
  // Workbox takes a second to load, which the development server should not pay.
  const { generateSW } = await import('workbox-build');
  const { warnings } = await generateSW({
    swDest: join(directory, 'sw.js'),
    globDirectory: directory,
    globPatterns: ['index.html', '*.webmanifest', 'icons/*', 'assets/**'],
    globIgnores: [...onDemand, ...INSTALL_ONLY_FILES, '**/*.map'],
    dontCacheBustURLsMatching: /^assets\//,
    // Every page, a challenge link included, opens on the stored release, so that it matches the stored scripts.
    navigateFallback: 'index.html',
    navigateFallbackDenylist: [/^\/api\//, /^[^?]*\.\w+(\?|$)/],
    runtimeCaching: [
      {
        // Workbox lets a pattern that matches in mid-URL apply to this origin only.
        urlPattern: /\/assets\//,
        handler: 'CacheFirst',
        options: { cacheName: 'on-demand', expiration: { maxEntries: MOST_ON_DEMAND_FILES } },
      },
    ],
    // The first release takes over at once. Later ones wait until the page says that no run is under way.
    clientsClaim: true,
    skipWaiting: false,
    cleanupOutdatedCaches: true,
    inlineWorkboxRuntime: true,
    mode: 'production',
    sourcemap: false,
  });
  // Workbox only warns when it leaves a file out, and the game would then break offline.
  if (warnings.length > 0) throw new Error(`The service worker is incomplete: ${warnings.join(' ')}`);
}
