import { afterEach, expect, test, vi } from 'vitest';
import { addDays } from '../../../engine/site/calendar.ts';
import { noonOf, TODAY } from '../../worker/support.ts';
import { fakeBrowser } from '../fake-browser.ts';

const ORIGIN = 'https://park.test';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A device that records its batches. Each `visit` is a new page. */
function openDevice(browserSettings = {}) {
  const browser = fakeBrowser();
  const batches = [];
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.stubGlobal('navigator', { ...navigator, onLine: true, ...browserSettings });
  vi.stubGlobal('fetch', async (_, { body }) => batches.push(JSON.parse(body)));

  async function visit(pathname = '/', date = TODAY) {
    const listeners = {};
    const listen = (type, listener) => Object.assign(listeners, { [type]: listener });
    vi.setSystemTime(noonOf(date));
    vi.stubGlobal('addEventListener', listen);
    vi.stubGlobal('document', { hidden: true, addEventListener: listen });
    vi.stubGlobal('location', { origin: ORIGIN, protocol: 'https:', pathname });
    vi.resetModules();
    const counts = await import('../../../client/online/counts/counts.ts');
    counts.startCounting();
    return {
      ...counts,
      ...(await import('../../../client/online/counts/consent.ts')),
      hide: () => [listeners.visibilitychange(), listeners.pagehide()],
      fail: (stack) =>
        listeners.error({ error: Object.assign(new TypeError('no pass for Mina'), { stack }) }),
    };
  }
  return { browser, batches, visit };
}

test('a device is a newcomer once, a player once a day, and returns on days 1, 7 and 30', async () => {
  const { batches, visit } = openDevice();
  for (const day of [0, 0, 1, 2, 7, 7, 30]) (await visit('/', addDays(TODAY, day))).hide();
  expect(batches.flatMap(({ days }) => Object.values(days))).toEqual([
    { players: 1, newcomers: 1 },
    { players: 1, 'return:1': 1 },
    { players: 1 },
    { players: 1, 'return:7': 1 },
    { players: 1, 'return:30': 1 },
  ]);
});

test('a device that played before counting began is no newcomer', async () => {
  const { browser, batches, visit } = openDevice();
  browser.items['bustle-park:park.runs'] = '{}';
  (await visit('/c/8/45/2/3')).hide();
  expect(batches[0].days[TODAY]).toEqual({ players: 1, 'link:known:opened': 1 });
});

test('a page sends once, and again only for a milestone; the rest goes with the next visit', async () => {
  const { batches, visit } = openDevice();
  const page = await visit('/c/8/45/2/3');
  page.hide();
  page.countStep('cleared');
  page.countStep('cleared');
  page.hide();
  page.count('board:1:started');
  page.hide();
  (await visit('/c/8/45/2/3')).hide();
  expect(batches.map(({ days }) => days[TODAY])).toEqual([
    { players: 1, newcomers: 1, 'link:new:opened': 1 },
    { 'link:new:cleared': 1 },
    { 'board:1:started': 1 },
  ]);
});

test('counts wait while the device is offline, under their own date and for a week at most', async () => {
  const { batches, visit } = openDevice({ onLine: false });
  for (const day of [0, 9]) (await visit('/', addDays(TODAY, day))).hide();
  navigator.onLine = true;
  (await visit('/', addDays(TODAY, 10))).hide();
  expect(batches.map(({ days }) => Object.keys(days))).toEqual([[addDays(TODAY, 9), addDays(TODAY, 10)]]);
});

test("an error is sent once, as its type and its frames in the game's own scripts", async () => {
  const { batches, visit } = openDevice();
  const page = await visit();
  const chrome = `TypeError: no pass for Mina\n    at x (${ORIGIN}/assets/a-1.js:1:20)\n    at ${ORIGIN}/club/SECRET:3:4`;
  page.fail(chrome);
  page.fail(chrome);
  page.fail(`x@${ORIGIN}/assets/b-2.js:2:30\ny@https://other.test/assets/c.js:1:1`);
  page.fail('x@moz-extension://1234/assets/d.js:1:1');
  page.hide();
  expect(batches.flatMap(({ errors }) => errors)).toEqual([
    { release: 'unknown', type: 'TypeError', stack: ['a-1.js:1:20'] },
    { release: 'unknown', type: 'TypeError', stack: ['b-2.js:2:30'] },
  ]);
});

test('under Global Privacy Control nothing is sent or stored', async () => {
  const { browser, batches, visit } = openDevice({ globalPrivacyControl: true });
  const page = await visit('/c/8/45/2/3');
  page.countMove();
  page.hide();
  expect([batches, Object.keys(browser.items)]).toEqual([[], []]);
});

test('turning the setting off also drops what was waiting', async () => {
  const { browser, batches, visit } = openDevice();
  const page = await visit();
  page.count('board:1:started');
  page.allowsCounting.update(() => false);
  page.hide();
  (await visit()).hide();
  expect(batches).toEqual([]);
  expect(JSON.parse(browser.items['bustle-park:counts']).data).toEqual({ days: {}, steps: [] });
});

test.each([
  [0.09, 2],
  [0.11, 0],
])('with one in ten counted, a device that drew %f sends on %i of two days', async (lot, sent) => {
  vi.spyOn(Math, 'random')
    .mockReturnValueOnce(lot)
    .mockReturnValue(0.2 - lot);
  const { batches, visit } = openDevice();
  const page = await visit();
  page.noteSampling(10);
  page.hide();
  (await visit('/', addDays(TODAY, 1))).hide();
  expect(batches.map(({ oneIn }) => oneIn)).toEqual(Array(sent).fill(10));
});
