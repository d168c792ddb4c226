import { sketchOf } from '../../engine/park/workshop/sketch.ts';
import { ZONES } from '../../engine/park/zones.ts';
import { readLevel, skipLessons } from '../browser/harness/park.ts';
import { clicks, tab } from './clicks.ts';
import type { Scene } from './scenes.ts';

const saves = { 'workshop.park': { past: [], present: sketchOf(readLevel(24)), future: [] } };

const changedAt = Date.parse('2026-03-10T03:00:00Z');
const draftsOf = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const id = ['my-park', '미나의 공원 🎡', 'W'.repeat(64)][index] ?? `Park ${index}`;
      const present = sketchOf({ ...readLevel(3 * index + 2), id }, ZONES[index % ZONES.length]);
      return [
        `workshop.park:${index}`,
        { past: [], present, future: [], changedAt: changedAt - index * 1e7 },
      ];
    }),
  );

const DRAFTS = /My drafts|내 작업/;
const MENU = /^(Menu|메뉴)/;
const PASTE = /Paste|붙여/;

function editor(tab: string): Scene['act'] {
  return async (page) => {
    await page.waitForSelector('.status-sign[aria-busy="false"]');
    // A wide screen shows every panel, and has no tabs.
    const button = page.locator(`[data-tab="${tab}"]`);
    if (await button.isVisible()) await button.click();
  };
}

function pasting(file: object): Scene['act'] {
  return async (page) => {
    await clicks(MENU, PASTE)(page);
    await page.getByRole('textbox').fill(JSON.stringify(file));
    await clicks('dialog:has(textarea) .button.tone-green >> nth=-1')(page);
    await page.locator('dialog .findings').waitFor();
  };
}

export const WORKSHOP_SCENES: Readonly<Record<string, Scene>> = {
  'workshop-new': { path: '/workshop', act: editor('rides') },
  'workshop-rides': { path: '/workshop', saves, act: editor('rides') },
  'workshop-queue': { path: '/workshop', saves, act: editor('queue') },
  'workshop-ride': { path: '/workshop', saves, act: clicks('.cell-grid button >> nth=9') },
  'workshop-park': { path: '/workshop', saves, act: editor('park') },
  'workshop-check': { path: '/workshop', saves, act: editor('check') },
  'workshop-menu': { path: '/workshop', act: clicks(MENU) },
  'workshop-drafts': { path: '/workshop', saves: draftsOf(4), act: clicks(MENU, DRAFTS) },
  'workshop-drafts-full': { path: '/workshop', saves: draftsOf(20), act: clicks(MENU, DRAFTS) },
  'workshop-drafts-delete': {
    path: '/workshop',
    saves: draftsOf(2),
    act: clicks(MENU, DRAFTS, /Delete|삭제/),
  },
  'workshop-help': { path: '/workshop', act: clicks(MENU, 'dialog .panel > button >> nth=-1') },
  'workshop-paste': { path: '/workshop', act: clicks(MENU, PASTE) },
  'workshop-faulty-file': { path: '/workshop', act: pasting({ ...readLevel(24), bays: 1, target: 9 }) },
  'workshop-test': { path: '/workshop/test', saves, act: (page) => skipLessons(page) },
  'workshop-tally': { path: '/workshop/tuning', act: tab(-1) },
  'workshop-tuning': { path: '/workshop/tuning', act: (page) => page.waitForSelector('[type="range"]') },
};
