import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from 'playwright-core';
import { findProgram } from './programs.ts';

/** The headless shell comes first: it opens a profile without building a browser window for it. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('CHROMIUM_PATH', NAMES),
    // With no graphics card, drawing pages through an emulated one is several times slower. WebGL still works.
    args: [
      '--disable-quic',
      '--mute-audio',
      '--disable-gpu-compositing',
      '--disable-gpu-rasterization',
      ...args,
    ],
  });
}

/** WebGL is drawn in software where tests run, so the default phone has one pixel a point and little motion. */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 1,
  locale: 'en-US',
  timezoneId: 'UTC',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
} as const satisfies BrowserContextOptions;

/** Options under which a profile starts with these saves, by store key, as if it had played before. */
export function withSaves(origin: string, saves: Readonly<Record<string, unknown>>): BrowserContextOptions {
  const localStorage = Object.entries(saves).map(([key, data]) => ({
    name: `bustle-park:${key}`,
    value: JSON.stringify({ version: 1, data }),
  }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(origin).origin, localStorage }] } };
}

/** Moves the date for the pages opened from now on. Timers and frames keep their real pace. */
export async function setDate(context: BrowserContext, isoTime: string): Promise<void> {
  const shiftMs = Date.parse(isoTime) - Date.now();
  await context.addInitScript(`{ const now = Date.now; Date.now = () => now() + ${shiftMs}; }`);
}

/** Makes each frame count as a quarter of a second, so that playback ends the same in far fewer of them. */
export async function hurryFrames(context: BrowserContext): Promise<void> {
  await context.addInitScript(`{
    const request = requestAnimationFrame;
    let aheadMs = 0;
    requestAnimationFrame = (callback) => request((nowMs) => callback(nowMs + (aheadMs += 250)));
  }`);
}

/** Changes the browser's own setting for the size of text, as a player would. */
export async function setTextSize(page: Page, percent: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: Math.round((16 * percent) / 100) } });
}
