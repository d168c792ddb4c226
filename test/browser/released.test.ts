// A browser that last ran the first release opens today's game, and finds everything where it was left.
import { expect, test } from 'vitest';
import { LINKS, LOCAL_STORAGE, RELEASED_STORES, SERVICE, useReleasedDatabase } from '../released/release.ts';
import { playByButtons, readLevel, waitForPhase } from './harness/park.ts';
import { expectNothingDamaged, has, useReleasedBrowser } from './support/released.ts';
import { press, readSave, sees } from './support/service.ts';

const server = useReleasedDatabase();
const visit = useReleasedBrowser(server, LOCAL_STORAGE, SERVICE.now);

const slider = (page, name) => page.getByRole('slider', { name, exact: true }).inputValue();

/** Where each store shows, and what must be seen there. */
const SCREENS = [
  {
    stores: ['park.progress', 'player'],
    path: '/account',
    async check(page) {
      await has(page, 'heading', 'Mina');
      await page.getByRole('link', { name: 'My record' }).click();
      // Three each from Prism and Cat Rescue.
      for (const text of ['Stars12', '+6 in the arcade', '2-day streak', 'Dailies2']) await sees(page, text);
    },
  },
  {
    stores: ['park.runs', 'device'],
    path: '/level/3',
    async check(page) {
      await sees(page, 'Level 3 · 0:01');
      await page.locator('dialog [data-primary]').click();
      await waitForPhase(page, 'playing');
      const rides = await page
        .locator('[data-ride]')
        .evaluateAll((all) => all.map(({ dataset }) => dataset.ride));
      expect(rides.sort()).toEqual(['b', 'd', 'e']);

      await has(page, 'button', 'Crane, 3 left');
      await playByButtons(page, readLevel(3), 'b');
      await press(page, 'Paint, 4 left');
      await playByButtons(page, readLevel(3), 'b');
      await has(page, 'button', 'Paint, 3 left');
      const device = JSON.parse(LOCAL_STORAGE['bustle-park:device']).data;
      expect(Object.keys((await readSave(page, 'park.progress')).spent)).toEqual([device]);
    },
  },
  {
    stores: ['park.daily-runs'],
    path: '/runs/2026-03-09',
    async check(page) {
      await sees(page, '0:07');
      await has(page, 'button', 'Review');
    },
  },
  {
    stores: ['park.lessons'],
    path: LINKS.challenges[1],
    // This park has rails and mystery rides, whose cards would otherwise come first.
    check: (page) => waitForPhase(page, 'playing'),
  },
  {
    stores: ['outbox'],
    path: '/daily',
    check: (page) => sees(page, 'Result saved'),
  },
  {
    stores: ['settings'],
    path: '/settings',
    async check(page) {
      await has(page, 'button', 'English', { pressed: true });
      await has(page, 'button', 'Calm', { pressed: true });
      expect([await slider(page, 'Music'), await slider(page, 'Effects')]).toEqual(['0', '80']);
    },
  },
  {
    stores: ['prism.stars', 'cat.stars', 'dodge.best', 'chunkey.best'],
    path: '/arcade',
    async check(page) {
      for (const name of ['Prism ★ 3', 'Cat Rescue ★ 3', 'Close Call 41', 'Chunkey Easy 1 : 7'])
        await has(page, 'link', name);
    },
  },
  {
    stores: ['prism.taps'],
    path: '/arcade/prism/2',
    async check(page) {
      await has(page, 'button', 'a3 mirror, joins top and left');
      await sees(page, /^Taps\s*1$/);
    },
  },
  {
    stores: ['cat.placed'],
    path: '/arcade/cat/2',
    check: (page) => has(page, 'button', 'Column 5, row 6, trap, box'),
  },
  {
    stores: ['dodge.run'],
    path: '/arcade/dodge',
    check: (page) => has(page, 'button', 'Continue · 24'),
  },
  {
    stores: ['chunkey.match', 'chunkey.tuning'],
    path: '/arcade/chunkey',
    async check(page) {
      await has(page, 'button', 'Continue · 0 : 3');
      await has(page, 'button', 'Hard', { pressed: true });
      await press(page, 'Tuning');
      expect(await slider(page, 'Slowest roll')).toBe('8.6');
    },
  },
  {
    stores: ['workshop.park'],
    path: '/workshop',
    async check(page) {
      expect(await page.getByRole('textbox', { name: 'Name your park' }).inputValue()).toBe('미나의 공원 🎡');
      await has(page, 'button', /row 7 column 1, yellow coaster/);
      await press(page, 'Undo');
      await press(page, 'Undo');
      await has(page, 'button', /row 2 column 2, blue viking ship/);
    },
  },
  {
    stores: ['workshop.recipe'],
    path: '/workshop/tuning',
    check: async (page) => expect(await slider(page, 'Width')).toBe('6'),
  },
  {
    stores: ['cat.draft'],
    path: '/arcade/cat/workshop',
    async check(page) {
      await has(page, 'button', 'Column 1, row 6, armchair');
      await press(page, 'Undo');
      await press(page, 'Undo');
      await has(page, 'button', 'Column 4, row 5, trap');
    },
  },
];

test('every store of the release is looked at', () => {
  expect(SCREENS.flatMap(({ stores }) => stores).sort()).toEqual(RELEASED_STORES);
});

test.each(SCREENS)('$path shows $stores as saved', async ({ path, check }) => {
  const page = await visit(path);
  await check(page);
  await expectNothingDamaged(page);
});

test("the old cookie still signs in, and the run that waited in the outbox takes the day's first place", async () => {
  const page = await visit('/ranking', SERVICE.players[0].cookie);
  await sees(page, 'Out of 2#1');
  await expectNothingDamaged(page);
});

test('a level link opens its park', async () => {
  const page = await visit(LINKS.level);
  await waitForPhase(page, 'playing');
  await has(page, 'heading', '미나의 공원 🎡');
  expect(await page.locator('[data-ride]').count()).toBe(readLevel(24).rides.length);
});

test.each([
  [LINKS.challenges[0], /1 bay\s*0:01/],
  [LINKS.challenges[1], /2 bays\s*0:07/],
])('the challenge link %s shows its record', async (link, record) => {
  const page = await visit(link);
  expect(await page.getByRole('region', { name: 'Record to beat' }).textContent()).toMatch(record);
});
