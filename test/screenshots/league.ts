import type { Page } from 'playwright-core';
import type { FinishedWeek, LeagueAnswer, TierAnswer } from '../../worker/leagues/types.ts';
import { join } from './account.ts';
import { NAMES } from './players.ts';
import type { Scene } from './scenes.ts';

const FROM = '2026-05-04';
const LAST_WEEK: FinishedWeek = { from: '2026-04-27', tier: 2, rank: 4, size: 30, points: 21, change: 1 };

function leagueOf(tier: number, size: number, ownRank: number): LeagueAnswer {
  const table = Array.from({ length: size }, (_, at) => ({
    name: at + 1 === ownRank ? 'Bouncy Penguin' : `${NAMES[at % NAMES.length]}${at < NAMES.length ? '' : at}`,
    you: at + 1 === ownRank,
    rank: at + 1,
    points: 19 - Math.ceil(at * 0.55),
    bays: 8 + at,
    ms: 400_000 + 9000 * at,
    days: at === 3 ? 2 : 4,
  }));
  return { league: { tier, from: FROM, table, gained: size > 3 ? 3 : 0, hasToday: size > 1 } };
}

/** Every picture shares one server and one date, so the league's two answers are made up. */
function signedIn(path: string, tier: Partial<TierAnswer>, answer: LeagueAnswer, shown: string): Scene {
  const act = async (page: Page): Promise<void> => {
    const json: TierAnswer = {
      tier: answer.league?.tier ?? 1,
      from: FROM,
      takesPart: true,
      lastWeek: null,
      ...tier,
    };
    // Without `opens` the visit brings no tier, so the page asks for the one below.
    await page.route('**/api/visit?*', (route) =>
      route.continue({ url: route.request().url().replace('&opens', '') }),
    );
    await page.route('**/api/me/tier', (route) => route.fulfill({ json }));
    await page.route('**/api/me/league', (route) => route.fulfill({ json: answer }));
    await join(page);
    await page.locator(json.takesPart ? '.league-link' : '.pass').waitFor();
    await page.goto(new URL(path, page.url()).href);
    await page.locator(shown).first().scrollIntoViewIfNeeded();
  };
  return { path: '/account', act };
}

const NONE = { league: null };
const ended = (tier: number, week: Partial<FinishedWeek>) =>
  signedIn('/', { tier, lastWeek: { ...LAST_WEEK, ...week } }, NONE, '.week-end');

export const LEAGUE_SCENES: Readonly<Record<string, Scene>> = {
  'league-guest': { path: '/league' },
  'league-unseated': signedIn('/league', { tier: 5 }, NONE, '.league-banner .button'),
  'league-kept-out': signedIn('/league', { takesPart: false }, NONE, '.league-banner .button'),
  'league-1': signedIn('/league', {}, leagueOf(1, 1, 1), '.league-banner .well'),
  'league-3': signedIn('/league', {}, leagueOf(2, 3, 2), '.league-banner .well'),
  'league-30': signedIn('/league', {}, leagueOf(3, 30, 6), '.league-banner .well'),
  'league-30-table': signedIn('/league', {}, leagueOf(3, 30, 6), '.league-table [aria-current=true]'),
  'league-30-end': signedIn('/league', {}, leagueOf(4, 30, 26), '.report-button'),
  'league-up': ended(3, {}),
  'league-down': ended(1, { rank: 28, points: 4, change: -1 }),
  'league-away': ended(3, { from: '2026-03-30', tier: 4, rank: 2, change: 0 }),
  'league-home': signedIn('/', { tier: 4 }, NONE, '.stake'),
  'league-pass': signedIn('/account', { tier: 5 }, NONE, '.league-link'),
  'league-setting': signedIn('/settings', {}, NONE, '.league-setting .choice'),
};
