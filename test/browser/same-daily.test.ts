import { expect, it } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import golden from '../engine/cases/daily-hashes.json';
import { bundleDailyWorker } from '../engine/support/bundle.ts';
import { launchChromium } from './harness/browser.ts';

it('makes the same daily parks in Chromium as in Node, whatever the locale and time zone', async () => {
  const dates = Object.keys(golden.dates);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ locale: 'tr-TR', timezoneId: 'Pacific/Kiritimati' });
    await page.addScriptTag({ content: bundleDailyWorker({ format: 'iife', globalName: 'daily' }) });
    const levels = await page.evaluate((each) => each.map(globalThis.daily.dailyLevel), dates);
    expect(levels).toEqual(dates.map(dailyLevel));
  } finally {
    await browser.close();
  }
});
