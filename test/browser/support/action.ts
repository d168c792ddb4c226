// Plays Close Call and Chunkey on a stopped clock, so that a test's timing never depends on the machine.
import type { Page } from 'playwright-core';
import { type RunEvent, startRun } from '../../../engine/dodge/state.ts';
import { byBot, play } from '../../engine/dodge/support.ts';
import { withSaves } from '../harness/browser.ts';
import type { ProfileOptions } from '../harness/profiles.ts';

/** A game takes a longer frame than this for a stutter. */
const LONGEST_FRAME_MS = 240;

export async function openGame(
  open: (options: ProfileOptions) => Promise<Page>,
  service: { url: string },
  name: string,
  saves = {},
  options = {},
) {
  const page = await open({ ...withSaves(service.url, saves), ...options });
  await page.clock.install();
  await page.goto(`${service.url}/arcade/${name}`);
  await stopClock(page);
  return page;
}

/** Once the title is up. The page must have been given a clock. */
export async function stopClock(page: Page) {
  await page.locator('.action-canvas[data-painted]').waitFor();
  await page.clock.pauseAt((await page.evaluate<number>('Date.now()')) + 60_000);
}

/** Lets time pass in as few frames as can be. */
export async function pass(page: Page, ms: number) {
  for (let leftMs = ms; leftMs > 0; leftMs -= LONGEST_FRAME_MS) {
    await page.clock.fastForward(Math.min(leftMs, LONGEST_FRAME_MS));
  }
}

export const phaseOf = (page: Page) => page.locator('.action').getAttribute('data-phase');

export async function hold(page: Page, key: string, ms: number) {
  await page.keyboard.down(key);
  await pass(page, ms);
  await page.keyboard.up(key);
}

/** Plugs in a gamepad, and returns how to set its stick and the buttons that are down. */
export async function plugInGamepad(page: Page) {
  const set = (x: number, ...down: number[]) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
    return page.evaluate(`navigator.getGamepads = () => [${JSON.stringify({ axes: [x, 0], buttons })}]; 0`);
  };
  await set(0);
  await page.evaluate('dispatchEvent(new Event("gamepadconnected"))');
  return set;
}

/** A run of the bot's, from a step before the first event of a type after some seconds. */
export function runBefore(type: RunEvent['type'], afterS: number) {
  let { run } = play(startRun('123456', 4200), afterS * 120, byBot);
  for (let next = play(run, 1, byBot); !next.types.includes(type); next = play(run, 1, byBot)) run = next.run;
  return run;
}

/** A save of Chunkey with a match under way against the easy opponent. */
export function matchAt(scores: readonly number[], roundsPlayed: number) {
  const unfinished = { seed: 'stone', level: 'easy', roundsPlayed, scores, isTuned: false };
  return { 'chunkey.match': { level: 'easy', unfinished } };
}
