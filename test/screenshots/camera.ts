import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import {
  hurryFrames,
  openProfile,
  PHONE,
  setDate,
  setTextSize,
  withSaves,
} from '../browser/harness/browser.ts';
import { findHiddenStates } from '../browser/harness/forced-colors.ts';
import { findLayoutFaults, waitUntilDrawn } from '../browser/harness/layout.ts';
import { findReachFaults } from '../browser/harness/reach.ts';
import { DATE, type Scene } from './scenes.ts';

export const SIZES = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
  small: { viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1 },
  'large-text': { viewport: { width: 360, height: 740 }, deviceScaleFactor: 1, textPercent: 200 },
  'forced-colors': { viewport: { width: 390, height: 844 }, forcedColors: 'active', colorScheme: 'dark' },
  sideways: { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1 },
} as const;

/** Noon in Korea. */
export const NOW = `${DATE}T03:00:00Z`;

interface SceneOptions extends BrowserContextOptions {
  readonly textPercent?: number;
  readonly initScript?: string | undefined;
}

/** Sets a scene up in a new profile, hands it to `shoot`, and closes it. */
export async function withScene(
  browser: Browser,
  url: string,
  { path, saves = {}, stepsTime, userAgent, act }: Scene,
  { textPercent = 100, initScript, ...options }: SceneOptions,
  shoot: (page: Page) => Promise<unknown>,
): Promise<void> {
  const context = await openProfile(browser, { ...PHONE, ...withSaves(url, saves), userAgent, ...options });
  if (initScript) await context.addInitScript(initScript);
  try {
    if (stepsTime) await context.clock.install({ time: NOW });
    else await Promise.all([setDate(context, NOW), hurryFrames(context)]);
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    await setTextSize(page, textPercent);
    await page.goto(new URL(path, url).href);
    await act?.(page);
    await waitUntilDrawn(page);
    await shoot(page);
  } finally {
    await context.close();
  }
}

/** All that is wrong with a scene as it stands. */
export async function findFaults(page: Page): Promise<string[]> {
  return [
    ...(await findLayoutFaults(page)),
    ...(await findReachFaults(page)),
    ...(await findHiddenStates(page)),
  ];
}
