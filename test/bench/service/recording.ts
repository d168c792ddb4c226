// Plays each kind of visit in a real browser, and keeps the requests that it made.
import type { Browser, Page } from 'playwright-core';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { closesAtMs } from '../../../engine/site/calendar.ts';
import { hurryFrames, openProfile, PHONE, withSaves } from '../../browser/harness/browser.ts';
import { playerAt, waitForPhase } from '../../browser/harness/park.ts';
import { findTwoStarRun } from '../../browser/harness/runs.ts';
import {
  type Asked,
  clearAfter,
  leave,
  linger,
  openPass,
  openRanking,
  openTodaysPark,
  playLevels,
  recordRequests,
} from '../../browser/support/journeys.ts';
import type { TestServer } from '../../support/server.ts';

const TWO_STARS = findTwoStarRun('2026-03-10');
export const RECORDED_DATE = TWO_STARS.date;
const NOON_MS = closesAtMs(RECORDED_DATE) - 12 * 3_600_000;
const PARK = dailyLevel(RECORDED_DATE);

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const ranked = (page: Page) =>
  page
    .getByText(/^Out of \d/)
    .first()
    .waitFor();

/** What each kind of player does between opening today's park and its ranking. */
const PLAY = {
  regular: (page: Page) => clearAfter(page, 90, PARK),
  async improver(page: Page) {
    await clearAfter(page, 90, PARK, TWO_STARS.moves);
    await ranked(page);
    await linger(page, 10);
    await press(page, 'Retry');
    await waitForPhase(page, 'playing');
    await clearAfter(page, 60, PARK);
  },
  async pauser(page: Page) {
    await linger(page, 40);
    await press(page, 'Pause');
    await linger(page, 6);
    await linger(page, 40);
    await page.locator('dialog [data-primary]').click();
    await waitForPhase(page, 'playing');
    await clearAfter(page, 50, PARK);
  },
  async newcomer(page: Page) {
    await clearAfter(page, 90, PARK);
    // An earlier release has the form on the result itself.
    await page.locator('button.place-world, dialog input').first().click();
    await page.locator('dialog input').fill('Mina');
    await page.keyboard.press('Enter');
  },
};

export type Kind = keyof typeof PLAY;
export type Recording = Awaited<ReturnType<typeof record>>;

export async function record(browser: Browser, server: TestServer) {
  await server.setNow(NOON_MS);

  /** A player who is not new is in a club, and their device has been signed in before. */
  async function visit(isNew: boolean, play: (page: Page, asked: () => Promise<Asked[]>) => Promise<void>) {
    const context = await openProfile(browser, { ...PHONE, ...withSaves(server.url, playerAt(3)) });
    const page = await context.newPage();
    await page.clock.install({ time: NOON_MS });
    await hurryFrames(context);
    const asked = await recordRequests(page);
    if (!isNew) {
      await page.request.post(`${server.url}/api/players`, { data: { name: 'Mina' } });
      await page.request.post(`${server.url}/api/clubs`, { data: { name: 'Larks' } });
      await openPass(page, server.url);
    }
    await play(page, asked);
    await leave(page);
    return asked().finally(() => context.close());
  }

  const days = {} as Record<Kind, Asked[]>;
  let tripsToCard = 0;
  for (const kind of Object.keys(PLAY) as Kind[]) {
    days[kind] = await visit(kind === 'newcomer', async (page, asked) => {
      await openTodaysPark(page, server.url);
      await PLAY[kind](page);
      await ranked(page);
      if (kind === 'regular') {
        await page.locator('dialog a[href^="/clubs/"]').first().waitFor();
        tripsToCard = tripsFromRun(await asked());
      }
      await openRanking(page, 20);
    });
  }

  let opening = 0;
  const levels = await visit(false, async (page, asked) => {
    opening = (await asked()).length;
    await playLevels(page, 4, 10);
  });
  return { days, tripsToCard, tenLevels: levels.length - opening };
}

/** The run is one trip, and so is each set of the result's requests that waited for an answer since. */
function tripsFromRun(asked: readonly Asked[]): number {
  const fromRun = asked.slice(asked.findIndex(({ path }) => path.endsWith('/scores')));
  return new Set(fromRun.filter(({ path }) => !path.endsWith('/sync')).map(({ answered }) => answered)).size;
}
