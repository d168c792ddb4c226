import { expect, test } from 'vitest';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { press, sees, useService } from './support/service.ts';

const open = useChromium({ hurried: true });
const service = useService();

test('a challenge goes by the system sheet, else the clipboard, else as text to select', async () => {
  const page = await open({
    ...withSaves(service.url, playerAt(1)),
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.goto(`${service.url}/level/1`);
  await skipLessons(page);
  await playByButtons(page, readLevel(1), readLevel(1).solution);
  const link = new RegExp(`${service.url}/c/1/\\d+/\\d/3\\?lang=en$`);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const claimsCopy = () => page.getByText('Link copied').isVisible();

  /** Headless Chromium has no sheet, so this stands in for one that ends as told. */
  async function shareWith(failure) {
    await page.evaluate((name) => {
      navigator.share = async (message) => {
        window.shared = message;
        if (name) throw new DOMException('', name);
      };
    }, failure);
    await press(page, 'Challenge a friend');
  }

  await shareWith(undefined);
  expect((await page.evaluate('window.shared')).url).toMatch(link);
  await shareWith('AbortError');
  expect([await clipboard(), await claimsCopy()]).toEqual(['', false]);

  // As in a chat app: the sheet is refused, and the clipboard is refused or missing.
  for (const stub of ['{ writeText: () => Promise.reject(new Error()) }', 'undefined']) {
    await page.evaluate(
      `Object.defineProperty(navigator, 'clipboard', { value: ${stub}, configurable: true }), 0`,
    );
    await shareWith('NotAllowedError');
    const text = page.getByLabel('Message to copy');
    expect(await text.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toMatch(
      link,
    );
    expect(await claimsCopy()).toBe(false);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await text.waitFor({ state: 'detached' });
  }

  await page.evaluate('delete navigator.clipboard, (navigator.share = undefined)');
  await press(page, 'Challenge a friend');
  await sees(page, 'Link copied');
  expect(await clipboard()).toMatch(link);
});
