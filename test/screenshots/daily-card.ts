import type { Page } from 'playwright-core';
import { dailyLevel } from '../../engine/park/daily.ts';
import { addDays } from '../../engine/site/calendar.ts';
import { playByButtons, playerAt, waitForPhase } from '../browser/harness/park.ts';
import { openDetails, openVerdict, placeLine } from '../browser/harness/ways.ts';
import { fullCard } from '../support/card.ts';
import { join } from './account.ts';
import type { Scene } from './scenes.ts';

type Act = (page: Page) => Promise<unknown>;

export function dailyCardScenes(date: string): Record<string, Scene> {
  const streakDates = [1, 2, 3, 4].map((days) => addDays(date, -days));
  const saves = { ...playerAt(13, { streakDates }), 'park.lessons': ['preview'] };
  const cleared = (path: string, day: string, ...acts: Act[]): Scene => ({
    path,
    saves,
    async act(page) {
      await waitForPhase(page, 'playing');
      await playByButtons(page, dailyLevel(day), dailyLevel(day).solution);
      await placeLine(page, 'world').waitFor();
      for (const act of acts) await act(page);
    },
  });
  const openForm: Act = (page) => openVerdict(page, 'Join the ranking!');
  const ranked: Act = async (page) => {
    // A player's league and clubs are made up, and so is a rank among a million.
    const crowd = { rank: 324_500, total: 1_200_000, provisional: true };
    await page.route('**/scores', (route) => {
      const best = { stars: 3, peak: 2, ms: 93_400 };
      return route.fulfill({ json: { best, ...crowd, ...fullCard(date) } });
    });
    await openForm(page);
    await join(page);
    await page.locator('a.place-world').waitFor();
  };
  const challenge = `/c/${date}/95/${dailyLevel(date).target}/3`;
  const past = addDays(date, -6);
  return {
    'daily-result': cleared('/daily', date),
    'daily-join': cleared('/daily', date, openForm),
    'daily-ranked': cleared('/daily', date, ranked),
    'daily-clubs': cleared('/daily', date, ranked, (page) => placeLine(page, 'club').click()),
    'daily-details': cleared('/daily', date, openDetails),
    'daily-challenge': cleared(challenge, date, ranked),
    'daily-past': cleared(`/daily/${past}`, past),
    'daily-signed-out': {
      path: '/daily',
      saves: playerAt(60, { dailies: { [date]: { stars: 2, peak: 4, ms: 139_000 } }, streakDates: [date] }),
      act: (page) => placeLine(page, 'world').waitFor(),
    },
  };
}
