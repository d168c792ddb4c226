// What every game does alike. A game joins with one entry in `GAMES`.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { GAMES } from './support/games.ts';
import { press, reloadAs, sees, useService } from './support/service.ts';

const open = useChromium({ hurried: true });
const service = useService();

const inPhase = (page, phase) => page.locator(`main[data-session="${phase}"]`).waitFor();

async function pause(page) {
  await page.keyboard.press('Escape');
  await inPhase(page, 'paused');
}

/** Goes past the title or the pause cover, whichever the game opens on. */
async function playOn(page) {
  const phase = await page
    .locator('main[data-session]:not([data-session="loading"])')
    .getAttribute('data-session');
  if (phase !== 'playing')
    await page.locator(phase === 'title' ? 'main [data-primary]' : 'dialog [data-primary]').click();
  await inPhase(page, 'playing');
}

test('every game is in this suite', () => {
  expect(Object.keys(GAMES).sort()).toEqual(
    readdirSync(new URL('../../client/games', import.meta.url)).sort(),
  );
});

describe.each(Object.entries(GAMES))('%s', (_, game) => {
  async function openIn(page) {
    await page.goto(service.url + game.path);
    await playOn(page);
    return page;
  }

  async function start(saves = game.saves) {
    const page = await open(withSaves(service.url, saves));
    return openIn(page);
  }

  const openTab = async (context) => openIn(await context.newPage());

  /** Plays a little, pauses, and returns how far the run has come. */
  async function advance(page) {
    await game.advance(page);
    await pause(page);
    return game.progressOf(page);
  }

  test('Back pauses even as the tab’s first entry, and then leaves', async () => {
    const page = await start();
    await page.evaluate('history.back()');
    await inPhase(page, 'paused');
    await playOn(page);
    await page.evaluate('dispatchEvent(new Event("blur"))');
    await inPhase(page, 'paused');
    await page.evaluate('history.back()');
    await page.waitForURL('about:blank');
  });

  test('a run outlasts a reload and Settings, holds a release back, and is ended by Restart', async () => {
    const page = await start();
    const progress = await advance(page);
    await page.getByRole('link', { name: 'Settings' }).click();
    await press(page, 'Back');
    await page.reload();
    await playOn(page);
    await pause(page);
    expect(await game.progressOf(page)).toBeGreaterThanOrEqual(progress);
    expect(await page.evaluate('navigator.locks.query()')).toMatchObject({
      held: [{ name: 'bustle-park:run' }],
    });

    await press(page, 'Restart');
    await inPhase(page, 'playing');
    await pause(page);
    expect(await game.progressOf(page)).toBeLessThan(progress);
  });

  test('a run is left alone by someone who keeps their progress apart', async () => {
    const theirs = Object.entries(game.saves).map(([key, save]) => [`${key}@other`, save]);
    const page = await start({ ...game.saves, ...Object.fromEntries(theirs) });
    const progress = await advance(page);

    await reloadAs(page, 'other');
    await playOn(page);
    await pause(page);
    await press(page, 'Restart');
    await inPhase(page, 'playing');

    await reloadAs(page, '');
    await playOn(page);
    await pause(page);
    expect(await game.progressOf(page)).toBeGreaterThanOrEqual(progress);
  });

  test('a run goes on from where a second tab left it, and only one tab plays', async () => {
    const one = await start();
    const early = await advance(one);
    const two = await openTab(one.context());
    const late = await advance(two);
    expect(late).toBeGreaterThan(early);

    await playOn(two);
    await playOn(one);
    await inPhase(two, 'paused');
    await pause(one);
    expect(await game.progressOf(one)).toBeGreaterThanOrEqual(late);
  });

  test('a result has an address and the common buttons, and outlasts a second tab and a reload', async () => {
    const page = await start(game.savesNearEnd ?? game.saves);
    await game.finish(page);
    await inPhase(page, 'result');
    expect(new URL(page.url()).hash).toBe('#result');
    const title = await page.getByRole('dialog').getByRole('heading').first().innerText();
    const buttons = await page
      .locator('.result-actions .button')
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
    expect(buttons.join()).toMatch(/^(Review,)?(Next level,)?Retry,(Challenge a friend,)?(Map|Menu)$/);

    await (await openTab(page.context())).close();
    await inPhase(page, 'result');
    await page.reload();
    await page.getByRole('dialog', { name: title }).waitFor();

    await page.evaluate(() =>
      history.replaceState({ ...history.state, played: { ...history.state.played, result: [7] } }, ''),
    );
    await page.reload();
    await playOn(page);
    expect(new URL(page.url()).hash).toBe('');
  });
});

test('Back closes the workshop’s menu, and stays in the workshop', async () => {
  const page = await open();
  await page.goto(`${service.url}/workshop`);
  await press(page, 'Menu');
  await page.getByRole('dialog').waitFor();
  await page.evaluate('history.back()');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await sees(page, 'Workshop');
  expect(new URL(page.url()).pathname).toBe('/workshop');
});
