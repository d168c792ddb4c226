// Today's park has one date and one result, whatever the clock, the tab or the device.
import { beforeEach, expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { masterOfWeek } from '../../../engine/park/master/weekly.ts';
import { stallCause } from '../../../engine/park/status.ts';
import { addDays, closesAtMs } from '../../../engine/site/calendar.ts';
import { noonOf } from '../../worker/support.ts';
import { expectAccessible } from '../harness/axe.ts';
import { hurryFrames, withSaves } from '../harness/browser.ts';
import { playByButtons, playerAt, waitForPhase } from '../harness/park.ts';
import { useChromium } from '../harness/profiles.ts';
import { findTwoStarRun, sendsUntil } from '../harness/runs.ts';
import { bestOnServer, FAILED_REQUEST, press, sees, signUp, useService } from '../support/service.ts';
import { clockOf, expectStars, link, readSave, resume, splitAt } from './support.ts';

const { date: DATE, moves: TWO_STARS } = findTwoStarRun('2026-03-10');
const TOMORROW = addDays(DATE, 1);
const daily = dailyLevel(DATE);
const dayName = (date) =>
  new Date(date).toLocaleDateString('en', {
    timeZone: 'UTC',
    weekday: 'long',
    month: 'long',
    day: 'numeric',
  });

const open = useChromium();
const service = useService();
beforeEach(() => service.setNow(noonOf(DATE)));

async function device({ clock = noonOf(DATE), progress = {}, ...options } = {}) {
  const page = await open({ ...withSaves(service.url, playerAt(60, progress)), ...options });
  await page.clock.install({ time: clock });
  await hurryFrames(page.context());
  return page;
}

const go = (page, path) => page.goto(service.url + path);

async function clear(page, moves = daily.solution) {
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, moves);
  await waitForPhase(page, 'result');
}

/** Time passes on the server and on the device. */
async function moveOnTo(page, time) {
  await service.setNow(time);
  await page.clock.fastForward(new Date(time).getTime() - (await page.evaluate('Date.now()')));
}

async function openFromCalendar(page, promise) {
  await go(page, '/archive');
  await press(page, dayName(DATE));
  await sees(page, promise);
  await link(page, 'Play').click();
}

test.each([1, -1])(
  'with the device %i day out, a challenge for today is ranked and home shows today',
  async (days) => {
    const page = await device({ clock: noonOf(addDays(DATE, days)) });
    await signUp(page, service, 'Ara');
    await go(page, `/c/${DATE}/900/${daily.minBays}/3`);
    await clear(page);
    await sees(page, /^Out of \d/);
    await sees(page, '1-day streak');
    await go(page, '/');
    expect(await page.locator('.ticket-date').textContent()).toBe(`Mar${Number(DATE.slice(8))}`);
  },
);

test("three stars today lead to the week's Master board, and two do not", async () => {
  const page = await device();
  await go(page, '/daily');
  await clear(page, TWO_STARS);
  await sees(page, /next park/i);
  expect(await link(page, 'This week’s Master board').count()).toBe(0);
  await press(page, 'Retry');
  await clear(page);
  await link(page, 'This week’s Master board').click();
  const { grade, number } = masterOfWeek(DATE);
  await page.locator('.twist-intro', { hasText: `Grade ${grade} · no. ${number}` }).waitFor();
});

test('home sets a wrong clock right, and dates still to come leave the save', async () => {
  const page = await device({ clock: noonOf(TOMORROW), progress: { streakDates: [DATE, TOMORROW] } });
  await go(page, '/');
  await expect.poll(() => page.locator('.ticket-date').textContent()).toBe(`Mar${Number(DATE.slice(8))}`);
  await expect.poll(async () => (await readSave(page, 'park.progress')).streakDates).toEqual([DATE]);
});

test('in New York, a look at a cleared park carries the streak over a park that was never open at a visit', async () => {
  // It is 23:00 on the evening before DATE there, and its park is cleared.
  const page = await device({ timezoneId: 'America/New_York', progress: { streakDates: [DATE] } });
  await go(page, '/');
  await page.getByRole('img', { name: '1-day streak' }).waitFor();
  await moveOnTo(page, closesAtMs(DATE) - 3_600_000);
  await page.getByRole('img', { name: '2-day streak' }).waitFor();
  await moveOnTo(page, noonOf(addDays(DATE, 2)));
  await page.locator('.ticket-date', { hasText: `Mar${Number(DATE.slice(8)) + 2}` }).waitFor();
  expect(await page.locator('.ticket-streak').textContent()).toBe('2');
});

test('the calendar and the ranking move on at midnight in Korea', async () => {
  const page = await device({ progress: { streakDates: [DATE] } });
  const ranking = await page.context().newPage();
  await Promise.all([go(page, '/archive'), go(ranking, '/ranking')]);
  await sees(page, 'Today is done');
  await sees(ranking, `Today · Mar ${Number(DATE.slice(8))}`);
  await moveOnTo(page, closesAtMs(DATE) + 5000);
  await press(page, `${dayName(TOMORROW)}, today`);
  await sees(page, /^To keep your streak, open the game every day/);
  await sees(ranking, `Today · Mar ${Number(TOMORROW.slice(8))}`);
});

test.each([
  ['in the closing hour', closesAtMs(DATE) + 600_000],
  ['at noon', noonOf(TOMORROW)],
])('a park that was only looked at gives stars alone the next day %s', async (_, time) => {
  const page = await device();
  await go(page, '/daily');
  await waitForPhase(page, 'playing');
  await go(page, '/');
  await moveOnTo(page, time);
  await openFromCalendar(page, 'do not count toward your streak');
  await clear(page);
  expect(await readSave(page, 'park.progress')).toMatchObject({
    dailies: { [DATE]: { stars: 3 } },
    streakDates: [],
  });
});

test('a park left open overnight with no move gives stars alone', async () => {
  const page = await device();
  await go(page, '/daily');
  await waitForPhase(page, 'playing');
  await press(page, 'Pause');
  await moveOnTo(page, noonOf(TOMORROW));
  await clear(page);
  await sees(page, 'Past parks are just for fun');
  expect((await readSave(page, 'park.progress')).streakDates).toEqual([]);
});

test('a run begun on its day keeps the streak when finished later, as the calendar says', async () => {
  const [opening, rest] = splitAt(daily.solution, 1);
  const page = await device();
  await go(page, '/daily');
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, opening);
  await go(page, '/');
  await moveOnTo(page, noonOf(TOMORROW));
  await openFromCalendar(page, 'it counts toward your streak');
  await resume(page);
  await clear(page, rest);
  expect((await readSave(page, 'park.progress')).streakDates).toEqual([DATE]);
});

test('the day’s best is shared and judged after a worse retry, and outlasts a retry that is left', async () => {
  const page = await device({ permissions: ['clipboard-read', 'clipboard-write'] });
  await go(page, '/daily');
  await clear(page);
  await press(page, 'Retry');
  await clear(page, TWO_STARS);
  await expectStars(page, 2);
  await sees(page, 'Your best of the day still counts: 3 stars');
  await press(page, 'Challenge a friend');
  await sees(page, 'Link copied');
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(new RegExp(`/${daily.minBays}/3\\?lang=en$`));
  const preview = await (await page.request.get(shared.match(/http\S+/)[0])).text();
  expect(preview).toContain(`og:title" content="${shared.match(/Park no\. \d+/)[0]}`);

  await go(page, `/c/${DATE}/9000/${daily.minBays}/3`);
  await page.getByRole('heading', { name: 'You win!' }).waitFor();

  const [opening, rest] = splitAt(daily.solution, 1);
  await press(page, 'Retry');
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, opening);
  await page.reload();
  await waitForPhase(page, 'paused');
  await go(page, '/daily');
  await expectStars(page, 3);
  await press(page, 'Continue your retry');
  await clear(page, rest);
});

test('a second device opens on the result, and its clock goes on from there', async () => {
  const [phone, laptop] = [await device(), await device()];
  const { recoveryCode } = await signUp(phone, service, 'Bo');
  await go(laptop, '/account/sign-in');
  await laptop.getByLabel('Recovery code').fill(recoveryCode);
  await press(laptop, 'Sign in');
  await sees(laptop, 'Progress is saved to this pass');

  await go(phone, '/daily');
  await waitForPhase(phone, 'playing');
  await phone.clock.fastForward('02:19');
  await clear(phone);
  await sees(phone, /^Out of \d/);
  const best = await bestOnServer(phone, service, DATE);

  await go(laptop, '/daily');
  await expectStars(laptop, 3);
  await sees(laptop, /^Out of \d/);
  await press(laptop, 'Retry');
  expect(await clockOf(laptop)).toBeGreaterThanOrEqual(139);
  await clear(laptop);
  await expect.poll(async () => (await readSave(laptop, 'outbox'))[0].state).toBe('sent');
  expect(await bestOnServer(laptop, service, DATE)).toEqual(best);

  await go(laptop, '/account');
  await sees(laptop, 'Stars3');
});

test('after signing out the result offers to sign in, and after erasing it goes to the next pass', async () => {
  const page = await device();
  const { recoveryCode } = await signUp(page, service, 'Cy');
  await go(page, '/daily');
  await clear(page);
  await sees(page, /^Out of \d/);
  const best = await bestOnServer(page, service, DATE);

  await go(page, '/account');
  await press(page, 'Sign out');
  await press(page, 'Sign out');
  await sees(page, 'Get your park pass');
  await go(page, '/daily');
  await sees(page, 'Sign in to see your rank');
  await expectAccessible(page);
  await press(page, 'Sign in');
  await page.getByLabel('Recovery code').fill(recoveryCode);
  await press(page, 'Sign in');
  await sees(page, /^Out of \d/);

  await go(page, '/account');
  await press(page, 'Erase account');
  await press(page, 'Erase for good');
  await sees(page, 'Get your park pass');
  await go(page, '/daily');
  await sees(page, 'Join the ranking!');
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Cy again');
  await press(page, 'Join');
  await expect.poll(() => bestOnServer(page, service, DATE)).toEqual(best);
});

const STALL = sendsUntil(daily, (state) => stallCause(state) !== undefined);

async function signIn(page, recoveryCode) {
  await go(page, '/account/sign-in');
  await page.getByLabel('Recovery code').fill(recoveryCode);
  await press(page, 'Sign in');
  await sees(page, 'Progress is saved to this pass');
}

async function stall(page) {
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, STALL);
  await waitForPhase(page, 'stalled');
}

test('the clock and the tries go on in the browser that a chat app hands over to', async () => {
  const [chat, browser] = [
    await device({ userAgent: 'Mozilla/5.0 (iPhone) KAKAOTALK 10.0' }),
    await device(),
  ];
  await signUp(chat, service, 'Fay');
  await go(chat, '/daily');
  await stall(chat);
  await chat.clock.fastForward('01:11');
  await go(chat, '/account');
  await press(chat, 'Continue in your browser');
  await browser.goto(await chat.getByLabel('One-time link').inputValue());
  await sees(browser, 'Progress is saved to this pass');

  await go(browser, '/daily');
  await clear(browser);
  await sees(browser, /^Out of \d/);
  const { ms, tries } = await bestOnServer(browser, service, DATE);
  expect([ms >= 71_000, tries]).toEqual([true, 2]);
});

test('a paused board takes up the clock of the device that was played meanwhile', async () => {
  const [phone, laptop] = [await device(), await device()];
  await signIn(laptop, (await signUp(phone, service, 'Gil')).recoveryCode);
  await go(laptop, '/daily');
  await waitForPhase(laptop, 'playing');
  await press(laptop, 'Pause');
  await go(phone, '/daily');
  await waitForPhase(phone, 'playing');
  await sees(phone, '0:02');
  await phone.clock.fastForward('05:00');
  await press(phone, 'Pause');
  await Promise.all([phone.waitForResponse('**/api/me/sync'), phone.clock.fastForward('00:06')]);
  await laptop.clock.fastForward('05:06');
  await resume(laptop);
  await expect.poll(() => clockOf(laptop)).toBeGreaterThanOrEqual(300);
});

test('help taken on one device holds on another, and the ranking says so', async () => {
  const [phone, laptop] = [await device(), await device()];
  const { recoveryCode } = await signUp(phone, service, 'Hae');
  await go(phone, '/daily');
  await stall(phone);
  await press(phone, 'Try again');
  await stall(phone);
  await press(phone, 'Finish with help');
  const sent = phone.waitForResponse((answer) => answer.request().postData()?.includes('isHelped'));
  await press(phone, 'Help me finish');
  await sent;

  await signIn(laptop, recoveryCode);
  await go(laptop, '/daily');
  await clear(laptop);
  await expectStars(laptop, 1);
  await link(laptop, 'Ranking').click();
  await sees(laptop, 'Cleared with help');
  expect(await bestOnServer(laptop, service, DATE)).toBeNull();
});

test('signing up after signing out asks whose the progress is, and keeping it apart keeps the new code', async () => {
  const page = await device();
  await signUp(page, service, 'Ina');
  await go(page, '/daily');
  await clear(page);
  await sees(page, /^Out of \d/);
  await go(page, '/account');
  await press(page, 'Sign out');
  await press(page, 'Sign out');
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Jae');
  await press(page, 'Join');
  await sees(page, 'Whose progress?');
  await Promise.all([page.waitForEvent('load'), press(page, 'Keep them apart')]);
  await page.locator('.recovery-code').waitFor();
  await sees(page, 'Stars0');
  expect(await bestOnServer(page, service, DATE)).toBeNull();
});

test('a park that is restarted after midnight, left and taken up again counts until the ranking closes', async () => {
  const page = await device();
  await signUp(page, service, 'Kai');
  await go(page, '/');
  await moveOnTo(page, closesAtMs(DATE) - 600_000);
  await go(page, '/daily');
  await stall(page);
  await moveOnTo(page, closesAtMs(DATE) + 600_000);
  await press(page, 'Try again');
  await openFromCalendar(page, 'it is still ranked');
  await resume(page);
  await clear(page);
  await sees(page, /^Out of \d/);
  expect((await readSave(page, 'park.progress')).streakDates).toEqual([DATE]);
});

test('a park cleared offline a day early is a new board on its real day', async () => {
  const page = await device({ clock: noonOf(TOMORROW), allowErrors: [FAILED_REQUEST] });
  await signUp(page, service, 'Lia');
  await page.route('**/api/**', (route) => route.abort());
  await go(page, '/daily');
  await waitForPhase(page, 'playing');
  await playByButtons(page, dailyLevel(TOMORROW), dailyLevel(TOMORROW).solution);
  await expectStars(page, 3);
  await page.unrouteAll();
  await go(page, '/account');
  await sees(page, 'Progress is saved to this pass');
  for (const key of ['outbox', 'park.runs', 'park.tries', 'park.daily-runs', 'park.progress'])
    expect(JSON.stringify(await readSave(page, key)), key).not.toContain(TOMORROW);

  await service.setNow(noonOf(TOMORROW));
  await go(page, '/daily');
  await waitForPhase(page, 'playing');
  expect(new URL(page.url()).pathname).toBe(`/daily/${TOMORROW}`);
});

test.each(['after', 'before'])(
  'a connection cut %s the ranking’s code arrived still leads to the nickname form',
  async (when) => {
    const page = await device({ allowErrors: [FAILED_REQUEST, /preload/] });
    const code = /ranking-panel.*\.js/;
    if (when === 'before') await page.route(code, (route) => route.abort());
    const asked = page.waitForEvent(when === 'before' ? 'requestfailed' : 'requestfinished', (each) =>
      code.test(each.url()),
    );
    const underWay = new Set();
    page.on('request', (request) => underWay.add(request));
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => underWay.delete(request));
    await go(page, '/daily');
    const url = (await asked).url();
    // A module asks for its texts as it runs, so nothing more is to come once it has run and all is in.
    if (when === 'after') await page.evaluate(`import('${url}').then(() => {})`);
    await expect.poll(() => [...underWay].filter((each) => each.url().includes('/assets/')).length).toBe(0);
    await page.context().setOffline(true);
    await clear(page);
    await sees(page, when === 'before' ? 'This part could not be loaded' : 'Join the ranking!');
    await page.unrouteAll();
    await page.context().setOffline(false);
    await page.getByRole('textbox', { name: 'Nickname' }).fill('Di');
    await press(page, 'Join');
    await sees(page, /^Out of \d/);
  },
);
