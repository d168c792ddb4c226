import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { hurryFrames, launchChromium, openProfile, PHONE } from './browser.ts';
import {
  BLANK_CANVASES,
  BLANK_MODELS,
  NO_RASTER,
  NO_WEBGL,
  SHORT_LIVED,
  SILENCE,
  UNCOMPRESSED,
} from './savings.ts';

/** A picture that cannot be fetched only leaves its place empty. One that the server lacks is still an error. */
const PICTURE_OFFLINE = /net::ERR_.*\/assets\/picture-/;

export interface ProfileOptions extends BrowserContextOptions {
  /** Console errors that the test provokes. Chromium logs each failed request and each 4xx or 5xx as one. */
  readonly allowErrors?: readonly RegExp[];
}

export interface ChromiumOptions {
  /** WebGL, baked models, pixels and sound are most of what a board costs. So they are off unless a file asks. */
  readonly webGl?: true;
  readonly models?: true;
  readonly pixels?: true;
  readonly sound?: true;
  /** Whether each frame counts as a quarter of a second. Playwright's clock undoes it, so call `hurryFrames` after that. */
  readonly hurried?: true;
  readonly args?: readonly string[];
}

/**
 * Runs one Chromium for a test file. Each call of the function it returns opens a page in a new profile, with
 * its own cookies and storage. The profile closes with the test, and fails it on any error in any of its tabs.
 */
export function useChromium({
  webGl,
  models,
  pixels,
  sound,
  hurried,
  args = [],
}: ChromiumOptions = {}): (options?: ProfileOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium([
      ...SHORT_LIVED,
      ...args,
      ...(webGl ? [] : NO_WEBGL),
      ...(pixels ? [] : [NO_RASTER]),
    ]);
  });
  afterAll(() => browser?.close());

  return async ({ allowErrors = [], ...options } = {}) => {
    const context = await openProfile(browser, { ...PHONE, ...UNCOMPRESSED, ...options });
    // Waits only catch hangs, and software WebGL on a busy machine is slow.
    context.setDefaultTimeout(Number(process.env.TEST_WAIT_MS ?? 60_000));
    if (!sound) await context.addInitScript(SILENCE);
    if (!models) await context.addInitScript(BLANK_MODELS);
    if (!pixels) await context.addInitScript(BLANK_CANVASES);
    if (hurried) await hurryFrames(context);
    const errors: string[] = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().stack || String(thrown.error())));
    context.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
    });
    onTestFinished(async () => {
      const unexpected = errors.filter(
        (error) => ![PICTURE_OFFLINE, ...allowErrors].some((allowed) => allowed.test(error)),
      );
      await context.close();
      expect(unexpected, 'errors in the console').toEqual([]);
    });
    return context.newPage();
  };
}
