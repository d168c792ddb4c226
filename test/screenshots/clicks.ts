import type { Page } from 'playwright-core';

/** Clicks each in turn: a selector, or a button's name in both languages. */
export function clicks(...targets: readonly (string | RegExp)[]) {
  return async (page: Page): Promise<void> => {
    for (const name of targets) {
      await (typeof name === 'string'
        ? page.locator(name)
        : page.getByRole('button', { name }).last()
      ).click();
    }
  };
}

/** Opens an editor's tab by its place. A wide screen shows every panel, and has no tabs. */
export function tab(index: number) {
  return async (page: Page): Promise<void> => {
    await page.waitForSelector('.status-sign[aria-busy="false"]');
    const button = page.locator('[data-tab]').nth(index);
    if (await button.isVisible()) await button.click();
  };
}
