import { expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { progressOf, senderOf } from '../support/progress.ts';
import { noonOf } from '../worker/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, skipLessons } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { findTwoStarRun } from './harness/runs.ts';
import { openDetails, openVerdict, placeLine } from './harness/ways.ts';
import { addRival, bestOnServer, press, readSave, sees, signUp, useService } from './support/service.ts';

const { date: DATE, moves: TWO_STAR_MOVES } = findTwoStarRun('2026-03-10');

const open = useChromium({ hurried: true });
const service = useService({ now: noonOf(DATE) });
const openVeteran = (options = {}) => open({ ...withSaves(service.url, playerAt(60)), ...options });

async function clear(page, date) {
  await skipLessons(page);
  await playByButtons(page, dailyLevel(date), dailyLevel(date).solution);
}

test("the result of today's park asks for a nickname, then leads to rank, percentile and chart, and syncs", async () => {
  await addRival(service, 'Slow', DATE, 3_000_000);
  for (const name of ['Rough', 'Rash']) await addRival(service, name, DATE, 9000, TWO_STAR_MOVES);
  const page = await openVeteran();
  await page.goto(`${service.url}/daily`);
  await clear(page, DATE);
  await sees(page, 'Top 50%! Claim it with a nickname.');
  await expectAccessible(page);

  await openVerdict(page, 'Join the ranking!');
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Ara');
  await page.keyboard.press('Enter');
  await sees(page, 'World · Top 50% Out of 4#1');
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('Ranking');
  await openDetails(page);
  await press(page, 'Recovery code');
  expect(await page.locator('.recovery-code').textContent()).toMatch(/^\w{4}(-\w{4}){3}$/);
  await expectAccessible(page);

  for (let open = 2; open > 0; open--) await page.keyboard.press('Escape');
  await placeLine(page, 'world').click();
  await sees(page, 'By stars and baysTop 50%');
  expect(await page.getByRole('list', { name: 'Everyone’s results' }).textContent()).toMatch(/You50%.*50%/);

  const synced = () => progressOf(senderOf(page, service.url));
  await expect.poll(synced).toMatchObject({ streakDates: [DATE], cleared: 60 });
});

test('a past park from the calendar is played unranked, and marked there afterwards', async () => {
  const past = '2026-03-02';
  const page = await openVeteran();
  await signUp(page, service, 'Bo');
  await page.goto(`${service.url}/archive`);
  await press(page, 'Monday, March 2');
  await page.getByRole('link', { name: 'Play' }).click();
  await clear(page, past);
  await sees(page, 'Past parks are just for fun');
  expect(await readSave(page, 'outbox')).toBeUndefined();
  expect(await bestOnServer(page, service, past)).toBeNull();

  await page.goto(`${service.url}/archive`);
  await page.getByRole('button', { name: 'Monday, March 2, 3 of 3 stars', exact: true }).waitFor();
});

test('a server that never answers holds up the park only for a moment, and the board made here is ranked', async () => {
  const page = await openVeteran();
  await signUp(page, service, 'Cy');
  await page.clock.setSystemTime(noonOf(DATE));
  await page.route('**/api/daily', () => {});
  await page.goto(`${service.url}/daily/${DATE}`);
  await clear(page, DATE);
  await sees(page, /^Out of \d/);
});
