import { expect, onTestFinished, test } from 'vitest';
import { BUILD_TARGET } from '../../build/supported-browsers.ts';
import { addDays } from '../../engine/site/calendar.ts';
import { launchChromium } from '../browser/harness/browser.ts';
import golden from '../engine/park/cases/daily-hashes.json';
import { bundleDailyWorker } from '../engine/park/support/bundle.ts';
import { GRADES, namesOfGrade } from '../engine/park/support/endless.ts';
import { launch, OTHER_ENGINES } from './browsers.ts';

const YEAR = Array.from({ length: 365 }, (_, days) => addDays('2027-01-01', days));
const DATES = [...Object.keys(golden.dates), ...YEAR];
const NAMES = GRADES.flatMap((grade) => namesOfGrade(grade, 1));
/** The first place on Earth to reach each date. */
const TIME_ZONE = 'Pacific/Kiritimati';

const bundle = bundleDailyWorker({ format: 'iife', globalName: 'daily', target: BUILD_TARGET });
const MAKER = `${bundle}; postMessage(JSON.stringify([
  ...${JSON.stringify(DATES)}.map(daily.dailyLevel),
  ...${JSON.stringify(NAMES)}.map(daily.endlessLevel),
]));`;
/** In a Web Worker, as the game does. Firefox does not optimise a script that WebDriver gives it. */
const MAKE_PARKS = `return new Promise((resolve, reject) => {
  const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(MAKER)}], { type: 'text/javascript' })));
  Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: ({ message }) => reject(message) });
});`;
const inNode = JSON.parse(await new Promise((resolve) => new Function('postMessage', MAKER)(resolve)));

test('Chromium makes the same daily parks and endless boards as Node, whatever the locale and time zone', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'tr-TR', timezoneId: TIME_ZONE });
  expect(JSON.parse(await page.evaluate<string>(`(() => { ${MAKE_PARKS} })()`))).toEqual(inNode);
});

test.each(OTHER_ENGINES)('%s makes the same daily parks and endless boards as Node', async (engine) => {
  const { driver, close } = await launch(engine, { TZ: TIME_ZONE });
  onTestFinished(close);
  expect(JSON.parse(await driver.executeScript<string>(MAKE_PARKS))).toEqual(inNode);
});
