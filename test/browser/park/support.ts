import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import type { Puzzle } from '../../../engine/park/level.ts';
import { replay } from '../../../engine/park/replay.ts';
import { lockCount } from '../../../engine/park/state.ts';
import { summarize } from '../../../engine/park/summary.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { hurryFrames, setDate, withSaves } from '../harness/browser.ts';
import { waitForPhase, waitForPicture } from '../harness/park.ts';
import { type ChromiumOptions, type ProfileOptions, useChromium } from '../harness/profiles.ts';

export const TODAY = '2026-05-05';
/** Noon in Korea. */
export const NOW = `${TODAY}T03:00:00Z`;

interface VisitOptions extends ProfileOptions {
  readonly saves?: Record<string, unknown>;
  readonly initScript?: string;
}

/** The real Worker and a Chromium for a test file. `visit` opens a path in a new profile, on the server's date. */
export function useGame(chromium: ChromiumOptions = {}) {
  const open = useChromium(chromium);
  const server = {} as TestServer;
  beforeAll(async () => {
    Object.assign(server, await startServer({ now: NOW }));
  });
  afterAll(() => server.close());

  async function visit(path: string, { saves = {}, initScript, ...options }: VisitOptions = {}) {
    const page = await open({ ...withSaves(server.url, saves), ...options });
    await setDate(page.context(), NOW);
    if (options.reducedMotion !== 'no-preference') await hurryFrames(page.context());
    if (initScript) await page.context().addInitScript(initScript);
    await page.goto(new URL(path, server.url).href);
    return page;
  }
  return { server, visit };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const pathOf = (page: Page) => page.url().replace(new URL(page.url()).origin, '');

export async function readSave(page: Page, key: string) {
  return JSON.parse(await page.evaluate((name) => localStorage.getItem(`bustle-park:${name}`) ?? '{}', key))
    .data;
}

export async function expectStars(page: Page, stars: number) {
  await waitForPhase(page, 'result');
  expect(await page.locator('.star-crest').getAttribute('aria-label')).toBe(`${stars} of 3 stars`);
}

/** Only once all that follows a board has arrived. A part that is cut off reloads the page when the connection returns. */
export async function goOffline(page: Page) {
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  for (const file of [/board-aids.*js$/, /board-aids.*css$/])
    await expect.poll(fetched).toContainEqual(expect.stringMatching(file));
  await page.context().setOffline(true);
}

export async function resume(page: Page) {
  await button(page, 'Tap to continue').click();
  await waitForPhase(page, 'playing');
}

/** Once playback has caught up, the actors on screen must show the position that the engine reaches. */
export async function expectPicture(page: Page, puzzle: Puzzle, moves: string) {
  const replayed = replay(puzzle, moves);
  if (!replayed.ok) throw new Error(`"${moves}" cannot be played`);
  const state = replayed.value;
  const { bays, plaza, queue } = summarize(state, puzzle.target);
  const depot = state.depot.map((ride) => {
    const lock = lockCount(ride, state);
    return `${ride.id}:${ride.hidden ? '?' : ride.color}@${ride.at}${lock > 0 ? ` locked ${lock}` : ''}`;
  });
  await waitForPicture(page);
  const picture = await page.evaluate('document.querySelector(".play-host").parkView.picture()');
  expect(picture).toEqual({ depot: depot.sort(), bays, plaza, queue });
}

/** The first `count` moves of a list, and the rest. */
export function splitAt(moves: string, count: number) {
  const words = moves.split(' ');
  return [words.slice(0, count).join(' '), words.slice(count).join(' ')] as const;
}

/** The seconds on the play screen's clock. */
export async function clockOf(page: Page) {
  const [minutes, seconds] = (await page.locator('[role="timer"]').textContent()).split(':').map(Number);
  return minutes * 60 + seconds;
}
