import { times } from '../../../art/math.ts';
import { PHONE, withSaves } from '../../browser/harness/browser.ts';
import { isDrawn } from '../../browser/harness/layout.ts';
import { playerAt } from '../../browser/harness/park.ts';
import { signUp } from '../../browser/support/service.ts';
import { median } from '../report.ts';

const SLOWDOWN = 4;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);

const MENUS = [
  ...[
    '/privacy',
    '/settings',
    '/help',
    '/play',
    '/friends',
    '/more',
    '/map',
    '/endless',
    '/stats',
    '/account',
  ],
  ...['/ranking', '/league', '/clubs', '/race', '/arcade', '/arcade/prism', '/arcade/cat'],
];

/** Home is complete with the park's built picture, its sign and the day's stake. The park starts to move later. */
const HOME_PARTS = ['.park-still[data-painted]', '.park-sign', '.stake'];

/** In the page: notes the first frame in which a menu is up, with every picture that is in sight. */
const WATCH = `(function watch() {
  const isComplete = location.pathname === '/'
    ? ${JSON.stringify(HOME_PARTS)}.every((part) => document.querySelector(part)) && document.fonts.status === 'loaded'
    : document.querySelector('main h1') && (${isDrawn})();
  if (isComplete) window.completeMs = performance.now();
  else requestAnimationFrame(watch);
})()`;

/**
 * For each menu and for home, the median time from opening its address until it is complete. The player is a regular
 * with a pass, whose browser has the files. The menus take turns, so that a busy moment slows all alike.
 */
export async function timeMenus(browser, url): Promise<Map<string, number>> {
  const levels = Object.fromEntries(times(35, (index) => [index + 1, { stars: 3, peak: 2, ms: 60_000 }]));
  const context = await browser.newContext({
    ...PHONE,
    ...withSaves(url, playerAt(35, { levels })),
    deviceScaleFactor: 3,
  });
  const page = await context.newPage();
  await signUp(page, { url }, 'Bench');
  const founded = await page.request.post(`${url}/api/clubs`, {
    data: { name: 'Bench' },
    failOnStatusCode: true,
  });
  const paths = [...MENUS, `/clubs/${(await founded.json()).club.id}`, '/'];
  await page.addInitScript(WATCH);
  const open = async (path: string): Promise<number> => {
    await page.goto('about:blank');
    await page.goto(url + path, { waitUntil: 'commit' });
    return (await page.waitForFunction(() => window.completeMs, null, { polling: 200 })).jsonValue();
  };

  for (const path of paths) await open(path);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const taken = new Map(paths.map((path) => [path, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [path, each] of taken) each.push(await open(path));
  }
  await context.close();
  return new Map(
    [...taken].map(([path, each]) => [path.replace(/^\/clubs\/.+/, '/clubs/:id'), median(each)]),
  );
}
