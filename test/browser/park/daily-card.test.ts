// A daily park's result is one card, which a small phone shows whole in every state.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { masterOfWeek } from '../../../engine/park/master/weekly.ts';
import { addDays } from '../../../engine/site/calendar.ts';
import { translate } from '../../screenshots/camera.ts';
import { fullCard } from '../../support/card.ts';
import { expectAccessible } from '../harness/axe.ts';
import { findLayoutFaults } from '../harness/layout.ts';
import { playByButtons, waitForPhase } from '../harness/park.ts';
import { findReachFaults } from '../harness/reach.ts';
import { joinFromResult, listControls, openDetails, openVerdict, placeLine } from '../harness/ways.ts';
import { FAILED_REQUEST, press, sees } from '../support/service.ts';
import { clear, DATE, daily, TWO_STARS, useDevices } from './devices.ts';
import { expectStars, link, splitAt } from './support.ts';

const { device, go } = useDevices();
const PHONE = { width: 360, height: 640 };
const SIDEWAYS = { width: 844, height: 390 };

/** Besides its lines for league, club and world, it has Details, Share, Retry, the next board and Home. */
async function expectWhole(page: Page, lines: 1 | 3) {
  await page.evaluate(() => document.body.offsetWidth && document.fonts.ready);
  const hiddenPx = await page
    .locator('.daily-card')
    .evaluate((card) => card.scrollHeight - card.clientHeight);
  const faults = [...(await findLayoutFaults(page)), ...(await findReachFaults(page))];
  const controls = (await listControls(page)).length;
  expect({ hiddenPx, faults, controls }).toEqual({ hiddenPx: 0, faults: [], controls: 5 + lines });
}

/** For the tallest states, in the longest language. */
async function expectWholeInSpanish(page: Page) {
  await translate(page, { path: '' }, 'es');
  await expectWhole(page, 3);
  await translate(page, { path: '' }, 'en');
}

test('the card fits from a guest’s first clear, through waiting and a lost connection, to a friend’s challenge', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await device({ viewport: PHONE, permissions, allowErrors: [FAILED_REQUEST] });
  await go(page, '/daily');
  await clear(page, TWO_STARS);
  await sees(page, 'Join the ranking!');
  await expectWhole(page, 1);
  expect(await page.evaluate('document.activeElement.textContent')).toBe('Share');
  await openDetails(page);
  await sees(page, 'The next park opens');
  expect(await link(page, 'This week’s Master board').count()).toBe(0);
  await expectAccessible(page);
  await press(page, 'Close');

  const held = [];
  await page.route('**/scores', (route) => held.push(route));
  await joinFromResult(page, 'Mina');
  await expect.poll(() => held.length).toBe(1);
  await sees(page, 'Sending your result');
  await expectWhole(page, 3);
  const share = () => page.locator('.daily-share').boundingBox();
  const whileWaiting = await share();
  await held[0].abort();
  await sees(page, 'Goes out when you are online');
  await expectWhole(page, 3);

  await page.route(/scores$|ranking\/me/, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), ...fullCard(DATE) } }),
  );
  await page.evaluate('dispatchEvent(new Event("online"))');
  await link(page, /League 30 players · Up 12\s*#2/).waitFor();
  await expectWhole(page, 3);
  expect(await share()).toEqual(whileWaiting);
  await expectAccessible(page);
  await placeLine(page, 'club').click();
  expect(await listControls(page)).toHaveLength(4);
  await press(page, 'Close');

  await press(page, 'Retry');
  await clear(page);
  await sees(page, 'New best!');
  await sees(page, /^Out of \d/);
  await expectWhole(page, 3);

  // A worse retry leaves the day's best to be shared.
  await press(page, 'Retry');
  await clear(page, TWO_STARS);
  await expectStars(page, 2);
  await sees(page, 'Your best of the day still counts: 3 stars');
  await sees(page, /^Out of \d/);
  await expectWhole(page, 3);
  await expectWholeInSpanish(page);
  await press(page, 'Share');
  await sees(page, 'Link copied');
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(new RegExp(`/${daily.minBays}/3\\?lang=en$`));
  const preview = await (await page.request.get(shared.match(/http\S+/)[0])).text();
  expect(preview).toContain(`og:title" content="${shared.match(/Park no\. \d+/)[0]}`);

  await go(page, `/c/${DATE}/9000/${daily.minBays}/3`);
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
  await sees(page, /^Out of \d/);
  await expectWhole(page, 3);
  await expectWholeInSpanish(page);
  await page.setViewportSize(SIDEWAYS);
  await expectWhole(page, 3);
  await openDetails(page);
  const { grade, number } = masterOfWeek(DATE);
  const master = await link(page, 'This week’s Master board').getAttribute('href');
  expect(master).toBe(`/endless/e${grade}-${number}`);
});

test('it fits for a refused run, for the best behind a retry that was left, and for a past park', async () => {
  const page = await device({ viewport: PHONE, name: 'Otto', allowErrors: [FAILED_REQUEST] });
  const json = { error: { code: 'bad-times', message: 'Too fast' } };
  await page.route('**/scores', (route) => route.fulfill({ status: 422, json }));
  await go(page, '/daily');
  await clear(page);
  await openVerdict(page, 'Not ranked');
  await sees(page, 'The moves came too quickly');
  await press(page, 'Close');
  await expectWhole(page, 1);

  const [opening, rest] = splitAt(daily.solution, 1);
  await press(page, 'Retry');
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, opening);
  await page.reload();
  await waitForPhase(page, 'paused');
  await go(page, '/daily');
  await expectStars(page, 3);
  await sees(page, 'Not ranked');
  await expectWhole(page, 1);
  await press(page, 'Continue your retry');
  await clear(page, rest);

  const past = addDays(DATE, -3);
  await go(page, `/daily/${past}`);
  await waitForPhase(page, 'playing');
  await playByButtons(page, dailyLevel(past), dailyLevel(past).solution);
  await sees(page, 'Past parks are just for fun');
  await expectWhole(page, 1);
  await openDetails(page);
  await press(page, 'Review');
  await page.waitForURL('**/review');
});
