import type { Page } from 'playwright-core';
import type { RankingAnswer, ScoreAnswer } from '../../worker/ranking/types.ts';
import { join } from './account.ts';
import { clicks } from './clicks.ts';
import type { Scene } from './scenes.ts';

const NAMES = ['별사탕', 'Mina', 'Teacup Captain', '솜사탕구름', 'Otto', 'Popcorn'];
const BIN_MS = 16_384;

/** A made-up day with over a million players, which no local database would hold. */
function crowdedDay(): { ranking: RankingAnswer; standing: ScoreAnswer } {
  const hill = (height: number): number[] =>
    Array.from({ length: 32 }, (_, bin) => Math.round(height * Math.exp(-(Math.log(bin / 7) ** 2) / 0.5)));
  const groups = [
    { stars: 3, peak: 2, counts: hill(20_000) },
    { stars: 3, peak: 3, counts: hill(70_000) },
    { stars: 2, peak: 4, counts: hill(40_000) },
  ];
  const spread = groups.map(({ stars, peak, counts }) => ({
    stars,
    peak,
    count: counts.reduce((a, b) => a + b),
  }));
  const total = spread.reduce((sum, { count }) => sum + count, 0);
  const top = Array.from({ length: 12 }, (_, index) => ({
    rank: index + 1,
    name: NAMES[index % NAMES.length] ?? '',
    stars: 3,
    peak: 2,
    ms: 21_000 + index * 730,
    tries: 1 + (index % 3),
  }));
  const people = { clearedPercent: 71, firstTryPercent: 23 };
  return {
    ranking: { total, top, regulars: top, spread, times: { binMs: BIN_MS, groups }, people },
    standing: { best: { stars: 3, peak: 3, ms: 93_400, tries: 1 }, rank: 324_500, total, provisional: true },
  };
}

function crowded(shows: string): Scene {
  const act = async (page: Page): Promise<void> => {
    const { ranking, standing } = crowdedDay();
    await join(page);
    await page.locator('.pass').waitFor();
    await page.route('**/ranking/me?*', (route) => route.fulfill({ json: { ...standing, ranking } }));
    await page.goto(new URL('/ranking', page.url()).href);
    await page.locator('.time-flag').waitFor();
    await page.locator(shows).evaluate((element) => element.scrollIntoView({ block: 'center' }));
  };
  return { path: '/account', act };
}

export const RANKING_SCENES: Readonly<Record<string, Scene>> = {
  'ranking-regulars': crowded('.date-stepper'),
  'ranking-place': crowded('.own-panel'),
  'ranking-times': crowded('.time-axis'),
  'ranking-list': crowded('.ranking-list li:nth-child(4)'),
  privacy: { path: '/privacy' },
  'privacy-sign-up': { path: '/account', act: clicks('a[href="/privacy"]') },
};
