import type { Browser, BrowserContextOptions, CDPSession, Page, ViewportSize } from 'playwright-core';
import { hurryFrames, openProfile, PHONE, setDate, withSaves } from '../browser/harness/browser.ts';
import { findActionBelowFold, findCutTexts, findUnsafeParts } from '../browser/harness/edges.ts';
import { findHiddenStates } from '../browser/harness/forced-colors.ts';
import { findLayoutFaults, waitUntilDrawn } from '../browser/harness/layout.ts';
import { findReachFaults } from '../browser/harness/reach.ts';
import { DATE, type Scene } from './scenes.ts';

interface Size {
  readonly viewport: ViewportSize;
  readonly textPercent?: number;
  readonly forcedColors?: 'active';
  readonly colorScheme?: 'dark';
  /** What a notch, round corners and a home bar take from the screen. */
  readonly insets?: Partial<Record<'top' | 'right' | 'bottom' | 'left', number>>;
}

/** A scene is set up at the first size and resized to the rest, so the widest, which has no tabs to open, is last. */
export const SIZES = {
  phone: { viewport: { width: 390, height: 844 } },
  notch: { viewport: { width: 390, height: 844 }, insets: { top: 47, bottom: 34 } },
  'forced-colors': { viewport: { width: 390, height: 844 }, forcedColors: 'active', colorScheme: 'dark' },
  'large-text': { viewport: { width: 360, height: 740 }, textPercent: 200 },
  small: { viewport: { width: 320, height: 568 } },
  narrow: { viewport: { width: 280, height: 653 } },
  sideways: { viewport: { width: 844, height: 390 } },
  'notch-sideways': { viewport: { width: 844, height: 390 }, insets: { right: 47, bottom: 21, left: 47 } },
  desktop: { viewport: { width: 1440, height: 900 } },
} as const satisfies Record<string, Size>;

/** Noon in Korea. */
export const NOW = `${DATE}T03:00:00Z`;

interface SceneOptions extends BrowserContextOptions, Pick<Size, 'textPercent' | 'insets'> {
  readonly initScript?: string | undefined;
}

/** Sets a scene up in a new profile, hands it to `shoot`, and closes it. */
export async function withScene(
  browser: Browser,
  url: string,
  { path, saves = {}, stepsTime, userAgent, act }: Scene,
  { textPercent, insets, initScript, ...options }: SceneOptions,
  shoot: (page: Page) => Promise<unknown>,
): Promise<void> {
  const context = await openProfile(browser, { ...PHONE, ...withSaves(url, saves), userAgent, ...options });
  if (initScript) await context.addInitScript(initScript);
  try {
    if (stepsTime) await context.clock.install({ time: NOW });
    else await Promise.all([setDate(context, NOW), hurryFrames(context)]);
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    await emulate(page, { textPercent, insets });
    await page.goto(new URL(path, url).href);
    await act?.(page);
    await waitUntilDrawn(page);
    await shoot(page);
  } finally {
    await context.close();
  }
}

/** An override lasts only as long as the session that made it. */
const sessions = new WeakMap<Page, CDPSession>();

async function emulate(page: Page, { textPercent = 100, insets }: SceneOptions): Promise<void> {
  const devtools = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, devtools);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: Math.round((16 * textPercent) / 100) } });
  await devtools.send('Emulation.setSafeAreaInsetsOverride', {
    insets: { top: 0, right: 0, bottom: 0, left: 0, ...insets },
  });
}

/** Gives an open scene another size, which costs far less than setting it up again. */
export async function resize(page: Page, scene: Scene, size: Size): Promise<void> {
  await emulate(page, size);
  await page.emulateMedia({
    forcedColors: size.forcedColors ?? 'none',
    colorScheme: size.colorScheme ?? 'light',
  });
  await page.setViewportSize(size.viewport);
  await settle(page, scene);
}

/** Changes the language as Settings in another tab would. A text that a screen has kept, such as a toast, stays. */
export async function translate(page: Page, scene: Scene, language: string): Promise<void> {
  await page.evaluate((language) => {
    if (document.documentElement.lang === language) return;
    const key = 'bustle-park:settings';
    const data = JSON.parse(localStorage[key] ?? '{}').data ?? { motion: 'auto', music: 0.6, effects: 0.8 };
    localStorage[key] = JSON.stringify({ version: 1, data: { ...data, language } });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  if (scene.stepsTime) await page.waitForTimeout(500).then(() => page.clock.runFor(17));
  await page.waitForSelector(`html[lang="${language}"]`, { state: 'attached' });
}

/** One frame tells the page of a change, and the next shows what it made of it. */
async function settle(page: Page, { stepsTime }: Scene): Promise<void> {
  for (let frame = 0; frame < 2; frame++) {
    if (stepsTime) await page.waitForTimeout(30).then(() => page.clock.runFor(17));
    else await page.evaluate('new Promise(requestAnimationFrame)');
  }
  await waitUntilDrawn(page);
}

/** All that is wrong with a scene as it stands. */
export async function findFaults(page: Page): Promise<string[]> {
  return [
    ...(await findLayoutFaults(page)),
    ...(await findReachFaults(page)),
    ...(await findUnsafeParts(page)),
    ...(await findCutTexts(page)),
    ...(await findActionBelowFold(page)),
    ...(await findHiddenStates(page)),
  ];
}
