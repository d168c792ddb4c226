import type { Page } from 'playwright-core';
import { splitMoves } from '../../engine/park/moves.ts';
import { playByButtons, waitForPhase, waitForPicture } from '../browser/harness/park.ts';
import { sendsUntilBaysAreFull } from '../browser/harness/runs.ts';
import { openRace, Racer } from '../support/racer.ts';
import { join } from './account.ts';
import { clicks } from './clicks.ts';
import type { Scene } from './scenes.ts';

const NAMES = [
  '민아',
  'Sam',
  'Christopher',
  '가나다라마바사아자차카타파하가나다라마바',
  'Joon',
  '별사탕',
  'Priya Ramachandran',
  'Leo',
];

type Act = (page: Page, rivals: Racer[], host: Racer) => Promise<unknown>;

const part = (page: Page, name: string) => page.locator(`[data-race="${name}"]`).waitFor();

/** A room that others have joined already. Their sockets close with the page. */
function room(count: number, act: Act): Scene {
  return {
    path: '/race',
    async act(page) {
      const { origin } = new URL(page.url());
      const code = await openRace(origin, 3);
      const host = await Racer.join(origin, code, NAMES[0] ?? '');
      const rivals = [host];
      for (const name of NAMES.slice(1, count)) rivals.push(await Racer.join(origin, code, name));
      page.on('close', () => {
        for (const { socket } of rivals) socket.close();
      });
      await page.goto(`${origin}/race/${code}`);
      await act(page, rivals, host);
    },
  };
}

/** The page hears nothing after the countdown's start, so that it stays for the picture. */
async function holdCountdown(page: Page, host: Racer): Promise<void> {
  await page.evaluate(
    'JSON.parse = ((parse) => (text) => parse(text.includes(\'"puzzle"\') ? "{}" : text))(JSON.parse)',
  );
  host.start();
  await page.locator('[data-light="wait"]').first().waitFor();
}

/** The first rival has nearly finished, the second has stalled, and the rest are strung out behind. */
async function spreadOut(rivals: Racer[], host: Racer): Promise<void> {
  await host.until(({ seats }) => seats.length >= 2);
  host.start();
  await Promise.all(rivals.map((rival) => rival.until(({ round }) => round)));
  const moves = splitMoves(host.level.solution);
  for (const [index, rival] of rivals.entries()) {
    const share = moves.slice(0, Math.max(1, moves.length - 2 - 2 * index)).join(' ');
    rival.play(index === 1 ? sendsUntilBaysAreFull(host.level) : share);
  }
}

function racing(count: number, then?: Act): Scene {
  return room(count, async (page, rivals, host) => {
    await join(page);
    await host.until(({ seats }) => seats.length > count);
    await spreadOut(rivals, host);
    await waitForPhase(page, 'playing');
    await then?.(page, rivals, host);
  });
}

const toPodium: Act = async (page, rivals, host) => {
  await playByButtons(page, host.level, host.level.solution);
  await part(page, 'watching');
  host.play(`restart ${host.level.solution}`);
  for (const rival of rivals.slice(1)) rival.send({ type: 'give-up', round: 1 });
  await part(page, 'podium');
};

export const RACE_SCENES: Readonly<Record<string, Scene>> = {
  race: { path: '/race' },
  'race-alone': {
    path: '/race',
    async act(page) {
      await clicks('[data-primary]')(page);
      await join(page);
      await page.locator('.race-seats').waitFor();
    },
  },
  'race-invited': room(3, (page) => part(page, 'lobby')),
  'race-lobby': room(7, async (page, _, host) => {
    await join(page);
    await host.until(({ seats }) => seats.length === 8);
  }),
  'race-full': room(8, (page) => page.locator('.notice').waitFor()),
  'race-host': room(7, async (page, rivals, host) => {
    await join(page);
    await host.until(({ seats }) => seats.length === 8);
    // The others join again, which leaves the page first in line.
    for (const [at, rival] of rivals.entries()) {
      rival.send({ type: 'leave' });
      rival.send({ type: 'join', name: NAMES[at] ?? '' });
    }
    await page.locator('.race-seats li:first-child[aria-current="true"] ~ li:nth-child(8)').waitFor();
  }),
  'race-latecomer': room(3, async (page, _, host) => {
    await page.getByRole('textbox').fill('Mi');
    await holdCountdown(page, host);
  }),
  'race-countdown': room(3, async (page, _, host) => {
    await join(page);
    await host.until(({ seats }) => seats.length === 4);
    await holdCountdown(page, host);
  }),
  'race-duel': racing(1),
  'race-four': racing(3),
  'race-eight': racing(7, async (page, _, host) => {
    await playByButtons(page, host.level, sendsUntilBaysAreFull(host.level));
    await waitForPicture(page);
  }),
  'race-last-call': racing(2, async (page, _, host) => {
    host.play(`restart ${host.level.solution}`);
    await page.locator('.race-hurry').waitFor();
    await page.locator('[data-ride]').first().hover({ force: true });
  }),
  'race-uncleared': racing(3, async (page, rivals) => {
    for (const rival of rivals) rival.send({ type: 'give-up', round: 1 });
    await clicks('.hud button:first-child', 'dialog .tone-coral:not(.dialog-close)')(page);
    await part(page, 'podium');
  }),
  'race-menu': racing(1, clicks('.hud button:first-child')),
  'race-watching': room(5, async (page, rivals, host) => {
    await spreadOut(rivals, host);
    host.play(`restart ${host.level.solution}`);
    await join(page);
    await page.locator('form').waitFor({ state: 'detached' });
  }),
  'race-podium': racing(4, toPodium),
  'race-replay': racing(1, async (page, rivals, host) => {
    await toPodium(page, rivals, host);
    await clicks(/Replay|다시 보기/)(page);
    await page.locator('.play-host canvas').waitFor();
  }),
};
