import type { Page, Route } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { waitUntilDrawn } from '../harness/layout.ts';
import {
  playByButtons,
  playByPointer,
  playerAt,
  readLevel,
  rideButton,
  waitForPhase,
  waitForPixi,
} from '../harness/park.ts';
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

describe('in full motion', () => {
  const { visit } = useGame({ webGl: true, models: true });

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
    await page.getByRole('button', { name: 'Start over' }).dispatchEvent('click');
    await expectPicture(page, level, '');
    await playByPointer(page, level, level.solution);
    await expectPicture(page, level, level.solution);
    await expectStars(page, 3);
  });
});

describe('with WebGL', () => {
  const { visit } = useGame({ webGl: true, models: true, pixels: true });

  test('the park is drawn again after its WebGL context is lost, with the moves made meanwhile', async () => {
    const level = readLevel(4);
    const page = await visit('/level/4', { saves: playerAt(4) });
    await waitForPhase(page, 'playing');
    await waitForPixi(page);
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

  test('the first board is played before PixiJS arrives, which then takes over the same position', async () => {
    const level = readLevel(4);
    const page = await visit('/settings', { saves: playerAt(4) });
    const held = new Promise<Route>((resolve) => page.route('**/pixi-stage-*', resolve));
    await page.goto(new URL('/level/4', page.url()).href);
    await waitForPhase(page, 'playing');
    expect(await coloursInDepot(page)).toBeGreaterThan(100);
    const [opening, rest] = splitAt(level.solution, 1);
    await playByPointer(page, level, opening);
    await expectPicture(page, level, opening);

    await (await held).continue();
    await waitForPixi(page);
    expect(await page.locator('.play-host canvas').count()).toBe(1);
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
  const { visit } = useGame({ models: true, pixels: true });

  test('the park is drawn on a 2D canvas and can be cleared', async () => {
    const page = await visit('/level/6', { saves: playerAt(6) });
    await waitForPhase(page, 'playing');
    expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl2'))).toBeNull();
    expect(await coloursInDepot(page)).toBeGreaterThan(100);
    await playByPointer(page, readLevel(6), readLevel(6).solution);
    await expectStars(page, 3);
  });

  describe('a link that has kept its player waiting', () => {
    /** Makes the page a second older, and holds the sharp models back until `letBake`. */
    const HOLD_BAKING = `{
      const [send, held] = [Worker.prototype.postMessage, []];
      Worker.prototype.postMessage = function (job) {
        if (held.length > 0 || job.density > 1.9) held.push(() => send.call(this, job));
        else send.call(this, job);
      };
      window.isHolding = () => held.length > 0;
      window.letBake = () => {
        Worker.prototype.postMessage = send;
        for (const job of held) job();
      };
      const now = performance.now.bind(performance);
      performance.now = () => now() + 1000;
    }`;
    const level = readLevel(4);
    const pixelsAcross = (page) => page.locator('.play-host canvas').evaluate((canvas) => canvas.width);

    async function openRough() {
      const page = await visit('/c/4/95/4/1', { deviceScaleFactor: 2, initScript: HOLD_BAKING });
      await waitForPhase(page, 'playing');
      await page.waitForFunction(() => window.isHolding());
      expect(await pixelsAcross(page)).toBe(390);
      return page;
    }

    test('is played on a rough picture, which is sharpened under a finger without losing its tap', async () => {
      const page = await openRough();
      expect(await coloursInDepot(page)).toBeGreaterThan(100);
      const [first] = splitAt(level.solution, 1);
      const { x, y, width, height } = await rideButton(page, first).boundingBox();
      // The events carry the times of a quick tap, however long sharpening takes here.
      const [session, timestamp] = [await page.context().newCDPSession(page), Date.now() / 1000];
      const click = {
        x: x + width / 2,
        y: y + height / 2,
        button: 'left',
        clickCount: 1,
        timestamp,
      } as const;
      await session.send('Input.dispatchMouseEvent', { ...click, type: 'mousePressed' });
      await page.evaluate('letBake()');
      await waitUntilDrawn(page);
      expect(await pixelsAcross(page)).toBe(780);
      expect(await coloursInDepot(page)).toBeGreaterThan(100);
      await session.send('Input.dispatchMouseEvent', { ...click, type: 'mouseReleased' });
      await expectPicture(page, level, first);
    });

    test('keeps its moves and takes the new size if the phone is turned before it is sharp', async () => {
      const page = await openRough();
      const [first, rest] = splitAt(level.solution, 1);
      await playByPointer(page, level, first);
      await page.setViewportSize({ width: 844, height: 390 });
      await page.evaluate('letBake()');
      await expect.poll(() => pixelsAcross(page)).toBe(1688);
      await expectPicture(page, level, first);
      await playByButtons(page, level, rest);
      await expectStars(page, 3);
      expect(await pixelsAcross(page)).toBe(1688);
    });
  });
});
