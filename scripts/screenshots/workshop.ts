import { sketchOf } from '../../engine/park/workshop/sketch.ts';
import { readLevel } from '../../test/browser/harness/park.ts';
import type { Scene } from './scenes.ts';

const saves = { 'workshop.park': { past: [], present: sketchOf(readLevel(24)), future: [] } };

function editor(tab: string): Scene {
  return {
    path: '/workshop',
    saves,
    async act(page) {
      await page.click(`[data-tab="${tab}"]`);
      await page.waitForSelector('.status-sign[aria-busy="false"]');
    },
  };
}

export const WORKSHOP_SCENES: Readonly<Record<string, Scene>> = {
  'workshop-new': { path: '/workshop', act: (page) => page.waitForSelector('[data-tab]') },
  'workshop-rides': editor('rides'),
  'workshop-queue': editor('queue'),
  'workshop-tuning': { path: '/workshop/tuning', act: (page) => page.waitForSelector('[type="range"]') },
};
