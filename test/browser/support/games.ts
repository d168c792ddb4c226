// How the lifecycle tests play each game: `advance` plays a little, and `progressOf` says how far a paused run has come.
import { expect } from 'vitest';
import { SHIPPED } from '../../engine/cat/support.ts';
import { blockAt, quietRun } from '../../engine/dodge/support.ts';
import { readLevel as readPrismLevel } from '../../engine/prism/support.ts';
import { playByButtons, playerAt, readLevel } from '../harness/park.ts';
import { matchAt } from './action.ts';
import { readSave } from './service.ts';

const starsUpTo = (last) => Object.fromEntries(Array.from({ length: last }, (_, index) => [index + 1, 3]));
const cell = (page, at) => page.locator(`[data-cell="${at}"]`);
const numberIn = async (locator, pattern) =>
  Number(pattern.exec(await locator.textContent())[1].replace(',', ''));

const park = readLevel(3);
const ridesSent = async (page) => park.rides.length - (await page.locator('[data-ride]').count());

const prismTaps = readPrismLevel(239).solution.split(' ');
const tapsMade = (page) => numberIn(page.locator('.prism-count p').first(), /(\d+)$/);

const rescue = Object.entries(SHIPPED[34].room.solution);
const itemsPlaced = (page) => page.locator('[data-placed="true"]').count();

async function place(page, [id, at]) {
  await page.locator(`[data-item="${id}"]`).click();
  await cell(page, at).click();
}

/** Plays in real time until a number in the save has grown. */
async function playUntilMore(page, read) {
  const before = await read();
  if ((await page.locator('main').getAttribute('data-phase')) === 'waiting') await page.mouse.click(100, 500);
  await expect.poll(read, { timeout: 60_000 }).toBeGreaterThan(before);
}

function emptyRun(change) {
  const run = quietRun(change);
  return { 'dodge.run': { ...run, spawner: { ...run.spawner, waitPx: 1e9 } } };
}

export const GAMES = {
  park: {
    path: '/level/3',
    saves: playerAt(5),
    advance: async (page) => playByButtons(page, park, park.solution.split(' ')[await ridesSent(page)]),
    progressOf: ridesSent,
    finish: (page) => playByButtons(page, park, park.solution),
  },
  prism: {
    path: '/arcade/prism/239',
    saves: { 'prism.stars': starsUpTo(238) },
    advance: async (page) => cell(page, prismTaps[await tapsMade(page)]).click(),
    progressOf: tapsMade,
    async finish(page) {
      for (const at of prismTaps) await cell(page, at).click();
    },
  },
  cat: {
    path: '/arcade/cat/35',
    saves: { 'cat.stars': starsUpTo(34) },
    advance: async (page) => place(page, rescue[await itemsPlaced(page)]),
    progressOf: itemsPlaced,
    async finish(page) {
      for (const item of rescue) await place(page, item);
      await page.keyboard.press('KeyC');
    },
  },
  dodge: {
    path: '/arcade/dodge',
    saves: emptyRun({ steps: 120_000 }),
    savesNearEnd: emptyRun({ steps: 1200, blocks: [blockAt(250, 100)] }),
    advance: (page) =>
      playUntilMore(page, async () => Math.floor((await readSave(page, 'dodge.run')).steps / 600)),
    progressOf: (page) => numberIn(page.getByRole('dialog'), /Score · ([\d,]+)/),
    finish: (page) => page.mouse.click(100, 500),
  },
  chunkey: {
    path: '/arcade/chunkey',
    // Nobody throws, so the computer wins each round that it rolls, and then the game waits for the player's roll.
    saves: matchAt([0, 0], 1),
    savesNearEnd: matchAt([4, 6], 9),
    async advance(page) {
      const played = async () => (await readSave(page, 'chunkey.match')).unfinished.roundsPlayed;
      if ((await played()) % 2 === 0) await page.mouse.click(200, 600, { delay: 100 });
      await playUntilMore(page, played);
    },
    progressOf: (page) => numberIn(page.getByRole('dialog'), / : (\d+)/),
    finish() {},
  },
};
