import type { Page } from 'playwright-core';
import { addDays, mondayOf } from '../../engine/site/calendar.ts';
import type { ClubAnswer } from '../../worker/clubs/types.ts';
import { Racer } from '../support/racer.ts';
import { join } from './account.ts';
import { clicks } from './clicks.ts';
import { addClubMembers, madeUpClub } from './players.ts';
import type { Scene } from './scenes.ts';

const KAKAOTALK = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 KAKAOTALK 10.8.0';

const originOf = (page: Page): string => new URL(page.url()).origin;

async function openInvitation(page: Page): Promise<void> {
  await page.goto(`${originOf(page)}/club/${await madeUpClub(originOf(page))}`);
  await page.locator('.club-banner').waitFor();
}

/** The player founds a club, and unless it is to stay empty, the made-up players join it. */
function asFounder(then?: Scene['act'], isAlone = false): Scene {
  const act = async (page: Page): Promise<void> => {
    await join(page);
    await page.locator('.club-form input').first().fill('3학년 2반 Friends');
    await page.locator('.club-form [type="submit"]').first().click();
    await page.locator('.club-banner').waitFor();
    if (!isAlone) {
      const { clubs } = await (await page.request.get(`${originOf(page)}/api/me/clubs`)).json();
      await addClubMembers(originOf(page), clubs[0].invite);
      await page.reload();
      await page.locator('.score-line').first().waitFor();
    }
    await then?.(page);
  };
  return { path: '/clubs', act };
}

/** The club was founded today, so its history and a clear with help are added to the server's answer. */
async function addHistory(page: Page): Promise<void> {
  await page.route(/\/api\/clubs\/\w+\?/, async (route) => {
    const answer: ClubAnswer = await (await route.fetch()).json();
    const pastWeeks = answer.week.slice(0, 6).map((winner, ago) => ({
      monday: addDays(mondayOf(answer.date), -7 * (ago + 1)),
      winners: [{ ...winner, points: 23 - ago }],
    }));
    const table = answer.table.map((row) => (row.you ? { ...row, isHelped: true } : row));
    await route.fulfill({ json: { ...answer, table, pastWeeks } });
  });
  await page.reload();
  await page.locator('.club-past').first().waitFor();
}

const withHistoryAt = (selector: string): Scene =>
  asFounder(async (page) => {
    await addHistory(page);
    await page.locator(selector).last().scrollIntoViewIfNeeded();
  });

export const CLUB_SCENES: Readonly<Record<string, Scene>> = {
  'clubs-guest': { path: '/clubs' },
  'clubs-list': asFounder(async (page) => {
    await page.goto(`${originOf(page)}/clubs`);
    await page.locator('.club-link').waitFor();
  }, true),
  'club-new': asFounder(undefined, true),
  club: asFounder(),
  'club-week': asFounder((page) => page.locator('.report-button').scrollIntoViewIfNeeded()),
  'club-race': asFounder(async (page) => {
    const enter = page.locator('.club-race-buttons a');
    const code = (await enter.getAttribute('href'))?.replace('/race/', '') ?? '';
    for (const name of ['민아', 'Christopher', 'Sam']) {
      const { socket } = await Racer.join(originOf(page), code, name);
      page.on('close', () => socket.close());
    }
    await page.reload();
    await page.locator('.club-racers').waitFor();
    await enter.scrollIntoViewIfNeeded();
  }, true),
  'club-helped': withHistoryAt('.club-waiting'),
  'club-points': withHistoryAt('.week-note'),
  'club-winners': withHistoryAt('.report-button'),
  'club-qr': asFounder(clicks(/QR/)),
  'club-manage': asFounder(clicks(/Club settings|클럽 설정/)),
  'club-report': asFounder(clicks('.report-button')),
  'club-invitation': { path: '/clubs', act: openInvitation },
  'club-invitation-in-chat': { path: '/clubs', act: openInvitation, userAgent: KAKAOTALK },
};
