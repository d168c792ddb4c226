import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { isCleared } from '../../../engine/park/state.ts';
import { addDays } from '../../../engine/site/calendar.ts';
import {
  playByButtons,
  playByPointer,
  playerAt,
  readLevel,
  skipLessons,
  waitForPhase,
} from '../harness/park.ts';
import { sendsUntil, sendsUntilBaysAreFull } from '../harness/runs.ts';
import { goFromHome, joinFromResult, mainButton } from '../harness/ways.ts';
import {
  button,
  clockOf,
  expectPicture,
  expectStars,
  link,
  pathOf,
  readSave,
  resume,
  splitAt,
  TODAY,
  useGame,
} from './support.ts';

const { visit } = useGame();
const daily = dailyLevel(TODAY);

test("a newcomer clears today's park, is ranked, and challenges a friend onto the same board", async () => {
  const page = await visit('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await goFromHome(page, '/daily');
  await skipLessons(page);
  expect(pathOf(page)).toBe(`/daily/${TODAY}`);
  expect(await button(page, /^Crane/).count()).toBe(0);

  await playByPointer(page, daily, daily.solution);
  await expectStars(page, 3);
  await page.getByText('1-day streak').waitFor();
  await joinFromResult(page, 'Mina');
  await page.getByText('Out of 1#1').waitFor();

  await button(page, 'Share').click();
  await page.getByText(/Link copied/).waitFor();
  const [url] = (await page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/);
  expect(url).toMatch(new RegExp(`/c/${TODAY}/\\d+/${daily.minBays}/3\\?lang=en$`));

  const friend = await visit(url);
  await skipLessons(friend);
  await expectPicture(friend, daily, '');
  await friend
    .getByRole('region', { name: 'Record to beat' })
    .getByRole('img', { name: '3 of 3 stars' })
    .waitFor();
  expect(Object.keys(await readSave(friend, 'park.runs'))).toEqual([`daily:${TODAY}`]);
  await friend.close();

  await page.locator(`a[href="/ranking/${TODAY}"]`).click();
  await page.getByText('Mina').first().waitFor();
  await page.goBack();
  await expectStars(page, 3);
});

test('a first visit is one tap from level 1, and each clear leads on to the next level and its card', async () => {
  const page = await visit('/');
  await mainButton(page).click();
  await waitForPhase(page, 'playing');
  await playByPointer(page, readLevel(1), readLevel(1).solution);
  await expectStars(page, 3);
  expect(pathOf(page)).toBe('/level/1#result');
  await page.getByText('+1 of each booster').waitFor();

  await link(page, 'Next level').click();
  await page.getByRole('heading', { name: 'Clear the way' }).waitFor();
  expect(await readSave(page, 'park.runs')).not.toHaveProperty('level:2');
  await button(page, 'Got it!').click();
  await button(page, 'Crane, 3 left').waitFor();

  await page.reload();
  await resume(page);
  await page.goto(new URL('/level/3', page.url()).href);
  await page.getByText('Clear level 2 to open level 3.').waitFor();
});

test('the daily clock keeps counting across restarts and reloads, and stops while paused or on a result', async () => {
  const page = await visit('/', { saves: playerAt(60) });
  await page.clock.install({ time: `${TODAY}T03:00:00Z` });
  await page.goto(new URL('/daily', page.url()).href);
  await waitForPhase(page, 'playing');
  const expectMinutes = async (minutes: number) =>
    expect.poll(async () => Math.floor((await clockOf(page)) / 600) * 10).toBe(minutes);

  await page.clock.fastForward('10:00');
  await playByButtons(page, daily, splitAt(daily.solution, 2)[0]);
  await page.keyboard.press('KeyR');
  await button(page, 'Start over').click();
  await expectPicture(page, daily, '');
  await expectMinutes(10);

  await page.keyboard.press('Escape');
  await page.clock.fastForward('10:00');
  await page.reload();
  await resume(page);
  await expectMinutes(10);

  await page.clock.fastForward('10:00');
  await playByButtons(page, daily, daily.solution);
  await expectStars(page, 3);
  await page.clock.fastForward('10:00');
  await button(page, 'Retry').click();
  await waitForPhase(page, 'playing');
  await expectMinutes(20);
  expect(Math.floor((await readSave(page, 'park.progress')).dailies[TODAY].ms / 600_000)).toBe(2);
});

test('a past park is played unranked and adds nothing to the streak; a future one is not there', async () => {
  const date = addDays(TODAY, -3);
  const page = await visit(`/daily/${date}`, { saves: playerAt(60) });
  await waitForPhase(page, 'playing');
  await playByButtons(page, dailyLevel(date), dailyLevel(date).solution);
  await expectStars(page, 3);
  await page.getByText('Not ranked').waitFor();
  expect(await readSave(page, 'park.progress')).toMatchObject({
    dailies: { [date]: { stars: 3 } },
    streakDates: [],
  });

  await page.goto(new URL(`/daily/${addDays(TODAY, 1)}`, page.url()).href);
  await page.getByText(/no park for that date/).waitFor();
});

test('a challenge opens a locked level, is judged in ranking order, and keeps stars but unlocks nothing', async () => {
  const level = readLevel(5);
  const page = await visit(`/c/5/900/${level.target}/3`, {
    saves: { 'park.lessons': ['bays'] },
  });
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, sendsUntilBaysAreFull(level));
  await link(page, 'Start from level 1').waitFor();
  await button(page, 'Try again').click();

  // Far quicker than the friend, but with a star fewer.
  await waitForPhase(page, 'playing');
  await playByButtons(
    page,
    level,
    sendsUntil(level, (state) => isCleared(state) && state.peak > level.target),
  );
  await page.getByRole('heading', { name: 'Your friend leads' }).waitFor();
  await page.getByText('Decided by stars').waitFor();

  await button(page, 'Retry').click();
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, level.solution);
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
  await page.getByText('New best!').waitFor();
  await button(page, 'Send yours back').waitFor();
  expect(await readSave(page, 'park.progress')).toMatchObject({ levels: { 5: { stars: 3 } }, cleared: 0 });
});
