import type { Page } from 'playwright-core';
import type { Scene } from './scenes.ts';

const cleared = (count: number) => ({
  'cat.stars': Object.fromEntries(
    Array.from({ length: count }, (_, index) => [index + 1, index % 4 === 3 ? 2 : 3]),
  ),
});

const called = (phase: 'failed' | 'rescued', boxOn?: string) => async (page: Page) => {
  if (boxOn) await page.click(`[data-cell="${boxOn}"]`);
  await page.click('.cat-call');
  await page.waitForSelector(`[data-phase="${phase}"]`);
};

export const CAT_SCENES: Readonly<Record<string, Scene>> = {
  'cat-map': { path: '/arcade/cat', saves: cleared(9) },
  'cat-first-room': { path: '/arcade/cat/1' },
  'cat-lesson': { path: '/arcade/cat/13', saves: cleared(12) },
  'cat-trapped': { path: '/arcade/cat/35', saves: cleared(36), act: called('failed', '4,1') },
  'cat-frightened': { path: '/arcade/cat/12', saves: cleared(36), act: called('failed', '3,6') },
  'cat-rescued': { path: '/arcade/cat/1', act: called('rescued', '1,4') },
  'cat-help': { path: '/arcade/cat/help' },
  'cat-editor': { path: '/arcade/cat/workshop', act: (page) => page.waitForSelector('[aria-busy="false"]') },
};
