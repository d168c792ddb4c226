import { sketchOf } from '../../engine/park/workshop/sketch.ts';
import { readLevel } from '../../test/browser/harness/park.ts';
import type { Scene } from './scenes.ts';

const saves = { 'workshop.park': { past: [], present: sketchOf(readLevel(24)), future: [] } };

function editor(tab: string): Scene['act'] {
  return async (page) => {
    await page.waitForSelector('.status-sign[aria-busy="false"]');
    // A wide screen shows every panel, and has no tabs.
    const button = page.locator(`[data-tab="${tab}"]`);
    if (await button.isVisible()) await button.click();
  };
}

export const WORKSHOP_SCENES: Readonly<Record<string, Scene>> = {
  'workshop-new': { path: '/workshop', act: editor('rides') },
  'workshop-rides': { path: '/workshop', saves, act: editor('rides') },
  'workshop-queue': { path: '/workshop', saves, act: editor('queue') },
  'workshop-tuning': { path: '/workshop/tuning', act: (page) => page.waitForSelector('[type="range"]') },
};
