import type { Page } from 'playwright-core';
import { readLevel } from '../engine/prism/support.ts';
import type { Scene } from './scenes.ts';

function at(page: string | number, cleared: number, act?: Scene['act']): Scene {
  const stars = Array.from({ length: cleared }, (_, index) => [index + 1, index % 4 ? 3 : 2]);
  return { path: `/arcade/prism/${page}`, saves: { 'prism.stars': Object.fromEntries(stars) }, act };
}

async function solve(page: Page, number: number, tapsLeft: number): Promise<void> {
  const cells = readLevel(number).solution.split(' ');
  for (const cell of cells.slice(0, cells.length - tapsLeft)) await page.click(`[data-cell="${cell}"]`);
}

export const PRISM_SCENES: Readonly<Record<string, Scene>> = {
  arcade: { ...at('', 7), path: '/arcade' },
  'prism-map': at('', 7),
  'prism-first': at(1, 0),
  'prism-lesson': at(106, 105),
  'prism-play': at(230, 229, (page) => solve(page, 230, 1)),
  'prism-hint': at(230, 229, (page) => page.click('.prism-hud .tone-gold')),
  'prism-result': at(10, 9, async (page) => {
    await solve(page, 10, 0);
    await page.waitForSelector('dialog');
  }),
  'prism-challenge': { path: '/vs/prism/240/17/1/v1' },
  'prism-versus': {
    path: '/vs/prism/240/17/1/v1',
    async act(page) {
      await solve(page, 240, 0);
      await page.waitForSelector('dialog');
    },
  },
  'prism-help': at('help', 0),
};
