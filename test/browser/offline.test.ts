import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dateInKorea } from '../../engine/park/calendar.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { writeServiceWorker } from '../../scripts/offline/service-worker.ts';
import { startServer } from '../support/server.ts';
import { noonOf } from '../worker/support.ts';
import { withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { bestOnServer, FAILED_REQUEST, press, readSave, sees } from './support/service.ts';

const open = useChromium();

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

/** A copy of the built client whose page carries a name, with one more script that is stored only on demand. */
async function buildRelease(name) {
  const directory = await mkdtemp(join(tmpdir(), 'bustle-release-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  await cp('dist/client', directory, { recursive: true });
  const read = (file) => readFile(join(directory, file), 'utf8');
  await writeFile(
    join(directory, 'index.html'),
    (await read('index.html')).replace('<body', `<body data-release="${name}"`),
  );
  for (const game of ['early', 'late'])
    await writeFile(join(directory, `assets/${game}.js`), `export default '${game}'`);
  const stored = [...(await read('sw.js')).matchAll(/url:"\/([^"]+)"/g)].map(([, path]) => path);
  await writeServiceWorker(directory, stored);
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
  const page = await open({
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

test('the game is installable, and what loads on demand is stored once it has been used', async () => {
  const site = await startSite({ assets: await buildRelease('one') });
  const page = await open({ serviceWorkers: 'allow', locale: 'ko-KR', allowErrors: [FAILED_REQUEST] });
  const load = (game) => page.evaluate(`import('/assets/${game}.js').then((module) => module.default)`);
  await page.goto(`${site.url}/help`);
  await load('early');
  await isStored(page);

  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).name]).toEqual([[], '북적북적 놀이공원']);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test's profile is a private one, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const isKept = (game) =>
    page.evaluate(async (path) => Boolean(await caches.match(path)), `/assets/${game}.js`);
  await expect.poll(() => isKept('early')).toBe(true);
  expect(await isKept('late')).toBe(false);
  await load('late');
  await expect.poll(() => isKept('late')).toBe(true);

  await site.stop();
  await emptyBrowserCache(page);
  await page.reload();
  expect([await load('early'), await load('late')]).toEqual(['early', 'late']);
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
