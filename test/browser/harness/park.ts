// Plays the park in a page as a player would. It needs no test runner, so the screenshots and benchmarks use it too.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { present } from '../../../engine/core/result.ts';
import { footprint, isHorizontal } from '../../../engine/park/geometry.ts';
import type { Board, Level } from '../../../engine/park/level.ts';
import { type Move, parseMove, splitMoves } from '../../../engine/park/moves.ts';
import { NO_PROGRESS, type Progress } from '../../../engine/park/progress.ts';

export function readLevel(number: number): Level {
  const file = new URL(`../../../levels/park/${String(number).padStart(3, '0')}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Saves, for `withSaves`, of a player who has cleared this many levels and so has seen their cards. */
export function playerAt(cleared: number, more: Partial<Progress> = {}) {
  return { 'park.progress': { ...NO_PROGRESS, cleared, ...more } };
}

export function movesOf(moves: string): Move[] {
  return splitMoves(moves).map((word) => {
    const move = parseMove(word);
    if (!move.ok) throw new Error(`"${word}" is not a move`);
    return move.value;
  });
}

type Phase = 'lessons' | 'playing' | 'paused' | 'stalled' | 'clearing' | 'result';

export async function waitForPhase(page: Page, phase: Phase): Promise<void> {
  await page.locator(`main[data-phase="${phase}"]`).waitFor();
  if (phase === 'playing') await page.locator('[data-ride]').first().waitFor({ state: 'attached' });
  else if (phase !== 'clearing') await page.locator('dialog[open]').waitFor();
}

/** Resolves when the picture has caught up with the last move. */
export async function waitForPicture(page: Page): Promise<void> {
  await page.evaluate('document.querySelector(".play-host").parkView.settled()');
}

export const rideButton = (page: Page, ride: string) => page.locator(`[data-ride="${ride}"]`);

export async function tapRide(page: Page, ride: string): Promise<void> {
  const { x, y, width, height } = present(await rideButton(page, ride).boundingBox(), `ride ${ride}`);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Taps and drags on the canvas with real pointer events, without waiting for the animation. */
export async function playByPointer(page: Page, board: Board, moves: string): Promise<void> {
  for (const move of movesOf(moves)) {
    if (move.type === 'send') await tapRide(page, move.ride);
    else if (move.type === 'slide') await dragRide(page, board, move.ride, move.distance);
    else throw new Error('Boosters are used through their buttons');
  }
}

async function dragRide(page: Page, board: Board, id: string, distance: number): Promise<void> {
  const ride = present(board.rides.find((each) => each.id === id));
  const { x, y, width, height } = present(await rideButton(page, id).boundingBox(), `ride ${id}`);
  const { cols, rows } = footprint(ride);
  const [dx, dy] = isHorizontal(ride.dir) ? [(distance * width) / cols, 0] : [0, (distance * height) / rows];
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
  await page.mouse.up();
}

/** Presses the rides' buttons as a screen reader does, all within one frame. */
export async function playByButtons(page: Page, board: Board, moves: string): Promise<void> {
  const selectors = movesOf(moves).flatMap((move) => {
    if (move.type === 'send') return `[data-ride="${move.ride}"]`;
    if (move.type !== 'slide') throw new Error('Boosters are used through their buttons');
    return Array(Math.abs(move.distance)).fill(`[data-slide="${move.ride}-${slideHeading(board, move)}"]`);
  });
  await page.evaluate(`${JSON.stringify(selectors)}.forEach((each) => document.querySelector(each).click())`);
}

export function slideHeading(board: Board, { ride, distance }: Extract<Move, { type: 'slide' }>) {
  const { dir } = present(board.rides.find(({ id }) => id === ride));
  if (isHorizontal(dir)) return distance > 0 ? 'right' : 'left';
  return distance > 0 ? 'down' : 'up';
}

/** Turns past any cards before a board, in either language. */
export async function skipLessons(page: Page): Promise<void> {
  const ready = 'main:is([data-phase="playing"], [data-phase="lessons"]:has(dialog))';
  for (;;) {
    const phase = await page.locator(ready).getAttribute('data-phase');
    if (phase === 'playing') return waitForPhase(page, 'playing');
    await page.locator('dialog [data-primary]').click();
  }
}

/** Runs in the page: whether the board is drawn with WebGL. */
export function isOnPixi(): boolean {
  return Boolean(document.querySelector<HTMLCanvasElement>('.play-host canvas')?.getContext('webgl2'));
}

/** A page's first board is on a 2D canvas until PixiJS has taken over. */
export async function waitForPixi(page: Page): Promise<void> {
  await page.waitForFunction(isOnPixi);
}
