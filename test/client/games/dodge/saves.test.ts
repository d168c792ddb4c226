import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { challengeOf } from '../../../../engine/dodge/challenge.ts';
import { startRun } from '../../../../engine/dodge/state.ts';
import { byBot, play } from '../../../engine/dodge/support.ts';
import { fakeBrowser } from '../../fake-browser.ts';

const KEY = 'bustle-park:dodge.run';
const openSaves = (browser) => browser.openTab(() => import('../../../../client/games/dodge/saved-run.ts'));

test('a run that the first release saved plays on from where it stood, and stays fair', async () => {
  const browser = fakeBrowser();
  const released = JSON.parse(readFileSync('test/released/aff633b/local-storage.json', 'utf8'))[KEY];
  browser.items[KEY] = released;
  const saved = (await openSaves(browser)).savedRun.value;
  expect(saved).toMatchObject(JSON.parse(released).data);

  const { run, types } = play(saved, 60 * 120, byBot);
  expect([run.isOver, types.includes('shield-spent'), types.includes('item')]).toEqual([false, false, true]);
  expect(challengeOf(run)).toBeUndefined();
});

test('a challenge that is saved and read again goes on along the same course', async () => {
  const browser = fakeBrowser();
  const { run } = play({ ...startRun('123456', 900), slowSteps: 600 }, 12 * 120, byBot);
  (await openSaves(browser)).challengeRun('/vs/a').update(() => run);
  const { challengeRun, savedRun } = await openSaves(browser);
  expect(play(challengeRun('/vs/a').value, 20 * 120, byBot).run).toEqual(play(run, 20 * 120, byBot).run);
  expect(savedRun.value).toBeUndefined();
});

test('the latest eight challenges are kept', async () => {
  const { challengeRun } = await openSaves(fakeBrowser());
  const slots = Array.from({ length: 9 }, (_, index) => challengeRun(`/vs/${index}`));
  for (const slot of slots) slot.update(() => startRun('123456'));
  expect(slots.map(({ value }) => value !== undefined)).toEqual([false, ...Array(8).fill(true)]);
});
