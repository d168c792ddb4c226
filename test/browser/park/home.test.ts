import { expect, test } from 'vitest';
import { addDays, closesAtMs } from '../../../engine/site/calendar.ts';
import { expectAccessible } from '../harness/axe.ts';
import { findLayoutFaults } from '../harness/layout.ts';
import { playerAt } from '../harness/park.ts';
import { goFromHome, listControls, mainButton, PLACES } from '../harness/ways.ts';
import { sees, signUp } from '../support/service.ts';
import { button, NOW, pathOf, readSave, TODAY, useGame } from './support.ts';

const { server, visit } = useGame();
const SMALL = { viewport: { width: 320, height: 568 } };
const WAYS = ['Play', 'Friends', 'More'];

function withStreak(days: number, last = addDays(TODAY, -1)) {
  const streakDates = Array.from({ length: days }, (_, index) => addDays(last, index + 1 - days));
  const dailies = Object.fromEntries(streakDates.map((date) => [date, { stars: 3, peak: 3, ms: 9000 }]));
  return playerAt(12, { dailies, streakDates });
}

test('a newcomer has six controls, and every place is two taps away and two steps Back', async () => {
  const page = await visit('/', SMALL);
  await mainButton(page).waitFor();
  expect(await listControls(page)).toEqual(['I already play', 'Settings', 'Start Level 1', ...WAYS]);
  for (const way of WAYS) {
    await page.getByRole('link', { name: way, exact: true }).click();
    await page.getByRole('heading', { name: way, level: 1 }).waitFor();
    await expectAccessible(page);
    expect(await findLayoutFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
  }
  // A board catches Back, and other tests come to it from home.
  for (const place of PLACES.filter((each) => each !== '/daily')) {
    await goFromHome(page, place);
    await page.locator('main:not(:has(.booths)) h1').waitFor();
    expect(pathOf(page)).toBe(place);
    await page.goBack();
    await page.goBack();
  }
  expect(pathOf(page)).toBe('/');
});

test('the line on what is at stake moves nothing, and midnight brings the next park with no connection', async () => {
  const page = await visit('/help', { saves: withStreak(2, TODAY), allowErrors: [/ERR_/], ...SMALL });
  const held = [];
  await page.route(/\/news-.*\.js/, (route) => held.push(route));
  await page.clock.install({ time: NOW });
  await page.goto(server.url);
  const boxes = () =>
    page
      .locator('.home-menu > *')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  await expect.poll(() => held.length).toBe(1);
  const before = await boxes();
  await held[0].continue();
  await sees(page, /-day streak · New park at 3:00/);
  expect(await boxes()).toEqual(before);

  // The note for a guest stands in for the pass.
  await page.locator('.keep-note').waitFor();
  expect(await listControls(page)).toEqual([
    'Settings',
    'Continue Level 13',
    'Get a pass',
    'No, thanks',
    ...WAYS,
  ]);
  await expectAccessible(page);
  expect(await findLayoutFaults(page)).toEqual([]);
  await button(page, 'No, thanks').click();

  await page.context().setOffline(true);
  await page.clock.fastForward(closesAtMs(TODAY) - Date.parse(NOW) + 5000);
  await sees(page, /^Keep your \d-day streak going/);
  expect(await listControls(page)).toEqual(['Get a pass', 'Settings', 'Today’s park May 6', ...WAYS]);
});

test('a pass is asked to be backed up at a streak of three days, and only once', async () => {
  const page = await visit('/help', { saves: withStreak(2, addDays(TODAY, -1)) });
  const { id } = (await signUp(page, server, 'Mina')).player;
  const asked = [];
  page.on('request', (request) => request.url().endsWith('/api/me/access') && asked.push(request));
  await page.goto(server.url);
  await sees(page, 'Mina');
  await sees(page, '2-day streak');
  expect([asked.length, await readSave(page, 'asked-to-back-up')]).toEqual([0, undefined]);

  // Today's park is cleared in another tab.
  await page.evaluate((data) => {
    const key = 'bustle-park:park.progress';
    localStorage[key] = JSON.stringify({ version: 1, data });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, withStreak(3, TODAY)['park.progress']);
  await button(page, 'Back it up').waitFor();
  expect(await listControls(page)).toHaveLength(7);
  expect([asked.length, await readSave(page, 'asked-to-back-up')]).toEqual([1, [id]]);

  await goFromHome(page, '/help');
  await page.evaluate('history.go(-2)');
  await sees(page, '3-day streak');
  expect([asked.length, await page.locator('.keep-note').count()]).toEqual([1, 0]);
});

test('the park is in its place before anything is baked, and its still picture gives way to the moving one', async () => {
  const levels = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7].map((number) => [number, { stars: 3, peak: 2, ms: 9000 }]),
  );
  const page = await visit('/settings', { saves: playerAt(7, { levels }) });
  const held = new Promise((resolve) => page.route('**/own-park-*.js', resolve));
  await page.goto(server.url);
  const still = page.locator('.park-still[data-painted]');
  const opacity = () => still.evaluate((picture) => getComputedStyle(picture).opacity);
  await expect.poll(opacity).toBe('1');
  expect(await still.getAttribute('src')).toContain('picture-parks-4-');

  await (await held).continue();
  await expect.poll(opacity).toBe('0');
  expect(await page.locator('.own-park canvas[data-painted]').boundingBox()).toEqual(
    await still.boundingBox(),
  );
});
