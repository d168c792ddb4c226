import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languageOfFile } from '../../build/loading/chunks.ts';
import { STORED_ONCE_USED } from '../../build/loading/plan.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { LANGUAGE_CODES } from '../../engine/site/languages.ts';
import { noonOf } from '../worker/support.ts';
import { hurryFrames, withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { joinFromResult } from './harness/ways.ts';
import {
  emptyBrowserCache,
  hasEverything,
  isKept,
  isStored,
  movesTo,
  startSite,
  storedPaths,
  useReleases,
} from './support/releases.ts';
import { bestOnServer, FAILED_REQUEST, press, readSave, sees } from './support/service.ts';

const open = useChromium({ hurried: true });
/** PixiJS is fetched only where there is WebGL, so one test needs it, to show that it is stored too. */
const openWithWebGl = useChromium({ webGl: true, models: true });
const releases = useReleases();

/**
 * Serves the second release, as if it had changed every game and text. The browser may look for a release at any
 * moment, so the stored copies go before there is one to find.
 */
async function releaseWithNewExtras(site, page) {
  await page.evaluate(async () => {
    const cache = await caches.open('on-demand');
    for (const request of await cache.keys())
      if (!request.url.endsWith('/one.js')) await cache.delete(request);
  });
  await site.restart({ assets: releases.two });
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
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
  await hurryFrames(page.context());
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
  await joinFromResult(page, 'Ara');
  await sees(page, 'No connection');
  expect((await readSave(page, 'park.progress')).streakDates).toEqual([date]);

  await site.restart();
  await press(page, 'Join');
  await sees(page, 'Out of 1#1');
  expect(await bestOnServer(page, site, date)).toMatchObject({ stars: 3 });
});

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
  const site = await startSite({ assets: releases.one });
  const page = await open({ serviceWorkers: 'allow', allowErrors: [/\/api\//] });
  await page.goto(`${site.url}/help`);
  await isStored(page);
  await page.goto(`${site.url}/arcade/prism/1`);
  await expect.poll(() => hasEverything(page, 'en')).toBe(true);

  await releaseWithNewExtras(site, page);
  // The run holds the release back, so it takes over with no connection.
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)'))
    .toBe(true);
  await site.stop();
  await emptyBrowserCache(page);
  await press(page, 'Pause');
  await press(page, 'Leave');
  await movesTo(page, 'two');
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
  await page.goto(`${site.url}/map`);
  await page.locator('.chapter-landmark [data-painted]').first().waitFor();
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

    const stored = await storedPaths(page);
    const files = [...new Set([...fetched, ...stored])].filter((path) => path.startsWith('/assets/'));
    expect(languageFilesIn(files)).toEqual([code]);
    expect(files.filter((path) => STORED_ONCE_USED.test(path.slice(1)))).toEqual([]);
    const scripts = files.filter((path) => path.endsWith('.js'));
    const textOf = (path) => readFileSync(`dist/client${path}`, 'utf8');
    // Cat Rescue's rooms are written in Korean, and the game has the table that translates them.
    const holdsRooms = (path) => /cat_name:\W[가-힣]|livingRoom:\W[가-힣]/.test(textOf(path));
    expect(scripts.filter((path) => foreign.test(textOf(path)) && !holdsRooms(path))).toEqual([]);
  },
);

test('offline, a language that was never stored is refused, and once stored it lasts through a release', async () => {
  const site = await startSite({ assets: releases.one });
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

  await releaseWithNewExtras(site, page);
  await movesTo(page, 'two');
  await site.stop();
  await emptyBrowserCache(page);
  await page.goto(`${site.url}/archive`);
  await sees(page, '지난 공원');
  expect(await storedLanguages(page)).toEqual(['en', 'ko']);
});

test('an update from the first release, which noted no language, stores them all', async () => {
  const site = await startSite({ assets: releases.one });
  const page = await open({ serviceWorkers: 'allow' });
  // A file that is no part of the game, so that only the worker acts.
  await page.goto(`${site.url}/licenses/jua.txt`);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('/sw.js');
    await navigator.serviceWorker.ready;
  });
  expect(await storedLanguages(page)).toEqual(LANGUAGE_CODES.toSorted());
});
