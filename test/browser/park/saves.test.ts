import { expect, test } from 'vitest';
import { playByButtons, playerAt, readLevel, waitForPhase } from '../harness/park.ts';
import { mainButton } from '../harness/ways.ts';
import {
  button,
  clockOf,
  expectPicture,
  expectStars,
  link,
  readSave,
  resume,
  splitAt,
  useGame,
} from './support.ts';

const { visit, server } = useGame();
const first = readLevel(1);

test('a run survives a reload with its clock, and so does its result', async () => {
  const level = readLevel(6);
  const [opening, rest] = splitAt(level.solution, 3);
  const page = await visit('/level/6', { saves: playerAt(9) });
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, opening);
  await expect.poll(() => clockOf(page)).toBeGreaterThanOrEqual(2);
  const seconds = await clockOf(page);

  await page.reload();
  await waitForPhase(page, 'paused');
  expect(await clockOf(page)).toBeGreaterThanOrEqual(seconds);
  await button(page, 'Leave').click();
  await button(page, 'Back').click();
  await link(page, /Continue.*Level 6/).click();
  await resume(page);
  await expectPicture(page, level, opening);

  // The result is recorded at the move, before any of it has been shown.
  await playByButtons(page, level, rest);
  await page.reload();
  await expectStars(page, 3);
  expect((await readSave(page, 'park.progress')).levels[6].ms).toBeGreaterThanOrEqual(seconds * 1000);
});

test('a damaged save is set aside and play goes on', async () => {
  const damaged = '{"version":1,"data":{"levels":{"1":{"sta';
  const localStorage = ['park.progress', 'park.runs', 'settings'].map((key) => ({
    name: `bustle-park:${key}`,
    value: damaged,
  }));
  const page = await visit('/', {
    storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
  });
  await page.getByText(/set aside, not erased/).waitFor();
  await mainButton(page).click();
  await waitForPhase(page, 'playing');
  await playByButtons(page, first, first.solution);
  await expectStars(page, 3);
  expect((await readSave(page, 'park.progress')).cleared).toBe(1);
  expect(await page.evaluate('localStorage["bustle-park:park.progress.damaged-1"]')).toBe(damaged);
});

test('with storage blocked the game says so, and keeps progress in memory', async () => {
  const initScript = `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`;
  const page = await visit('/', { initScript });
  await page.getByText(/not letting the game save/).waitFor();
  await mainButton(page).click();
  await waitForPhase(page, 'playing');
  await playByButtons(page, first, first.solution);
  await link(page, 'Map').click();
  await link(page, 'Level 1, 3 of 3 stars').waitFor();
  await link(page, /^Level 2$/).waitFor();
});

test("two tabs keep each other's progress", async () => {
  const one = await visit('/level/1', { saves: playerAt(3) });
  const two = await one.context().newPage();
  await two.goto(`${server.url}/level/2`);
  for (const [page, number] of [
    [two, 2],
    [one, 1],
  ] as const) {
    await waitForPhase(page, 'playing');
    await playByButtons(page, readLevel(number), readLevel(number).solution);
    await expectStars(page, 3);
  }
  await link(two, 'Map').click();
  await two.getByRole('img', { name: '6 of 180 stars' }).waitFor();
  expect(Object.keys((await readSave(one, 'park.progress')).levels)).toEqual(['1', '2']);
});

test('a run opened in a second tab moves there, and can be taken back', async () => {
  const [[oneMove], [twoMoves], [threeMoves]] = [1, 2, 3].map((count) => splitAt(first.solution, count));
  const one = await visit('/level/1');
  await waitForPhase(one, 'playing');
  await playByButtons(one, first, oneMove);

  const two = await one.context().newPage();
  await two.goto(one.url());
  await resume(two);
  await waitForPhase(one, 'paused');
  await playByButtons(two, first, splitAt(twoMoves, 1)[1]);
  await expect.poll(async () => (await readSave(one, 'park.runs'))['level:1'].moves).toBe(twoMoves);

  await resume(one);
  await waitForPhase(two, 'paused');
  await playByButtons(one, first, splitAt(threeMoves, 2)[1]);
  await expectPicture(one, first, threeMoves);
});
