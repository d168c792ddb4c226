import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from 'playwright-core';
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

/**
 * A new profile. Playwright would open a page of its own to store the saves, which costs a tenth of a short test. So
 * the first page of their origin stores them, before the game's own scripts run.
 */
export async function openProfile(browser: Browser, options: BrowserContextOptions): Promise<BrowserContext> {
  const { storageState, ...rest } = options;
  if (typeof storageState !== 'object' || storageState.origins.length !== 1)
    return browser.newContext(options);
  const [{ origin, localStorage: saves }] = storageState.origins as [(typeof storageState.origins)[0]];
  const context = await browser.newContext(rest);
  if (saves.length === 0) return context;
  const script = await context.addInitScript(
    `if (origin === ${JSON.stringify(origin)} && localStorage.length === 0)
      for (const { name, value } of ${JSON.stringify(saves)}) localStorage.setItem(name, value);`,
  );
  context.on('page', (page) =>
    page.on(
      'domcontentloaded',
      () => page.url().startsWith(origin) && script.dispose().catch(() => undefined),
    ),
  );
  return context;
}

/** Moves the date for the pages opened from now on. Timers and frames keep their real pace. */
export async function setDate(context: BrowserContext, isoTime: string): Promise<void> {
  const shiftMs = Date.parse(isoTime) - Date.now();
  await context.addInitScript(`{ const now = Date.now; Date.now = () => now() + ${shiftMs}; }`);
}

/** Makes each frame count as a quarter of a second, so that playback ends the same in far fewer of them. */
export const HURRIED_FRAMES = `{
  const request = requestAnimationFrame;
  let aheadMs = 0;
  requestAnimationFrame = (callback) => request((nowMs) => callback(nowMs + (aheadMs += 250)));
}`;

export async function hurryFrames(context: BrowserContext): Promise<void> {
  await context.addInitScript(HURRIED_FRAMES);
}
