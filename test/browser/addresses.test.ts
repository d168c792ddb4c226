import { expect, onTestFinished, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { formatLevelLink } from '../../engine/park/workshop/link.ts';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { noonOf } from '../worker/support.ts';
import { withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { readSave, useService } from './support/service.ts';

// With no server to ask, the device's date is the only one there is.
const TODAY = dateInKorea(Date.now());
const open = useChromium({ hurried: true });
const service = useService({ now: noonOf(TODAY) });
const CHALLENGE = `/c/8/45/${readLevel(8).minBays}/3`;

test('with the Worker refusing everything, a new visitor opens a challenge, and plays the campaign and the daily park', async () => {
  await service.setOverQuota(true);
  onTestFinished(async () => void (await service.setOverQuota(false)));
  const page = await open({ serviceWorkers: 'allow', allowErrors: [/status of 429.*\/api\//] });
  await page.clock.setSystemTime(noonOf(TODAY));

  expect((await page.request.get(service.url + CHALLENGE)).status()).toBe(429);
  expect((await page.goto(`${service.url}${CHALLENGE}.Try`)).status()).toBe(200);
  await skipLessons(page);
  expect(await page.locator('[data-ride]').count()).toBe(readLevel(8).rides.length);

  for (const [path, level] of [
    ['/level/1', readLevel(1)],
    ['/daily', dailyLevel(TODAY)],
  ]) {
    expect((await page.goto(service.url + path)).status()).toBe(200);
    await skipLessons(page);
    await playByButtons(page, level, level.solution);
    await waitForPhase(page, 'result');
  }
  expect(await readSave(page, 'park.progress')).toMatchObject({ cleared: 1, streakDates: [TODAY] });
});

test.each([
  [CHALLENGE, ').', CHALLENGE, readLevel(8)],
  [`${CHALLENGE}?lang=en`, '에서🎡', `${CHALLENGE}?lang=en`, readLevel(8)],
  ['/daily', '.', `/daily/${TODAY}`, dailyLevel(TODAY)],
  ['/level/5', '/\u200b」', '/level/5', readLevel(5)],
])('%s followed by %j opens its board, at its own address', async (link, stuck, address, level) => {
  const page = await open(withSaves(service.url, playerAt(60)));
  await page.goto(service.url + link + stuck);
  await skipLessons(page);
  expect([page.url(), await page.locator('[data-ride]').count()]).toEqual([
    service.url + address,
    level.rides.length,
  ]);
});

test('a level link does too, also when it is pasted over another in the same tab', async () => {
  const page = await open(withSaves(service.url, playerAt(60)));
  for (const level of [readLevel(2), readLevel(8)]) {
    const link = service.url + formatLevelLink({ level, zone: 'gate' });
    await page.goto(`${link}”을`);
    await expect.poll(() => page.locator('[data-ride]').count()).toBe(level.rides.length);
    expect(page.url()).toBe(link);
  }
});
