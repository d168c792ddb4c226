import type { Page } from 'playwright-core';
import { hold, matchAt, pass, runBefore, stopClock } from '../../test/browser/support/action.ts';
import type { Scene } from './scenes.ts';

/** Continues a saved game on a stopped clock, and then plays. */
function continued(
  game: string,
  saves: Record<string, unknown>,
  play: (page: Page) => Promise<unknown>,
): Scene {
  const act = async (page: Page): Promise<void> => {
    await stopClock(page);
    await page.keyboard.press('Enter');
    await play(page);
  };
  return { path: `/arcade/${game}`, saves, stepsTime: true, act };
}

function dodging(afterS: number, forMs: number): Scene {
  return continued(
    'dodge',
    { 'dodge.run': runBefore('near-miss', afterS), 'dodge.best': 4200 },
    async (page) => {
      await page.keyboard.press('Enter');
      await pass(page, forMs);
    },
  );
}

function throwing(then: (page: Page) => Promise<unknown>, scores: [number, number] = [6, 4]): Scene {
  return continued('chunkey', { ...matchAt(scores, 8), 'chunkey.best': { easy: [5, 7] } }, async (page) => {
    await hold(page, 'Space', 380);
    await pass(page, 720);
    await page.keyboard.down('Space');
    await pass(page, 1200);
    await then(page);
  });
}

const thrown = (forMs: number, scores?: [number, number]): Scene =>
  throwing(async (page) => {
    await page.keyboard.up('Space');
    await pass(page, forMs);
  }, scores);

/** Close Call and Chunkey. */
export const ACTION_SCENES: Readonly<Record<string, Scene>> = {
  'dodge-title': { path: '/arcade/dodge' },
  'dodge-day': dodging(9, 140),
  'dodge-night': dodging(64, 140),
  'dodge-result': dodging(40, 6000),
  'dodge-help': { path: '/arcade/dodge/help' },
  'chunkey-title': { path: '/arcade/chunkey' },
  'chunkey-aim': throwing(async () => undefined),
  'chunkey-verdict': thrown(5000),
  'chunkey-result': thrown(9000, [6, 6]),
  'chunkey-tuning': continued('chunkey', {}, (page) => page.keyboard.press('Backquote')),
  'chunkey-help': { path: '/arcade/chunkey/help' },
};
