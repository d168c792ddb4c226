import { readdirSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { languageOfFile } from '../../build/loading/chunks.ts';
import { writeServiceWorker } from '../../build/offline/service-worker.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { LANGUAGE_CODES } from '../../engine/site/languages.ts';
import { startServer } from '../support/server.ts';
import { noonOf } from '../worker/support.ts';
import { withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { bestOnServer, FAILED_REQUEST, press, readSave, sees } from './support/service.ts';

const open = useChromium();
/** PixiJS is fetched only where there is WebGL, so one test needs it, to show that it is stored too. */
const openWithWebGl = useChromium({ webGl: true });

/** One address whose server a test can take away and bring back, with another release if it likes. */
async function startSite(options = {}) {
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
async function buildRelease(name) {
  const directory = await mkdtemp(join(tmpdir(), 'bustle-release-'));
  onTestFinished(() => rm(directory, { recursive: true }));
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
  return directory;
}

const isStored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
const releaseOf = (page) => page.locator('body').getAttribute('data-release');

/** The browser's own cache would hide a file that the service worker lacks. */
async function emptyBrowserCache(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
}

test("after one visit, a challenge link and today's park play offline, and the run is ranked later", async () => {
  // Offline, the device's date is the only one there is.
  const date = dateInKorea(Date.now());
  const site = await startSite({ now: noonOf(date) });
  const page = await openWithWebGl({
    ...withSaves(site.url, playerAt(60)),
    serviceWorkers: 'allow',
    allowErrors: [/\/api\//],
  });
  await page.clock.setSystemTime(noonOf(date));
  await page.goto(`${site.url}/archive`);
  await isStored(page);
  await site.stop();
  await emptyBrowserCache(page);

  const level = readLevel(42);
  await page.goto(`${site.url}/c/42/95/${level.minBays}/3?lang=en`);
  await skipLessons(page);
  expect(await page.locator('[data-ride]').count()).toBe(level.rides.length);

  await page.goto(`${site.url}/daily`);
  await skipLessons(page);
  await playByButtons(page, dailyLevel(date), dailyLevel(date).solution);
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Ara');
  await press(page, 'Join');
  await sees(page, 'No connection');
  expect((await readSave(page, 'park.progress')).streakDates).toEqual([date]);

  await site.restart();
  await press(page, 'Join');
  await sees(page, 'You are the first to clear it!');
  expect(await bestOnServer(page, site, date)).toMatchObject({ stars: 3 });
});

const isKept = (page, path) => page.evaluate((each) => caches.match(each).then(Boolean), path);

/** Whether every script and style of the build is stored, but for those of other languages. */
async function hasEverything(page, language) {
  const wanted = readdirSync('dist/client/assets')
    .map((name) => `assets/${name}`)
    .filter((path) => !path.endsWith('.map') && (languageOfFile(path) ?? language) === language);
  const kept = await page.evaluate(
    (paths) => Promise.all(paths.map((path) => caches.match(`/${path}`).then(Boolean))),
    wanted,
  );
  return kept.every(Boolean);
}

test('a first visit stores only the arcade game that it opens, and installing stores the rest', async () => {
  const site = await startSite();
  const page = await open({ serviceWorkers: 'allow', locale: 'ko-KR' });
  await page.goto(`${site.url}/arcade/prism`);
  await isStored(page);
  const scriptOf = (game) =>
    `/assets/${readdirSync('dist/client/assets').find((name) => new RegExp(`^${game}-game-.*js$`).test(name))}`;
  await expect.poll(() => isKept(page, scriptOf('prism'))).toBe(true);
  expect(await isKept(page, scriptOf('cat'))).toBe(false);

  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).name]).toEqual([[], '북적북적 놀이공원']);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test's profile is a private one, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect.poll(() => hasEverything(page, 'ko')).toBe(true);
});

test('after a second visit the whole arcade opens offline, and still does after a release', async () => {
  const site = await startSite({ assets: await buildRelease('one') });
  const page = await open({ serviceWorkers: 'allow', allowErrors: [/\/api\//] });
  await page.goto(`${site.url}/help`);
  await isStored(page);
  await page.goto(`${site.url}/arcade/prism/1`);
  await expect.poll(() => hasEverything(page, 'en')).toBe(true);

  await site.restart({ assets: await buildRelease('two') });
  await page.evaluate(async () => {
    // As if the release had changed every game.
    const cache = await caches.open('on-demand');
    for (const request of await cache.keys())
      if (!request.url.endsWith('/one.js')) await cache.delete(request);
    await (await navigator.serviceWorker.ready).update();
  });
  // The run holds the release back, so it takes over with no connection.
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)'))
    .toBe(true);
  await site.stop();
  await emptyBrowserCache(page);
  await press(page, 'Pause');
  await press(page, 'Leave');
  await page.locator('body[data-release="two"]').waitFor({ state: 'attached' });
  await expect.poll(() => isKept(page, '/assets/one.js')).toBe(false);
  for (const [path, shown] of [
    ['/arcade/prism/1', '[data-session="playing"]'],
    ['/arcade/dodge', '[data-session="title"]'],
    ['/arcade/chunkey', '[data-session="title"]'],
    ['/vs/dodge/123456/4210/63/v1?lang=ko', '.to-beat'],
    ['/arcade/cat/workshop', '[aria-busy="false"]'],
    ['/workshop', '[data-cell]'],
    ['/arcade/cat/1', '[data-session="playing"]'],
  ]) {
    await page.goto(`${site.url}${path}`);
    await page.locator(shown).first().waitFor();
  }
  await page.keyboard.press('h');
  await sees(page, 'Put the box on the marked tile.');
});

test('a new release waits while any tab has a run or its result on screen, and then replaces the old', async () => {
  const site = await startSite({ assets: await buildRelease('one') });
  const playing = await open({ ...withSaves(site.url, playerAt(1)), serviceWorkers: 'allow' });
  await playing.goto(`${site.url}/level/2`);
  await skipLessons(playing);
  await isStored(playing);
  await playing.evaluate('window.isSamePage = true');

  await site.restart({ assets: await buildRelease('two') });
  const idle = await playing.context().newPage();
  // This tells the test that the idle tab has tried to move on to a waiting release, and has been turned away.
  await idle.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (name, options, use) =>
      request(name, options, async (lock) => {
        if (!lock && (await navigator.serviceWorker.ready).waiting) window.wasTurnedAway = true;
        return use(lock);
      });
  });
  await idle.goto(`${site.url}/archive`);
  const isWaiting = () => idle.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await idle.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => idle.evaluate('window.wasTurnedAway')).toBe(true);

  await playByButtons(playing, readLevel(2), readLevel(2).solution);
  await waitForPhase(playing, 'result');
  expect(await playing.evaluate('window.isSamePage')).toBe(true);
  expect([await releaseOf(idle), await isWaiting()]).toEqual(['one', true]);

  await playing.getByRole('link', { name: 'Map' }).click();
  for (const page of [playing, idle])
    await page.locator('body[data-release="two"]').waitFor({ state: 'attached' });
  expect((await readSave(playing, 'park.progress')).cleared).toBe(2);
});

test('an address that the stored release cannot show opens on the newest, while another tab plays on', async () => {
  const site = await startSite({ assets: await buildRelease('one') });
  const playing = await open({
    ...withSaves(site.url, playerAt(1)),
    serviceWorkers: 'allow',
    allowErrors: [/404.*\/vs\//],
  });
  await playing.goto(`${site.url}/level/2`);
  await skipLessons(playing);
  await isStored(playing);
  await site.restart({ assets: await buildRelease('two') });

  const invited = await playing.context().newPage();
  for (const path of ['/funfair/abc?lang=en#key', '/arcade/pinball', '/level/61', '/vs/dodge/1/42/6/v99']) {
    await invited.goto(site.url + path, { waitUntil: 'commit' });
    // The newest does not know it either, and says so instead of reloading again.
    await invited.locator('body[data-release="two"] .notice').waitFor();
    expect(invited.url()).toBe(site.url + path);
  }
  expect(await releaseOf(playing)).toBe('one');
  await waitForPhase(playing, 'playing');
});

test('a page of a release that cannot move by itself is reopened by the new worker, which stores its files later', async () => {
  const site = await startSite({ assets: await buildRelease('one') });
  const playing = await open({
    ...withSaves(site.url, playerAt(1)),
    serviceWorkers: 'allow',
    allowErrors: [FAILED_REQUEST],
  });
  await playing.goto(`${site.url}/level/2`);
  await skipLessons(playing);
  await isStored(playing);
  // Those releases made no notes, and their pages never looked for a newer one.
  await playing.evaluate(() => caches.delete('release-notes'));
  await playing.context().addInitScript(() => {
    const { fetch } = window;
    window.fetch = (url, init) => (url === '/?latest' ? Promise.reject() : fetch(url, init));
  });
  await site.restart({ assets: await buildRelease('two') });

  const invited = await playing.context().newPage();
  await invited.goto(`${site.url}/funfair/abc#key`);
  await playing.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await invited.locator('body[data-release="two"] .notice').waitFor();
  expect([invited.url(), await releaseOf(playing)]).toEqual([`${site.url}/funfair/abc#key`, 'one']);

  await invited.goto(`${site.url}/level/1`);
  await expect.poll(() => isKept(invited, '/incomplete')).toBe(false);
  await site.stop();
  await playByButtons(playing, readLevel(2), readLevel(2).solution);
  await waitForPhase(playing, 'result');
  await emptyBrowserCache(invited);
  await invited.goto(`${site.url}/help`);
  await invited.locator('body[data-release="two"] main h1').waitFor();
});

test('a tab that the server finds too old says so, and after its run updates and sends what it kept', async () => {
  const date = dateInKorea(Date.now());
  const dataDir = await mkdtemp(join(tmpdir(), 'bustle-data-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  const site = await startSite({ now: noonOf(date), dataDir, assets: await buildRelease('one') });
  const page = await open({ ...withSaves(site.url, playerAt(60)), allowErrors: [FAILED_REQUEST] });
  await page.request.post(`${site.url}/api/players`, { data: { name: 'Ara' } });
  await page.goto(`${site.url}/daily`);
  await skipLessons(page);
  await expect.poll(() => readSave(page, 'player')).toMatchObject({ name: 'Ara' });

  await site.restart({ assets: await buildRelease('two') });
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (url, init) => {
      init?.headers?.set?.('Api-Version', '0');
      return fetch(url, init);
    };
  });
  await playByButtons(page, dailyLevel(date), dailyLevel(date).solution);
  await sees(page, 'There is a newer version of the game.');
  await waitForPhase(page, 'result');
  expect([await releaseOf(page), await bestOnServer(page, site, date)]).toEqual(['one', null]);

  await page.getByRole('link', { name: 'Home' }).click();
  await page.locator('body[data-release="two"]').waitFor({ state: 'attached' });
  await expect.poll(() => bestOnServer(page, site, date)).toMatchObject({ stars: 3 });
  const synced = () => page.request.post(`${site.url}/api/me/sync`, { data: { since: 0, facts: {} } });
  await expect.poll(async () => (await synced()).text()).toContain(date);
});

const languageFilesIn = (paths) =>
  [...new Set(paths.flatMap((path) => languageOfFile(path.slice(1)) ?? []))].sort();
const storedLanguages = async (page) =>
  languageFilesIn(
    await page.evaluate(async () =>
      (await (await caches.open('on-demand')).keys()).map(({ url }) => new URL(url).pathname),
    ),
  );

test.each([
  ['en-US', 'en', /[가-힣]{2} [가-힣]{2}/],
  ['ko-KR', 'ko', /Wrong turn!|Nobody was ranked/],
])(
  'a visitor in %s fetches no other language, and nor does the service worker',
  async (locale, code, foreign) => {
    const site = await startSite();
    const page = await open({ serviceWorkers: 'allow', locale });
    const fetched = new Set();
    page.context().on('request', (request) => fetched.add(new URL(request.url()).pathname));
    await page.goto(`${site.url}/settings`);
    await isStored(page);
    await page.goto(`${site.url}/level/1`);
    await waitForPhase(page, 'playing');

    const stored = await page.evaluate(async () => {
      const requests = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return requests.flat().map(({ url }) => new URL(url).pathname);
    });
    const files = [...new Set([...fetched, ...stored])].filter((path) => path.startsWith('/assets/'));
    expect(languageFilesIn(files)).toEqual([code]);
    const scripts = files.filter((path) => path.endsWith('.js'));
    const textOf = (path) => readFileSync(`dist/client${path}`, 'utf8');
    // Cat Rescue's rooms are written in Korean, and the game has the table that translates them.
    const holdsRooms = (path) => /cat_name:\W[가-힣]|livingRoom:\W[가-힣]/.test(textOf(path));
    expect(scripts.filter((path) => foreign.test(textOf(path)) && !holdsRooms(path))).toEqual([]);
  },
);

test('offline, a language that was never stored is refused, and once stored it lasts through a release', async () => {
  const site = await startSite({ assets: await buildRelease('one') });
  const page = await open({ serviceWorkers: 'allow', allowErrors: [FAILED_REQUEST] });
  await page.goto(`${site.url}/settings`);
  await isStored(page);
  await site.stop();
  await press(page, '한국어');
  await sees(page, 'That language needs a connection');
  expect(await page.getByRole('button', { name: 'Auto', pressed: true }).count()).toBe(2);

  await site.restart();
  await press(page, '한국어');
  await page.locator('html[lang="ko"]').waitFor();
  await expect.poll(() => page.evaluate("caches.match('/ko').then(Boolean)")).toBe(true);

  await site.restart({ assets: await buildRelease('two') });
  await page.evaluate(async () => {
    // As if the release had changed every text.
    await caches.delete('on-demand');
    await (await navigator.serviceWorker.ready).update();
  });
  await page.locator('body[data-release="two"]').waitFor({ state: 'attached' });
  await site.stop();
  await emptyBrowserCache(page);
  await page.goto(`${site.url}/archive`);
  await sees(page, '지난 공원');
  expect(await storedLanguages(page)).toEqual(['en', 'ko']);
});

test('an update from the first release, which noted no language, stores them all', async () => {
  const site = await startSite({ assets: await buildRelease('one') });
  const page = await open({ serviceWorkers: 'allow' });
  // A file that is no part of the game, so that only the worker acts.
  await page.goto(`${site.url}/licenses/jua.txt`);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('/sw.js');
    await navigator.serviceWorker.ready;
  });
  expect(await storedLanguages(page)).toEqual(LANGUAGE_CODES.toSorted());
});
