import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { playByButtons, playByPointer, playerAt, readLevel, waitForPhase } from '../harness/park.ts';
import { expectPicture, expectStars, splitAt, useGame } from './support.ts';

const SMALL = { width: 320, height: 568 };

/** How many colours the screen shows inside the depot. A blank canvas has one. */
async function coloursInDepot(page: Page) {
  const clip = await page.locator('[data-ride]').first().boundingBox();
  const png = (await page.screenshot({ clip })).toString('base64');
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
  }, png);
}

describe('with WebGL', () => {
  const { visit } = useGame();

  test('moves entered faster than the animation end in a picture equal to the state', async () => {
    const level = readLevel(58);
    const page = await visit('/level/58', {
      saves: playerAt(60),
      viewport: SMALL,
      reducedMotion: 'no-preference',
    });
    await waitForPhase(page, 'playing');
    const [burst, rest] = splitAt(level.solution, 8);
    await playByButtons(page, level, burst);
    await expectPicture(page, level, burst);

    // A restart in the middle of playback must leave nothing of it behind.
    await playByButtons(page, level, splitAt(rest, 3)[0]);
    await page.keyboard.press('KeyR');
    await expectPicture(page, level, '');
    await playByPointer(page, level, level.solution);
    await expectPicture(page, level, level.solution);
    await expectStars(page, 3);
  });

  test('the park is drawn again after its WebGL context is lost, with the moves made meanwhile', async () => {
    const level = readLevel(4);
    const page = await visit('/level/4', { saves: playerAt(4) });
    await waitForPhase(page, 'playing');
    const canvas = page.locator('.play-host canvas');
    await canvas.evaluate(async (element) => {
      element.loser = element.getContext('webgl2').getExtension('WEBGL_lose_context');
      element.loser.loseContext();
      await new Promise((lost) => element.addEventListener('webglcontextlost', lost));
    });
    const [opening, rest] = splitAt(level.solution, 1);
    await playByPointer(page, level, opening);
    await canvas.evaluate((element) => element.loser.restoreContext());
    await expectPicture(page, level, opening);
    await expect.poll(() => coloursInDepot(page)).toBeGreaterThan(100);
    await playByPointer(page, level, rest);
    await expectStars(page, 3);
  });

  test('a browser that cannot draw at all is told so', async () => {
    const page = await visit('/level/1', {
      initScript: 'HTMLCanvasElement.prototype.getContext = () => null',
    });
    await page.getByText(/cannot draw the park/).waitFor();
  });
});

describe('without WebGL', () => {
  const { visit } = useGame(['--disable-3d-apis']);

  test('the park is drawn on a 2D canvas and can be cleared', async () => {
    const page = await visit('/level/6', { saves: playerAt(6) });
    await waitForPhase(page, 'playing');
    expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl2'))).toBeNull();
    expect(await coloursInDepot(page)).toBeGreaterThan(100);
    await playByPointer(page, readLevel(6), readLevel(6).solution);
    await expectStars(page, 3);
  });
});
