import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Board } from '../../../engine/park/level.ts';
import { type Sketch, sketchOf } from '../../../engine/park/workshop/sketch.ts';
import { useServer } from '../../worker/support.ts';
import { withSaves } from '../harness/browser.ts';
import { type ProfileOptions, useChromium } from '../harness/profiles.ts';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Opens a page of the workshop in a new profile, which may start with a draft. */
export function useWorkshop() {
  const [open, server] = [useChromium({ hurried: true }), useServer()];
  return async (path: string, { draft, ...options }: ProfileOptions & { draft?: Sketch | Board } = {}) => {
    const present = draft && ('board' in draft ? draft : sketchOf(draft));
    const saves = present && withSaves(server.url, { 'workshop.park': { past: [], present, future: [] } });
    const page = await open({ ...saves, ...options });
    await page.goto(new URL(path, server.url).href);
    return page;
  };
}

export const cell = (page: Page, at: string) => page.locator(`[data-cell="${at}"]`);
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** The draft that is open in the page, as it is stored. */
export function savedDraft(page: Page, key: 'workshop.park' | 'cat.draft') {
  return page.evaluate(
    (name) => JSON.parse(localStorage[`bustle-park:${sessionStorage[`bustle-park:${name}`]}`]).data.present,
    key,
  );
}

export async function savedBoard(page: Page): Promise<Board> {
  return (await savedDraft(page, 'workshop.park')).board;
}

/** The saved rides, written as `boardOf` takes them. */
export async function savedRides(page: Page): Promise<string[]> {
  return (await savedBoard(page)).rides.map(({ kind, color, at, dir, rail, mystery, maintenance }) =>
    [kind, color, at.join(), dir, rail && 'rail', mystery && 'mystery', maintenance]
      .filter(Boolean)
      .join(' '),
  );
}

/** Waits until the sign over the depot is up to date and says this. */
export async function expectSign(page: Page, text: RegExp): Promise<void> {
  await expect
    .poll(() => page.locator('.status-sign[aria-busy="false"]').allTextContents())
    .toEqual([expect.stringMatching(text)]);
}

export async function paste(page: Page, text: string): Promise<void> {
  await button(page, 'Paste').click();
  await page.getByRole('textbox', { name: 'Paste the text here' }).fill(text);
  await button(page, 'Use this').click();
}

export const clipboardOf = (page: Page) => page.evaluate<string>('navigator.clipboard.readText()');
