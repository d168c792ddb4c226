// What a player does in a visit, and the requests that it costs the Worker. It needs no test runner, so the benchmark uses it too.

import type { Page } from 'playwright-core';
import type { Level } from '../../../engine/park/level.ts';
import { playByButtons, readLevel, skipLessons, waitForPhase } from '../harness/park.ts';
import { goFromHome, mainButton } from '../harness/ways.ts';

export interface Asked {
  readonly method: string;
  readonly path: string;
  readonly body?: string;
  readonly hasCookie: boolean;
  /** How many answers the page had when it asked. Requests that were sent side by side have the same number. */
  readonly answered: number;
}

/** Lists the API requests of pages opened from now on. They are noted in the page, so that those of a closing tab count too. */
export async function recordRequests(page: Page): Promise<() => Promise<Asked[]>> {
  await page.addInitScript(`{
    const send = fetch;
    const open = new Set();
    let answered = 0;
    window.asked = [];
    window.quiet = async () => {
      do {
        await Promise.allSettled(open);
        await send('/licenses/jua.txt');
      } while (open.size > 0);
    };
    window.fetch = (path, init = {}) => {
      if (!String(path).startsWith('/api/')) return send(path, init);
      asked.push({ method: init.method ?? 'GET', path, body: init.body, hasCookie: init.credentials !== 'omit', answered });
      const answer = send(path, init).finally(() => (answered++, open.delete(answer)));
      open.add(answer);
      return answer;
    };
  }`);
  return () => page.evaluate('quiet().then(() => asked)');
}

/** Lets time pass on the page's installed clock, and waits for what that sets off. */
export async function linger(page: Page, seconds: number): Promise<void> {
  await page.evaluate('quiet()');
  await page.clock.fastForward(seconds * 1000);
  await page.evaluate('quiet()');
}

/** Tells the page what a browser does as its tab closes. */
export async function leave(page: Page): Promise<void> {
  await page.evaluate(`
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    dispatchEvent(new Event('pagehide'));
    quiet()`);
}

export async function openTodaysPark(page: Page, origin: string): Promise<void> {
  await page.goto(origin);
  await mainButton(page).waitFor();
  await linger(page, 5);
  const link = page.locator('.home [href="/daily"]');
  await ((await link.count()) > 0 ? link.click() : goFromHome(page, '/daily'));
  await skipLessons(page);
}

export async function clearAfter(page: Page, seconds: number, level: Level, moves = level.solution) {
  await linger(page, seconds);
  await playByButtons(page, level, moves);
  await waitForPhase(page, 'result');
}

export async function openRanking(page: Page, afterSeconds: number): Promise<void> {
  await linger(page, afterSeconds);
  await page.locator('dialog a[href^="/ranking/"]').click();
  await page.locator('.own-panel, .own-card').waitFor();
}

/** Opens the game on the pass, which shows only once the sync has started, and waits for that to settle. */
export async function openPass(page: Page, origin: string): Promise<void> {
  await page.goto(`${origin}/account`);
  await page.locator('.pass').waitFor();
  await linger(page, 2);
  await linger(page, 2);
}

/** A minute on each, without loading the page again. */
export async function playLevels(page: Page, first: number, count: number): Promise<void> {
  await page.evaluate(
    `history.pushState(null, '', '/level/${first}'), dispatchEvent(new PopStateEvent('popstate'))`,
  );
  for (let number = first; number < first + count; number++) {
    await page.waitForURL(`**/level/${number}`);
    await skipLessons(page);
    await clearAfter(page, 60, readLevel(number));
    await linger(page, 3);
    if (number < first + count - 1) await page.locator('dialog [data-primary]').click();
  }
}
