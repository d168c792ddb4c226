/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// The ways on from home and from a daily park's result. It needs no test runner, so screenshots and benchmarks use it too.
import type { Page } from 'playwright-core';

/** Which of home's menus leads to each address. */
const MENUS = {
  '/daily': '/play',
  '/map': '/play',
  '/endless': '/play',
  '/archive': '/play',
  '/league': '/friends',
  '/clubs': '/friends',
  '/race': '/friends',
  '/ranking': '/friends',
  '/arcade': '/more',
  '/workshop': '/more',
  '/stats': '/more',
  '/help': '/more',
} as const;

type Place = keyof typeof MENUS;

export const PLACES = Object.keys(MENUS) as Place[];

/** The selectors of the two taps that lead from home to an address. */
export const tapsTo = (place: Place) =>
  [`.home [href="${MENUS[place]}"]`, `.booth[href="${place}"]`] as const;

export async function goFromHome(page: Page, place: Place): Promise<void> {
  for (const selector of tapsTo(place)) await page.locator(selector).last().click();
}

export const mainButton = (page: Page) => page.locator('.home [data-primary]');

export const placeLine = (page: Page, of: 'league' | 'club' | 'world') =>
  page.locator(`.place-${of}`).first();

/** Opens what the result's line for the world leaves out: the nickname form, or why a run is not ranked. */
export async function openVerdict(page: Page, line: string | RegExp): Promise<void> {
  await page.locator('button.place-world', { hasText: line }).click();
}

export async function joinFromResult(page: Page, name: string): Promise<void> {
  await openVerdict(page, 'Join the ranking!');
  await page.getByRole('textbox', { name: 'Nickname' }).fill(name);
  await page.getByRole('button', { name: 'Join', exact: true }).click();
}

export async function openDetails(page: Page): Promise<void> {
  await page.locator('.daily-head .button').click();
  await page.locator('.daily-details').waitFor();
}

/** The names of all that can be tapped on the screen, or in its topmost dialog. */
export function listControls(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    return [...scope.querySelectorAll('a[href], button, input, select, textarea, summary')]
      .filter((control) => control.checkVisibility())
      .map((control) => control.ariaLabel ?? control.textContent?.trim() ?? '');
  });
}
