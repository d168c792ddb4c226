import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { formatRoomLink } from '../../engine/cat/link.ts';
import { present } from '../../engine/core/result.ts';
import { clicks, tab } from './clicks.ts';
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

const named = (number: string, id: string) => ({
  ...JSON.parse(readFileSync(`levels/cat/cat-${number}.json`, 'utf8')),
  id,
});
const linkTo = (number: string, name: string) => present(formatRoomLink(named(number, name)));
const drafts = Object.fromEntries(
  [
    named('36', '미나의 다락방 🐈'),
    named('14', 'my-room'),
    named('08', 'Two radios and a very long way round'),
  ].map((room, index) => [
    `cat.draft:${index}`,
    { past: [], present: room, future: [], changedAt: 1773111600000 - index * 1e7 },
  ]),
);

export const CAT_SCENES: Readonly<Record<string, Scene>> = {
  'cat-map': { path: '/arcade/cat', saves: cleared(9) },
  'cat-first-room': { path: '/arcade/cat/1' },
  'cat-lesson': { path: '/arcade/cat/13', saves: cleared(12) },
  'cat-trapped': { path: '/arcade/cat/35', saves: cleared(36), act: called('failed', '4,1') },
  'cat-frightened': { path: '/arcade/cat/12', saves: cleared(36), act: called('failed', '3,6') },
  'cat-rescued': { path: '/arcade/cat/1', act: called('rescued', '1,4') },
  'cat-hint': {
    path: '/arcade/cat/35',
    saves: cleared(36),
    act: async (page) => {
      await page.click('.cat-news .tone-gold');
      await page.waitForSelector('[data-tone="hint"]');
    },
  },
  'cat-challenge': { path: '/vs/cat/35/4/1/v1' },
  'cat-versus': { path: '/vs/cat/1/1/1/v1', act: called('rescued', '1,4') },
  'cat-pause': { path: '/arcade/cat/1', act: clicks('.cat-hud .button') },
  'cat-editor-setup': { path: '/arcade/cat/workshop', act: tab(1) },
  'cat-editor-check': { path: '/arcade/cat/workshop', act: tab(2) },
  'cat-editor-advice': {
    path: '/arcade/cat/workshop',
    act: async (page) => {
      await page.click('[data-cell="3,4"]');
      await tab(2)(page);
    },
  },
  'cat-editor-other-game': {
    path: '/arcade/cat/workshop',
    act: async (page) => {
      await tab(3)(page);
      await page.setInputFiles('input[type="file"]', 'levels/park/001.json');
      await page.waitForSelector('dialog[open]');
    },
  },
  'cat-editor-file': { path: '/arcade/cat/workshop', act: tab(3) },
  'cat-editor-drafts': { path: '/arcade/cat/workshop', saves: drafts, act: clicks(/My drafts|내 작업/) },
  'cat-link': { path: linkTo('14', '미나의 다락방 🐈') },
  'cat-link-long-name': { path: linkTo('14', 'Two radios, a sofa and a very long way round to the attic') },
  'cat-link-long-cat': {
    path: present(
      formatRoomLink({ ...named('14', 'my-room'), cat_name: 'Sir Whiskers the Third of the Attic' }),
    ),
  },
  'cat-link-rescued': { path: linkTo('01', 'Attic'), act: called('rescued', '1,4') },
  'cat-link-broken': { path: linkTo('01', 'Attic').slice(0, -9) },
  'cat-help': { path: '/arcade/cat/help' },
  'cat-editor': { path: '/arcade/cat/workshop', act: (page) => page.waitForSelector('[aria-busy="false"]') },
};
