import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PARK_SCENES, SCENES } from '../../screenshots/scenes.ts';
import { expectAccessible } from '../harness/axe.ts';
import { findLayoutFaults, waitUntilDrawn } from '../harness/layout.ts';
import { playerAt, waitForPhase } from '../harness/park.ts';
import { BLANK_MODELS } from '../harness/savings.ts';
import { goFromHome, mainButton } from '../harness/ways.ts';
import { button, link, readSave, useGame } from './support.ts';

const { visit } = useGame({ models: true });

/** Changes the language under an open screen, as another tab would. */
async function switchLanguage(page: Page, language: string) {
  await page.evaluate((chosen) => {
    const key = 'bustle-park:settings';
    localStorage[key] = JSON.stringify({
      version: 1,
      data: { language: chosen, motion: 'auto', music: 0, effects: 0 },
    });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  await page.locator(`html[lang="${language}"]`).waitFor();
  await page.evaluate(() => document.body.offsetWidth && document.fonts.ready);
}

// The zones differ only in what the canvas shows, and the ranking and the archive are checked with the service.
const scenes = Object.entries(PARK_SCENES).filter(
  ([name]) => !/-start$|-mid$|^busy|^ranking|^archive|^map-night/.test(name),
);

test.each(scenes)(
  '%s is accessible, and its text fits the smallest phone in both languages',
  async (_, scene) => {
    // The campaign's test bakes the models of every level.
    const initScript = scene.path.startsWith('/level/') ? BLANK_MODELS : undefined;
    const page = await visit(scene.path, {
      saves: scene.saves,
      viewport: { width: 320, height: 568 },
      initScript,
    });
    await scene.act?.(page);
    await waitUntilDrawn(page);
    await expectAccessible(page);
    expect(await findLayoutFaults(page)).toEqual([]);
    await switchLanguage(page, 'ko');
    expect(await findLayoutFaults(page)).toEqual([]);
  },
);

test('the check on layout notices clipped and overlapping text', async () => {
  const page = await visit('/settings');
  await button(page, 'English').evaluate((element) => {
    element.style.cssText = 'white-space: nowrap; width: 4rem; min-width: 0; flex: none';
    element.append('and far more than fits');
  });
  expect((await findLayoutFaults(page)).join()).toMatch(/spills sideways.*overlaps/);
});

test('the language follows the browser until it is switched, and the switch lasts', async () => {
  const page = await visit('/', { locale: 'ko-KR', timezoneId: 'America/New_York' });
  await link(page, '플레이').click();
  await link(page, /오늘의 놀이공원.*오전 11:00에 새 공원/).waitFor();
  await page.goBack();
  await link(page, '설정').click();
  await button(page, 'English').click();
  // The choice is saved only once its texts have arrived.
  const heading = page.getByRole('heading', { name: 'Settings' });
  await heading.waitFor();
  await page.reload();
  await heading.waitFor();
  expect(await page.title()).toBe('Settings · Bustle Park');
});

test('reduced motion stops every animation, by the system or by the setting', async () => {
  const page = await visit('/');
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await mainButton(page).waitFor();
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(animations).toBeGreaterThan(0);
  await link(page, 'Settings').click();
  await button(page, 'Calm').click();
  await button(page, 'Back').click();
  await mainButton(page).waitFor();
  expect(await animations()).toBe(0);
});

test('a locked level says what opens it', async () => {
  const page = await visit('/map', { saves: playerAt(2) });
  await button(page, 'Level 4, locked').click({ force: true });
  await page.getByText('Clear level 3 to open level 4.').waitFor();
});

test('a screen whose code cannot be fetched offers to try again', async () => {
  const page = await visit('/', { allowErrors: [/ERR_FAILED/] });
  await page.route(/help-screen.*\.js/, (route) => route.abort());
  await goFromHome(page, '/help');
  await button(page, 'Try again').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByRole('heading', { name: 'Six good habits' }).waitFor();
});

test('Samsung Internet is told of its dark mode once, at a pause, and the note takes no input as it leaves', async () => {
  const { userAgent } = SCENES['dark-mode-note'];
  const page = await visit('/level/1', { userAgent, reducedMotion: 'no-preference' });
  const note = page.getByRole('dialog', { name: 'Odd colours?' });
  await page.waitForFunction(() =>
    performance.getEntries().some(({ name }) => name.includes('dark-mode-note')),
  );
  await waitForPhase(page, 'playing');
  expect(await note.count()).toBe(0);
  await page.keyboard.press('Escape');
  await note.waitFor();
  await expectAccessible(page);

  const leaving = await note.evaluate(async (dialog) => {
    const done = dialog.querySelector('[data-primary]');
    const { x, y } = done.getBoundingClientRect();
    done.click();
    await Promise.resolve();
    const isHit = dialog.contains(document.elementFromPoint(x + 20, y + 20));
    return { isShown: dialog.checkVisibility(), isHit, hasFocus: dialog.contains(document.activeElement) };
  });
  expect(leaving).toEqual({ isShown: true, isHit: false, hasFocus: false });
  await page.locator('.leaving').waitFor({ state: 'detached' });
  expect(await readSave(page, 'told-of-dark-mode')).toBe(true);
});
