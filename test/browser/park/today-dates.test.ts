// Today's park has one date, whatever the clock and the time zone.
import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { addDays, closesAtMs } from '../../../engine/site/calendar.ts';
import { noonOf } from '../../worker/support.ts';
import { playByButtons, waitForPhase } from '../harness/park.ts';
import { mainButton } from '../harness/ways.ts';
import { FAILED_REQUEST, press, sees } from '../support/service.ts';
import { clear, DATE, daily, stall, useDevices } from './devices.ts';
import { expectStars, link, readSave, resume, splitAt } from './support.ts';

const { service, device, go } = useDevices();
const TOMORROW = addDays(DATE, 1);
const dayName = (date) =>
  new Date(date).toLocaleDateString('en', {
    timeZone: 'UTC',
    weekday: 'long',
    month: 'long',
    day: 'numeric',
  });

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

const expectHomeOn = (page, date) =>
  mainButton(page)
    .getByText(`March ${Number(date.slice(8))}`)
    .waitFor();

test.each([1, -1])('with the device %i day out, a challenge for today is ranked', async (days) => {
  const page = await device({ clock: noonOf(addDays(DATE, days)), name: 'Ara' });
  await go(page, `/c/${DATE}/900/${daily.minBays}/3`);
  await clear(page);
  await sees(page, /^Out of \d/);
  await sees(page, '1-day streak');
});

test('home sets a wrong clock right, and dates still to come leave the save', async () => {
  const page = await device({ clock: noonOf(TOMORROW), progress: { streakDates: [DATE, TOMORROW] } });
  await go(page, '/');
  await expectHomeOn(page, DATE);
  await expect.poll(async () => (await readSave(page, 'park.progress')).streakDates).toEqual([DATE]);
});

test('in New York, a look at a cleared park carries the streak over a park that was never open at a visit', async () => {
  // It is 23:00 on the evening before DATE there, and its park is cleared.
  const page = await device({ timezoneId: 'America/New_York', progress: { streakDates: [DATE] } });
  await go(page, '/');
  await sees(page, '1-day streak');
  await moveOnTo(page, closesAtMs(DATE) - 3_600_000);
  await sees(page, '2-day streak');
  await moveOnTo(page, noonOf(addDays(DATE, 2)));
  await expectHomeOn(page, addDays(DATE, 2));
  expect(await page.locator('.stake').textContent()).toContain('2-day streak');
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

test('a park left open overnight with no move gives stars alone', async () => {
  const page = await device();
  await go(page, '/daily');
  await waitForPhase(page, 'playing');
  await press(page, 'Pause');
  await moveOnTo(page, noonOf(TOMORROW));
  await clear(page);
  await sees(page, 'Past parks are just for fun');
  const facts = { dailies: { [DATE]: { stars: 3 } }, streakDates: [] };
  expect(await readSave(page, 'park.progress')).toMatchObject(facts);
});

test('a run begun on its day keeps the streak when finished later, as the calendar says', async () => {
  const [opening, rest] = splitAt(daily.solution, 1);
  const page = await device();
  await go(page, '/daily');
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, opening);
  await press(page, 'Pause');
  await moveOnTo(page, noonOf(TOMORROW));
  await openFromCalendar(page, 'it counts toward your streak');
  await resume(page);
  await clear(page, rest);
  expect((await readSave(page, 'park.progress')).streakDates).toEqual([DATE]);
});

test('a park that is restarted after midnight, left and taken up again counts until the ranking closes', async () => {
  const lateMs = closesAtMs(DATE) - 600_000;
  await service.setNow(lateMs);
  const page = await device({ clock: lateMs, name: 'Kai' });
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
  const page = await device({ clock: noonOf(TOMORROW), name: 'Lia', allowErrors: [FAILED_REQUEST] });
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
