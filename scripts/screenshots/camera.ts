import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { hurryFrames, PHONE, setDate, withSaves } from '../../test/browser/harness/browser.ts';
import { waitUntilDrawn } from '../../test/browser/harness/layout.ts';
import { DATE, type Scene } from './scenes.ts';

export const SIZES = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
  small: { viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1 },
  sideways: { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1 },
} as const;

export const LOCALES = { en: 'en-US', ko: 'ko-KR' } as const;

/** Noon in Korea. */
export const NOW = `${DATE}T03:00:00Z`;

/** Sets a scene up in a new profile, hands it to `shoot`, and closes it. */
export async function withScene(
  browser: Browser,
  url: string,
  { path, saves = {}, stepsTime, act }: Scene,
  options: BrowserContextOptions,
  shoot: (page: Page) => Promise<unknown>,
): Promise<void> {
  const context = await browser.newContext({ ...PHONE, ...withSaves(url, saves), ...options });
  try {
    if (stepsTime) await context.clock.install({ time: NOW });
    else await Promise.all([setDate(context, NOW), hurryFrames(context)]);
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(new URL(path, url).href);
    await act?.(page);
    await waitUntilDrawn(page);
    await shoot(page);
  } finally {
    await context.close();
  }
}
