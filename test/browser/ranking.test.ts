import { beforeAll, describe, expect, test } from 'vitest';
import { NO_PROGRESS } from '../../engine/park/progress.ts';
import { addDays, parkNumber } from '../../engine/site/calendar.ts';
import { noonOf, signUp as signUpVisitor, solved } from '../worker/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { addRival, FAILED_REQUEST, press, sees, signUp, useService, waitingRun } from './support/service.ts';

const DATE = '2026-03-10';
const YESTERDAY = addDays(DATE, -1);
const MARKUP = '<img src=x> & "Tom"';
const LONGEST = '회전목마의전설이된우리동네최강퍼즐왕민준';

const open = useChromium();
const service = useService({ now: noonOf(YESTERDAY) });

beforeAll(async () => {
  await addRival(service, 'Early bird', YESTERDAY, 50_000);
  await service.setNow(noonOf(DATE));
  const rivals = {
    [LONGEST]: 30_000,
    '🎡 지우': 40_000,
    Twin: 40_000,
    [MARKUP]: 50_000,
    ['W'.repeat(20)]: 90_000,
  };
  for (const [name, ms] of Object.entries(rivals)) await addRival(service, name, DATE, ms);
});

const listed = (page) =>
  page.$$eval('.podium li, .ranking-list li', (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll('.podium-rank, .ranking-rank, .player-name')]
        .map((part) => part.textContent)
        .join(' '),
    ),
  );

describe('the ranking', () => {
  test('lists names as text, shares ranks, and places the player, on the smallest phone', async () => {
    const saves = withSaves(service.url, { outbox: [waitingRun(DATE, 61_200)] });
    const page = await open({ ...saves, viewport: { width: 320, height: 568 } });
    await signUp(page, service, 'Ara');
    await page.goto(`${service.url}/ranking`);
    await sees(page, 'Out of 6');
    await expect
      .poll(() => listed(page))
      .toEqual([`1 ${LONGEST}`, '2 🎡 지우', '2 Twin', `4 ${MARKUP}`, '5 Ara', `6 ${'W'.repeat(20)}`]);
    expect(await page.locator('[aria-current=true]').textContent()).toMatch(/Ara.*1:01\.2/);
    await sees(page, '#5');
    // All six have the same stars and peak, and the percentile ignores time.
    await sees(page, 'Tied with 54 faster');
    await sees(page, '4 of the 5 others with your stars and bays were faster.');
    expect(await page.locator('.time-bar:has(.time-flag)').textContent()).toBe('You0:49 to 1:05: 2 players');
    expect(await page.getByRole('list', { name: 'Everyone’s results' }).textContent()).toMatch(
      /You100%, 6 players/,
    );

    // The screen is in English, and these names have Hangul but no kanji or accent.
    const fetchedFonts = () =>
      page.evaluate(() => [
        ...new Set(
          performance
            .getEntriesByType('resource')
            .flatMap(({ name }) => /font-names-\d+-([a-z]+)/.exec(name)?.[1] ?? []),
        ),
      ]);
    await expect.poll(fetchedFonts).toEqual(['jua']);
    await page.evaluate('document.fonts.ready');

    const overflowing = await page.$$eval('.screen-body, .player-name', (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent),
    );
    expect(overflowing).toEqual([]);
    await expectAccessible(page);
  });

  test("steps through past days by keyboard, believing the server's date over the device's", async () => {
    const page = await open();
    await page.clock.setSystemTime(noonOf(addDays(DATE, -4)));
    await page.goto(`${service.url}/ranking`);
    await sees(page, 'Today · Mar 10');
    await page.getByRole('button', { name: 'Day before' }).press('Enter');
    await sees(page, 'Early bird');
    expect(await page.getByRole('link', { name: 'Replays' }).getAttribute('href')).toBe(`/runs/${YESTERDAY}`);
    await page.keyboard.press('Enter');
    await sees(page, 'Nobody was ranked on this day.');
    expect(page.url()).toBe(`${service.url}/ranking/${addDays(DATE, -2)}`);
    await expectAccessible(page);
  });

  test('causes no failed request on a device whose date is ahead', async () => {
    const page = await open();
    await page.clock.setSystemTime(noonOf(addDays(DATE, 3)));
    await page.goto(`${service.url}/ranking`);
    await sees(page, '🎡 지우');
  });

  test.each(['2026-02-30', '2025-12-31', '2999-01-01'])('has no page for %s', async (date) => {
    const page = await open();
    await page.goto(`${service.url}/ranking/${date}`);
    await sees(page, 'Wrong turn!');
  });

  test('says when it cannot load, and tries again', async () => {
    const page = await open({ allowErrors: [FAILED_REQUEST], locale: 'ko-KR' });
    await page.route('**/api/daily/*/ranking?*', (route) => route.abort());
    await page.goto(`${service.url}/ranking/${YESTERDAY}`);
    await sees(page, '인터넷에 연결되지 않았어요');
    await page.unrouteAll();
    await press(page, '다시 시도');
    await sees(page, 'Early bird');
  });
});

describe('the regulars', () => {
  const busy = useService({ now: noonOf(DATE) });

  async function addRegular(name, ms) {
    const player = await signUpVisitor(busy, name);
    await busy.sql(
      'insert into entries (player_id, day, score, arrival) select ?, ? - value, 1 << 28, 1 from json_each(?)',
      player.id,
      parkNumber(DATE),
      '[2, 3, 4, 5, 6]',
    );
    await player.submit(DATE, { ...solved(DATE, ms), tries: name === 'Regular 1' ? 1 : 2 });
  }

  test('open the screen once there are ten, with everyone one tap and no request away', async () => {
    await addRival(busy, 'Script', DATE, 10_000);
    for (let number = 1; number <= 9; number++) await addRegular(`Regular ${number}`, 50_000 + number * 1000);
    const page = await open(withSaves(busy.url, { outbox: [waitingRun(DATE, 20_000)] }));
    await signUp(page, busy, 'Ara');
    await page.goto(`${busy.url}/ranking`);
    await sees(page, 'Out of 11#2');
    expect((await listed(page)).slice(0, 3)).toEqual(['1 Script', '2 Ara', '3 Regular 1']);

    await addRegular('Regular 10', 70_000);
    const requests = [];
    page.on('request', (request) => /\/api\/.*\/ranking/.test(request.url()) && requests.push(request.url()));
    await page.reload();
    await sees(page, 'Out of all 12#2');
    await sees(page, 'Rank on 5 of the last 14 days to be a regular.');
    expect((await listed(page)).slice(0, 2)).toEqual(['1 Regular 1', '2 Regular 2']);
    expect(await page.getByRole('img', { name: 'First try' }).count()).toBe(1);
    await expectAccessible(page);
    await press(page, 'Everyone');
    await sees(page, 'Script');
    expect(requests).toHaveLength(1);
  });
});

describe('the archive', () => {
  const score = { stars: 2, peak: 4, ms: 83_400 };
  const progress = {
    ...NO_PROGRESS,
    dailies: { '2026-02-28': score, '2026-03-08': score, '2026-03-09': score },
    streakDates: ['2026-03-08', '2026-03-09'],
  };

  test('shows results and the streak, from the first park to today, in any time zone', async () => {
    const page = await open({
      ...withSaves(service.url, { 'park.progress': progress }),
      timezoneId: 'America/Los_Angeles',
    });
    await page.goto(`${service.url}/archive`);
    await sees(page, '2-day streak');
    await sees(page, '2 of 10 cleared');
    const day = (name) => page.getByRole('button', { name, exact: true });
    expect(await day('Monday, March 9, 2 of 3 stars, Cleared on its day').isEnabled()).toBe(true);
    expect(await day('Tuesday, March 10, today').isEnabled()).toBe(true);
    expect(await day('Wednesday, March 11').isEnabled()).toBe(false);
    expect(await day('Month after').isEnabled()).toBe(false);
    await expectAccessible(page);

    await press(page, 'Month before');
    await press(page, 'Saturday, February 28, 2 of 3 stars');
    await sees(page, `Park no. ${parkNumber('2026-02-28')}`);
    await sees(page, '1:23');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'See the ranking' }).click();
    await sees(page, 'Sat, Feb 28');

    await page.goBack();
    await sees(page, '1 of 28 cleared');
    await press(page, 'Month before');
    await sees(page, 'January 2026');
    expect(await day('Month before').isEnabled()).toBe(false);
  });
});
