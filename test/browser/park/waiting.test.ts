// What a slow device or network shows meanwhile, and what a board does when nobody plays it.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { waitUntilDrawn } from '../harness/layout.ts';
import { playByButtons, playerAt, readLevel, waitForPhase } from '../harness/park.ts';
import { expectPicture, expectStars, splitAt, TODAY, useGame } from './support.ts';

const { visit } = useGame({ models: true });

/** In the page: from the moment that a board opens until `releaseBaking()`, no work reaches the Web Workers. */
const HOLD_BAKING = `{
  const post = Worker.prototype.postMessage;
  let held;
  Worker.prototype.postMessage = function (message) {
    if (held) held.push(() => post.call(this, message));
    else post.call(this, message);
  };
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.play-host canvas')) return;
    observer.disconnect();
    held = [];
  });
  observer.observe(document, { subtree: true, childList: true });
  window.releaseBaking = () => { const sends = held; held = undefined; for (const send of sends) send(); };
}`;

/** For each picture in the dialog, where it stands and whether it shows. */
function dialogPictures(page: Page) {
  return page.locator('dialog .picture').evaluateAll((pictures) =>
    pictures.map((picture) => ({
      box: [picture.offsetLeft, picture.offsetTop, picture.offsetWidth, picture.offsetHeight],
      isShown: picture.checkVisibility({ opacityProperty: true }),
    })),
  );
}

test("a lesson's pictures have their places before they arrive, and need nothing baked", async () => {
  const page = await visit('/privacy', { saves: playerAt(5), initScript: HOLD_BAKING });
  const file = new Promise((resolve) => page.route('**/picture-lessons-*', resolve));
  await page.goto(new URL('/level/6', page.url()).href, { waitUntil: 'commit' });
  const held = await file;
  const before = await dialogPictures(page);
  expect(before.length).toBeGreaterThan(0);
  expect(before.filter(({ isShown, box }) => isShown || box[3] === 0)).toEqual([]);
  await held.continue();
  await expect.poll(() => dialogPictures(page)).toEqual(before.map(({ box }) => ({ box, isShown: true })));
});

test('a move whose models are not baked yet is shown once they are, and never without them', async () => {
  const level = readLevel(1);
  const page = await visit('/level/1', { initScript: HOLD_BAKING });
  await waitForPhase(page, 'playing');
  const [first, rest] = splitAt(level.solution, 1);
  await playByButtons(page, level, first);
  await page.waitForFunction(() => document.querySelector('.play-host').parkView.screen.isWaitingForModel);
  await page.evaluate('releaseBaking()');
  await expectPicture(page, level, first);
  await playByButtons(page, level, rest);
  await expectStars(page, 3);
});

test('a board left alone stops drawing, until a key is pressed', async () => {
  const page = await visit('/level/4', {
    saves: playerAt(4),
    viewport: { width: 320, height: 568 },
    reducedMotion: 'no-preference',
    // Each frame counts as a quarter of a second.
    initScript: `{
      const request = requestAnimationFrame;
      window.asked = 0;
      requestAnimationFrame = (callback) => request((nowMs) => callback(nowMs + 250 * ++window.asked));
      window.framesAskedFor = async () => {
        const before = window.asked;
        for (let frame = 0; frame < 20; frame++) await new Promise(request);
        return window.asked - before;
      };
    }`,
  });
  await waitForPhase(page, 'playing');
  await expect.poll(() => page.evaluate('framesAskedFor()'), { timeout: 30_000 }).toBe(0);
  await page.keyboard.press('Shift');
  await expect.poll(() => page.evaluate('framesAskedFor()')).toBeGreaterThan(10);
});

test("a Korean link asks for its board along with the game, and needs only the font's first files", async () => {
  const page = await visit('/settings', { locale: 'ko-KR' });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const game = new Promise((resolve) => page.route('**/assets/index-*.js', resolve, { times: 1 }));
  // The rest of the font is fetched on purpose once the board is up, which would hide what the board itself needs.
  await page.addInitScript('FontFace.prototype.load = async () => {}');
  await page.goto(new URL(`/c/${TODAY}/95/3/1`, page.url()).href, { waitUntil: 'commit' });
  await expect.poll(() => asked.join()).toMatch(/challenge-.*\/api\/daily/);
  await expect.poll(() => asked.join()).toMatch(/park-view-/);

  await (await game).continue();
  await page.locator('[data-tip]').waitFor();
  await waitUntilDrawn(page);
  expect(asked.filter((path) => path === '/api/daily')).toHaveLength(1);
  const fonts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /font-(figures|latin|ko-[a-z]+)/.exec(name)?.[1] ?? []),
  );
  expect(fonts.sort()).toEqual(['figures', 'ko-first', 'ko-link']);
});
