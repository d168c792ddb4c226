import type { Page } from 'playwright-core';
import type { Gear } from '../../engine/chunkey/gear.ts';
import { against, firstStanding } from '../../engine/chunkey/setup.ts';
import { hold, matchAt, pass, runBefore, stopClock } from '../browser/support/action.ts';
import { forTwo, LAST_ROUND, onRung, rungsWon } from '../browser/support/chunkey.ts';
import { clicks } from './clicks.ts';
import type { Scene } from './scenes.ts';

/** Continues a saved game on a stopped clock, and then plays. */
function continued(
  game: string,
  saves: Record<string, unknown>,
  play: (page: Page) => Promise<unknown>,
): Scene {
  const act = async (page: Page): Promise<void> => {
    await stopClock(page);
    await page.keyboard.press('Enter');
    await play(page);
  };
  return { path: `/arcade/${game}`, saves, stepsTime: true, act };
}

function dodging(afterS: number, forMs: number): Scene {
  return continued(
    'dodge',
    { 'dodge.run': runBefore('near-miss', afterS), 'dodge.best': 4200 },
    async (page) => {
      await page.keyboard.press('Enter');
      await pass(page, forMs);
    },
  );
}

async function rollAndAim(page: Page): Promise<void> {
  await hold(page, 'Space', 380);
  await pass(page, 720);
  await page.keyboard.down('Space');
  await pass(page, 1200);
}

function throwing(then: (page: Page) => Promise<unknown>, scores: [number, number] = [6, 4]): Scene {
  return continued('chunkey', { ...matchAt(scores, 8), 'chunkey.best': { easy: [5, 7] } }, async (page) => {
    await rollAndAim(page);
    await then(page);
  });
}

const thrown = (forMs: number, scores?: [number, number]): Scene =>
  throwing(async (page) => {
    await page.keyboard.up('Space');
    await pass(page, forMs);
  }, scores);

const DODGE_LINK = '/vs/dodge/123456/4210/63/v1';

function onField(number: number, play: (page: Page) => Promise<unknown>, gear?: Gear): Scene {
  const standing = { roundsPlayed: 4, scores: [3, 2], readings: [2.4, 2.5, 2.3, 2.4] } as const;
  return continued(`chunkey/${number}`, onRung(number, standing, gear), play);
}

const beforeRoll = (page: Page) => pass(page, 480);

/** Both players aim at once. */
async function aimTogether(page: Page): Promise<void> {
  await hold(page, 'KeyA', 380);
  await pass(page, 720);
  await page.keyboard.down('KeyL');
  await pass(page, 240);
  await page.keyboard.down('KeyA');
  await pass(page, 960);
}

async function playOut(page: Page): Promise<void> {
  await page.keyboard.press('Enter');
  await pass(page, 5000);
}

const CHALLENGE = '/vs/chunkey/daring/wind/7/5/v1';

const answering = (forMs: number): Scene => ({
  ...continued('dodge', {}, (page) => pass(page, forMs)),
  path: DODGE_LINK,
});

/** Close Call and Chunkey. */
export const ACTION_SCENES: Readonly<Record<string, Scene>> = {
  'dodge-title': { path: '/arcade/dodge' },
  'dodge-waiting': continued('dodge', { 'dodge.run': runBefore('near-miss', 9) }, async () => undefined),
  'dodge-day': dodging(9, 140),
  'dodge-night': dodging(64, 140),
  'dodge-pause': continued('dodge', {}, (page) => page.keyboard.press('Escape')),
  'dodge-continue': continued('dodge', { 'dodge.run': runBefore('near-miss', 9) }, async () => undefined),
  'dodge-result': dodging(40, 6000),
  'dodge-challenge': { path: DODGE_LINK },
  'dodge-chasing': answering(2400),
  'dodge-versus': answering(6000),
  'challenge-refused': { path: DODGE_LINK.slice(0, -4) },
  'dodge-help': { path: '/arcade/dodge/help' },
  'chunkey-title': { path: '/arcade/chunkey' },
  'chunkey-start-over': {
    path: '/arcade/chunkey',
    saves: matchAt([3, 2], 5),
    act: clicks(/Start over|새로 시작/),
  },
  'chunkey-aim': throwing(async () => undefined),
  'chunkey-verdict': thrown(5000),
  'chunkey-result': thrown(9000, [6, 6]),
  'chunkey-tuning': continued('chunkey', {}, (page) => page.keyboard.press('Backquote')),
  'chunkey-ladder-new': { path: '/arcade/chunkey/ladder' },
  'chunkey-ladder': { path: '/arcade/chunkey/ladder', saves: onRung(4, { scores: [3, 2] }) },
  'chunkey-gear': { path: '/arcade/chunkey/ladder', saves: rungsWon(3), act: clicks(/Your gear|내 장비/) },
  'chunkey-rung': { path: '/arcade/chunkey/7', saves: rungsWon(7) },
  'chunkey-mud': onField(7, beforeRoll),
  'chunkey-sand': onField(8, beforeRoll, { stone: 'sandstone', spear: 'cane' }),
  'chunkey-slope': onField(3, beforeRoll),
  'chunkey-clay': onField(6, rollAndAim, { stone: 'quartz', spear: 'hickory' }),
  'chunkey-wind': onField(4, rollAndAim, { stone: 'granite', spear: 'cane' }),
  'chunkey-slope-verdict': onField(3, async (page) => {
    await rollAndAim(page);
    await page.keyboard.up('Space');
    await pass(page, 3600);
  }),
  'chunkey-rung-won': continued('chunkey/1', onRung(1, LAST_ROUND), playOut),
  'chunkey-two': { path: '/arcade/chunkey/two' },
  'chunkey-two-fields': { path: '/arcade/chunkey/two', act: clicks(/^(Field|경기장)/) },
  'chunkey-two-aim': continued(
    'chunkey/two',
    forTwo('mud', { roundsPlayed: 2, scores: [1, 2] }),
    aimTogether,
  ),
  'chunkey-two-result': continued('chunkey/two', forTwo('sand', LAST_ROUND), playOut),
  'chunkey-challenge': { path: CHALLENGE },
  'chunkey-challenge-result': {
    path: CHALLENGE,
    saves: {
      'chunkey.challenges': {
        [CHALLENGE]: { ...firstStanding('stone', against('daring', 'wind')), ...LAST_ROUND },
      },
    },
    stepsTime: true,
    act: (page) => stopClock(page).then(() => playOut(page)),
  },
  'chunkey-help': { path: '/arcade/chunkey/help' },
};
