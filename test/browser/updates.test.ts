import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { noonOf } from '../worker/support.ts';
import { withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import {
  emptyBrowserCache,
  isKept,
  isStored,
  movesTo,
  releaseOf,
  startSite,
  useReleases,
} from './support/releases.ts';
import { bestOnServer, FAILED_REQUEST, readSave, sees } from './support/service.ts';

const open = useChromium({ hurried: true });
const releases = useReleases();

test('a new release waits while any tab has a run or its result on screen, and then replaces the old', async () => {
  const site = await startSite({ assets: releases.one });
  const playing = await open({ ...withSaves(site.url, playerAt(1)), serviceWorkers: 'allow' });
  await playing.goto(`${site.url}/level/2`);
  await skipLessons(playing);
  await isStored(playing);
  await playing.evaluate('window.isSamePage = true');

  await site.restart({ assets: releases.two });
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
  for (const page of [playing, idle]) await movesTo(page, 'two');
  expect((await readSave(playing, 'park.progress')).cleared).toBe(2);
});

test('an address that the stored release cannot show opens on the newest, while another tab plays on', async () => {
  const site = await startSite({ assets: releases.one });
  const playing = await open({
    ...withSaves(site.url, playerAt(1)),
    serviceWorkers: 'allow',
    allowErrors: [/404.*\/vs\//],
  });
  await playing.goto(`${site.url}/level/2`);
  await skipLessons(playing);
  await isStored(playing);
  await site.restart({ assets: releases.two });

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
  const site = await startSite({ assets: releases.one });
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
  await site.restart({ assets: releases.two });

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
  const site = await startSite({ now: noonOf(date), dataDir, assets: releases.one });
  const page = await open({ ...withSaves(site.url, playerAt(60)), allowErrors: [FAILED_REQUEST] });
  await page.request.post(`${site.url}/api/players`, { data: { name: 'Ara' } });
  await page.goto(`${site.url}/daily`);
  await skipLessons(page);
  await expect.poll(() => readSave(page, 'player')).toMatchObject({ name: 'Ara' });

  await site.restart({ assets: releases.two });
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
  await movesTo(page, 'two');
  await expect.poll(() => bestOnServer(page, site, date)).toMatchObject({ stars: 3 });
  const synced = () => page.request.post(`${site.url}/api/me/sync`, { data: { since: 0, facts: {} } });
  await expect.poll(async () => (await synced()).text()).toContain(date);
});
