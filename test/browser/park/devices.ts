// Devices with a clock of their own, for the tests of today's park.
import type { Page } from 'playwright-core';
import { beforeEach } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { stallCause } from '../../../engine/park/status.ts';
import { noonOf } from '../../worker/support.ts';
import { hurryFrames, withSaves } from '../harness/browser.ts';
import { playByButtons, playerAt, waitForPhase } from '../harness/park.ts';
import { useChromium } from '../harness/profiles.ts';
import { findTwoStarRun, sendsUntil } from '../harness/runs.ts';
import { signUp, useService } from '../support/service.ts';

export const { date: DATE, moves: TWO_STARS } = findTwoStarRun('2026-03-10');
export const daily = dailyLevel(DATE);
const STALL = sendsUntil(daily, (state) => stallCause(state) !== undefined);

export function useDevices() {
  const open = useChromium();
  const service = useService();
  beforeEach(() => service.setNow(noonOf(DATE)));

  /** With a `name`, it has the cookie of a new pass. */
  async function device({ clock = noonOf(DATE), progress = {}, name = '', ...options } = {}) {
    const page = await open({ ...withSaves(service.url, playerAt(60, progress)), ...options });
    await page.clock.install({ time: clock });
    await hurryFrames(page.context());
    if (name) await signUp(page, service, name);
    return page;
  }

  const go = (page: Page, path: string) => page.goto(service.url + path);
  return { service, device, go };
}

export async function clear(page: Page, moves = daily.solution) {
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, moves);
  await waitForPhase(page, 'result');
}

export async function stall(page: Page) {
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, STALL);
  await waitForPhase(page, 'stalled');
}
