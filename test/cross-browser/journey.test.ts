import { Key } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { isOnPixi, readLevel } from '../browser/harness/park.ts';
import { matchAt } from '../browser/support/action.ts';
import { readLevel as readPrismLevel } from '../engine/prism/support.ts';
import { launch, type OpenBrowser, OTHER_ENGINES } from './browsers.ts';
import { Player, phase, retry } from './player.ts';
import { type Site, startSite } from './site.ts';

const TODAY = '2026-05-05';
/** The first level that takes a slide. */
const RAILS = 6;

// The steps are one player's, in order, in one profile.
describe.each(OTHER_ENGINES)('in %s', (engine) => {
  let site: Site;
  let browser: OpenBrowser;
  let player: Player;

  beforeAll(async () => {
    site = await startSite(`${TODAY}T03:00:00Z`);
    browser = await launch(engine);
    player = new Player(browser.driver, site.url);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  afterEach(async ({ task }) => {
    const name = `${engine}.${task.name.split(/\W+/, 5).join('-')}`.toLowerCase();
    if (!task.each) await player.photograph(name);
    const errors = await player.takeErrors();
    expect(errors, `errors in the page: ${errors.join('; ')}`).toEqual([]);
  });

  test('a newcomer is one tap from level 1, and clears it', async () => {
    await player.open('/');
    await player.tapFor('main [data-primary]', 'main[data-phase]');
    await player.clear(readLevel(1));
    await player.tapFor('dialog [data-primary]', 'main[data-phase]:not([data-phase="result"])');
    await player.sees('Level 2');
    // The game carries on without WebGL, which would leave it untested.
    await player.until(`return (${isOnPixi})()`, (answer) =>
      expect(answer, 'the board is drawn with WebGL').toBe(true),
    );
    // Full motion has been seen to work, and drawing it in software would take most of the journey's time.
    await player.setSaves({ settings: { language: 'auto', motion: 'reduced', music: 0, effects: 0.8 } });
  });

  test('a challenge link opens a locked level, whose rail ride is dragged, and judges the run', async () => {
    const level = readLevel(RAILS);
    expect(level.solution).toMatch(/[+-]\d/);
    await player.open(`/c/${RAILS}/3000/${level.target}/3`);
    await player.clear(level);
    await player.sees('50:00');
    await player.find('table tbody td:last-child[data-wins="false"]');
  });

  test('today’s park is ranked after sign-up, and the player stays signed in', async () => {
    await player.open('/daily');
    await player.clear(dailyLevel(TODAY));
    await player.sees('Join the ranking!');
    await player.tapFor('button.place-world', 'dialog form');
    await player.type('dialog form input', 'Ara');
    await player.tapFor('dialog form [type="submit"]', 'a.place-world');
    await player.sees(/Out of 1\s*#1/);
    await player.open('/account');
    await player.sees('Ara');
    await player.sees('Progress is saved to this pass');
  });

  test('the pages that were left have sent their counts', async () => {
    const counts = async () =>
      JSON.parse((await site.sql('select counts from daily_counts')).results[0].counts);
    await expect.poll(counts).toMatchObject({
      players: 1,
      [`engine:${/firefox/i.test(engine) ? 'gecko' : 'webkit'}`]: 1,
      'board:1:cleared': 1,
      'link:new:signed-up': 1,
      'park:first-try': 1,
    });
  });

  test('with the server gone, the game opens and level 2 is cleared', async () => {
    await player.until('return navigator.serviceWorker.controller?.state', (state) =>
      expect(state).toBe('activated'),
    );
    // Loading a page under the service worker stores the script that watches for errors, too.
    await player.open('/');
    await site.stop();
    try {
      await expect(fetch(site.url)).rejects.toThrow();
      await player.open('/level/2');
      await player.clear(readLevel(2));
    } finally {
      await site.resume();
    }
    // Home's picture may have been on its way. One that cannot be fetched only leaves its place empty.
    expect(
      (await player.takeErrors()).filter((error) => !/^Failed to load \S+\/picture-/.test(error)),
    ).toEqual([]);
  });

  test('Prism: the first level is solved', async () => {
    await player.open('/arcade/prism/1');
    for (const cell of readPrismLevel(1).solution.split(' ')) {
      await player.tapFor(`[data-cell="${cell}"]`, '[data-solved="true"]');
    }
    await player.find('dialog [aria-label="3 of 3 stars"]');
  });

  test('Cat Rescue: the first cat gets out', async () => {
    await player.open('/arcade/cat/1');
    await player.tapFor('[data-cell="1,4"]', '[data-item="box-1"][data-placed="true"]');
    await player.tap('.cat-call');
    await player.find(`${phase('rescued')} dialog [aria-label="3 of 3 stars"]`);
  });

  test('Close Call: a run is played to its end', async () => {
    await player.open('/arcade/dodge');
    await player.tapFor('main [data-primary]', 'main[data-phase]:not([data-phase="title"])');
    await player.drag('[role="application"]', 0.05, 0);
    await player.find(phase('result'));
    await player.sees('Bonk!');
  });

  test('Chunkey: a match is played out from 6 : 6', async () => {
    await player.setSaves(matchAt([6, 6], 8));
    await player.open('/arcade/chunkey');
    await player.tapFor('main [data-primary]', phase('playing'));
    await retry(async () => {
      if (await player.has('[data-task="roll"], [data-task="throw"]')) await player.hold(Key.SPACE, 400);
      expect(await player.has(phase('result'))).toBe(true);
    }, 150_000);
    await player.sees(/[78] : 6|6 : [78]/);
  });

  const added = (tag: string) => `document.head.appendChild(document.createElement("${tag}"))`;
  test.each([
    ['a throw', `${added('script')}.src = "/assets/throw.js"`, /on purpose/],
    ['a throw in a worker', 'new Worker("/assets/throw.js")', /^Worker .*on purpose/],
    ['a rejection', 'document.createElement("img").decode()', /EncodingError/],
    ['a console error', 'console.error("logged")', /logged/],
    ['a missing script', `${added('script')}.src = "/assets/none.js"`, /Failed to load/],
    ['a refused style', `${added('style')}.append("a {}")`, /Refused by style-src/],
  ])('%s would fail the journey', async (_, script, error) => {
    await player.driver.executeScript(`${script}; return null`);
    const errors: string[] = [];
    await expect
      .poll(async () => {
        errors.push(...(await player.takeErrors()));
        return errors;
      })
      .toContainEqual(expect.stringMatching(error));
  });
});

test('a step in a browser that has gone says so, instead of waiting', async () => {
  const { driver, close } = await launch('WebKit');
  onTestFinished(close);
  await driver.close();
  await expect(new Player(driver, 'about:blank').find('main')).rejects.toThrow('crashed or was closed');
});
