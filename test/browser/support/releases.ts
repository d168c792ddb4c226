// A site that can go away and come back with another release, and what its service worker has stored.
import { mkdtempSync, readdirSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { languageOfFile } from '../../../build/loading/chunks.ts';
import { STORED_ONCE_USED } from '../../../build/loading/plan.ts';
import { writeServiceWorker } from '../../../build/offline/service-worker.ts';
import { startServer } from '../../support/server.ts';

/** One address whose server a test can take away and bring back, with another release if it likes. */
export async function startSite(options = {}) {
  let server = await startServer(options);
  const { url } = server;
  const site = {
    url,
    async stop() {
      await server?.close();
      server = undefined;
    },
    async restart(more = {}) {
      await site.stop();
      server = await startServer({ ...options, ...more, port: Number(new URL(url).port) });
    },
  };
  onTestFinished(site.stop);
  return site;
}

/** A copy of the built client whose page carries a name, and whose arcade has one more script, of that name. */
async function buildRelease(directory, name) {
  await cp('dist/client', directory, { recursive: true });
  const read = (file) => readFile(join(directory, file), 'utf8');
  for (const page of ['index.html', 'game.html', 'home.html'])
    await writeFile(
      join(directory, page),
      (await read(page))
        .replace('<body', `<body data-release="${name}"`)
        .replace(/src="\/assets\/index-[^"]+"/, `src="/assets/index-${name}.js"`),
    );
  const [, first] = /src="(\/assets\/index-[^"]+)"/.exec(await readFile('dist/client/index.html', 'utf8'));
  await writeFile(join(directory, `assets/index-${name}.js`), `import '${first}'`);
  await writeFile(join(directory, `assets/${name}.js`), `export default '${name}'`);
  const files = [...(await read('sw.js')).matchAll(/url:"\/([^"]+)"([^}]*)/g)];
  const pathsOf = (some) => [...some.map(([, path]) => path), `assets/${name}.js`];
  await writeServiceWorker(
    directory,
    [...pathsOf(files), `assets/index-${name}.js`],
    pathsOf(files.filter(([, , rest]) => /isArcade/.test(rest))),
  );
}

/** The folders of two such releases, for a test file. */
export function useReleases() {
  const root = mkdtempSync(join(tmpdir(), 'bustle-releases-'));
  const releases = { one: join(root, 'one'), two: join(root, 'two') };
  beforeAll(() => Promise.all(Object.entries(releases).map(([name, folder]) => buildRelease(folder, name))));
  afterAll(() => rm(root, { recursive: true }));
  return releases;
}

export const isStored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 100,
  });
export const releaseOf = (page) => page.locator('body').getAttribute('data-release');

/** Chromium lets a worker take over once the old one is idle, and if requests keep that awake, after five minutes. */
export const movesTo = (page, name) =>
  page.locator(`body[data-release="${name}"]`).waitFor({ state: 'attached', timeout: 330_000 });

/** The browser's own cache would hide a file that the service worker lacks. */
export async function emptyBrowserCache(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
}

export const isKept = (page, path) => page.evaluate((each) => caches.match(each).then(Boolean), path);

/** Whether every script and style of the build is stored, but for those of other languages. */
export async function hasEverything(page, language) {
  const wanted = readdirSync('dist/client/assets')
    .map((name) => `assets/${name}`)
    .filter(
      (path) =>
        !path.endsWith('.map') &&
        !STORED_ONCE_USED.test(path) &&
        (languageOfFile(path) ?? language) === language,
    );
  const stored = await storedPaths(page);
  return wanted.every((path) => stored.includes(`/${path}`));
}

export function storedPaths(page): Promise<string[]> {
  return page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}
