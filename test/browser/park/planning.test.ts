import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { previewOf } from '../../../engine/park/preview.ts';
import { countGuests } from '../../../engine/park/queue.ts';
import { replay } from '../../../engine/park/replay.ts';
import { isCleared } from '../../../engine/park/state.ts';
import { addDays } from '../../../engine/site/calendar.ts';
import { expectAccessible } from '../harness/axe.ts';
import {
  playByButtons,
  playByPointer,
  playerAt,
  readLevel,
  rideButton,
  waitForPhase,
} from '../harness/park.ts';
import { sendsUntil } from '../harness/runs.ts';
import { centerOf, useFingers } from '../harness/touch.ts';
import { button, expectPicture, link, readSave, splitAt, TODAY, useGame } from './support.ts';

const { visit } = useGame();
const level = readLevel(14);
const stateAfter = (board, moves) => replay(board, moves).value;
const previews = (state) =>
  state.depot.map(({ id }) => ({ id, ...previewOf(state, { type: 'send', ride: id }) }));
const waiter = previews(stateAfter(level, '')).find(
  ({ outcome, takes }) => outcome === 'waits' && takes.length,
);
const signOf = (page) => page.locator('.preview-sign');

async function open(number, options = {}) {
  const page = await visit(`/level/${number}`, { saves: playerAt(60), ...options });
  await page.locator('.queue-button, .queue-panel').waitFor();
  return page;
}

test('a hold is taught once, shows what the ride would do, and sends nothing', async () => {
  const page = await open(14, { hasTouch: true, isMobile: true });
  await page.getByText('Hold a ride to see who would board').waitFor();
  const [touch, at] = [await useFingers(page), await centerOf(rideButton(page, waiter.id))];
  await touch('touchStart', { 1: at });
  expect(await signOf(page).textContent()).toBe(`Waits, ${waiter.seatsShort} short`);
  await expectAccessible(page);
  await touch('touchEnd', { 1: at });
  await signOf(page).waitFor({ state: 'detached' });
  await expectPicture(page, level, '');
  expect(await page.locator('.preview-lesson').count()).toBe(0);
  expect(await readSave(page, 'park.lessons')).toContain('preview');

  await page.touchscreen.tap(at.x, at.y);
  await expectPicture(page, level, waiter.id);
});

test('the mouse and the keys show a preview, and a screen reader is told it', async () => {
  const page = await open(14);
  const moves = sendsUntil(level, (state) => previews(state).some(({ outcome }) => outcome === 'leaves'));
  await playByButtons(page, level, moves);
  const all = previews(stateAfter(level, moves));
  const leaver = all.find(({ outcome }) => outcome === 'leaves');
  const { x, y } = await centerOf(rideButton(page, leaver.id));
  await page.mouse.move(x, y);
  expect(await signOf(page).textContent()).toMatch(/^Leaves/);
  const description = await rideButton(page, leaver.id).getAttribute('aria-describedby');
  expect(await page.locator(`#${description}`).textContent()).toContain(
    `Leaves. Takes ${countGuests(leaver.takes)} guests`,
  );

  await page.keyboard.press('Tab');
  await rideButton(page, all.find(({ refusal }) => refusal?.code === 'blocked').id).focus();
  await expect.poll(() => signOf(page).textContent()).toBe('Blocked');
});

test('with the crane in hand, the preview is of the lift, and keeps a mystery', async () => {
  const page = await open(14);
  await page.keyboard.press('Digit1');
  const { x, y } = await centerOf(
    rideButton(page, stateAfter(level, '').depot.find(({ hidden }) => hidden).id),
  );
  await page.mouse.move(x, y);
  await expect.poll(() => signOf(page).textContent()).toBe('Its colour is a mystery');
});

test('a group that does not fit the plaza is marked at the gate', async () => {
  const board = readLevel(38);
  const page = await open(38);
  await page.getByText(`No room for ${stateAfter(board, '').queue[0].size}`).waitFor();
  await playByButtons(
    page,
    board,
    sendsUntil(board, ({ queue }) => queue[0].size === 1),
  );
  await page.locator('.gate-sign').waitFor({ state: 'detached' });
});

test.each([
  [{ width: 320, height: 568 }, 'opens'],
  [{ width: 844, height: 390 }, 'stays up'],
  [{ width: 1440, height: 900 }, 'stays up'],
])('at %j the whole queue %s clear of the rides, and follows the play', async (viewport, how) => {
  const board = readLevel(58);
  const page = await open(58, { viewport });
  const listed = () =>
    page
      .locator('.queue-panel li')
      .evaluateAll((all) =>
        all.flatMap(({ dataset: { color, guests, group } }) =>
          group === 'true' ? color.repeat(guests) : Array(Number(guests)).fill(color),
        ),
      );
  const queueAfter = (moves) => stateAfter(board, moves).queue.map(({ color, size }) => color.repeat(size));
  if (how === 'opens') await button(page, 'The whole queue').click();
  await expect.poll(listed).toEqual(queueAfter(''));
  await expectAccessible(page);
  const list = page.locator('.queue-panel > div');
  if (how === 'stays up')
    expect(await list.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);

  const [opening] = splitAt(board.solution, 4);
  await playByPointer(page, board, opening);
  await expect.poll(listed).toEqual(queueAfter(opening));
  const panel = await list.boundingBox();
  const { depot, bays } = stateAfter(board, opening);
  const ids = [...depot, ...bays.filter(Boolean)].map(({ id }) => id);
  const boxes = await page.evaluate(
    (all) => all.map((id) => document.querySelector('.play-host').parkView.boxOf(id)),
    ids,
  );
  expect(boxes.filter(({ x, y }) => y < panel.y + panel.height && x < panel.x + panel.width)).toEqual([]);
  if (how === 'stays up') return;

  await page.keyboard.press('Escape');
  expect([await listed(), await page.locator('main').getAttribute('data-phase')]).toEqual([[], 'playing']);
  await page.keyboard.press('KeyQ');
  await expect.poll(listed).toEqual(queueAfter(opening));
});

test('three stars tell of the crown that is left, and the fewest bays win it, on the map too', async () => {
  const page = await open(14);
  await playByButtons(
    page,
    level,
    sendsUntil(level, (state) => isCleared(state) && state.peak === level.target),
  );
  const lesser = page.getByRole('dialog', { name: 'Excellent!' });
  await lesser.getByText(`A crown is left: clear it with ${level.minBays} bays.`).waitFor();
  await button(page, 'Retry').click();
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, level.solution);
  await page
    .getByRole('dialog', { name: 'Perfect!' })
    .getByRole('img', { name: /^Crown/ })
    .waitFor();
  await expectAccessible(page);
  await link(page, 'Map').click();
  await link(page, 'Level 14, 3 of 3 stars, Crown for the fewest bays').waitFor();
  expect(await page.locator('.map-stop .crown').count()).toBe(1);
  const hardest = page.locator('.map-stop [aria-label*="Hardest"]');
  await expect.poll(() => hardest.allTextContents()).toEqual(['10', '20', '30', '40', '50', '60']);
});

test('the calendar crowns the days that were cleared with the fewest bays and no help', async () => {
  const [crowned, wider, helped] = [1, 2, 3].map((days) => addDays(TODAY, -days));
  const scoreOn = (date, stars, spare) => [
    date,
    { stars, peak: dailyLevel(date).minBays + spare, ms: 90_000 },
  ];
  const dailies = Object.fromEntries([scoreOn(helped, 1, 0), scoreOn(wider, 3, 1), scoreOn(crowned, 3, 0)]);
  const page = await visit('/archive', { saves: playerAt(5, { dailies }) });
  await button(page, /May 4, .*Crown/).click();
  await page
    .locator('dialog')
    .getByRole('img', { name: /^Crown/ })
    .waitFor();
  expect(await page.locator('.calendar .crown').count()).toBe(1);
});
