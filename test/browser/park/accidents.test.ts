// Nothing is spent or lost by a slip.
import { expect, test } from 'vitest';
import { expectAccessible } from '../harness/axe.ts';
import {
  playByButtons,
  playerAt,
  readLevel,
  tapRide,
  waitForPhase,
  waitForPicture,
} from '../harness/park.ts';
import { button, clockOf, expectPicture, link, readSave, resume, splitAt, useGame } from './support.ts';

const { visit, server } = useGame();

async function play(number, moves, options = {}) {
  const page = await visit(`/level/${number}`, { saves: playerAt(60), ...options });
  await waitForPhase(page, 'playing');
  await playByButtons(page, readLevel(number), moves);
  return page;
}

const spentOf = async (page) => (await readSave(page, 'park.progress')).spent;
const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name });

test('paint that would leave the park stalled is refused, and not spent', async () => {
  const page = await play(8, 'j c g i k h a b');
  await inDialog(page, /^Paint/).click();
  await waitForPicture(page);
  await tapRide(page, 'c');
  await page.getByText('nothing was spent').waitFor();
  expect(await spentOf(page)).toEqual({});
});

test('the stall dialog takes no tap or key until the player has stopped', async () => {
  const page = await play(18, 'a i k c', { hasTouch: true });
  await waitForPicture(page);
  // The page's timers stand still, so the taps count as quick however slow the machine is.
  await page.evaluate(`{
    const wait = setTimeout, held = new Map();
    window.setTimeout = (run, ms) => (ms === 700 ? (held.set(-1 - held.size, run), -held.size) : wait(run, ms));
    window.rest = () => [...held.values()].at(-1)();
  }`);
  await playByButtons(page, readLevel(18), 'h');
  await waitForPhase(page, 'stalled');
  await page.evaluate(
    'Promise.all(document.querySelector(".dialog-box").getAnimations().map((each) => each.finished))',
  );
  const { x, y, width, height } = await inDialog(page, /^Extra bay/).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(5, 300);
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator('main').getAttribute('data-phase')).toBe('stalled');
  expect(await spentOf(page)).toEqual({});

  await page.evaluate('rest()');
  await inDialog(page, /^Extra bay/).click();
  await expectPicture(page, readLevel(18), 'a i k c h bay');
});

test('R asks before it wipes a run, and a second press of Enter keeps it', async () => {
  const level = readLevel(6);
  const [opening] = splitAt(level.solution, 2);
  const page = await play(6, opening);
  await page.keyboard.press('KeyR');
  await page.getByText('The game under way will be lost').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expectPicture(page, level, opening);
  await page.keyboard.press('KeyR');
  await button(page, 'Start over').click();
  await expectPicture(page, level, '');
});

test('Tab goes round the controls, and does not pause', async () => {
  const page = await play(1, '');
  await button(page, 'The whole queue').waitFor();
  const count = await page.locator('main button:not([tabindex="-1"])').count();
  const focused = () => page.evaluate('document.activeElement.ariaLabel');
  await page.keyboard.press('Tab');
  for (const key of ['Tab', 'Shift+Tab']) {
    const first = await focused();
    for (let press = 0; press < count; press++) await page.keyboard.press(key);
    expect(await focused()).toBe(first);
  }
  expect(await page.locator('main').getAttribute('data-phase')).toBe('playing');
});

test('the clock outlasts Settings before the first move, and starts afresh on a new visit', async () => {
  const page = await visit('/map', { saves: playerAt(60) });
  await page.clock.install();
  await page.reload();
  await link(page, /^Level 6$/).click();
  await waitForPhase(page, 'playing');
  await page.clock.fastForward('10:00');
  await button(page, 'Pause').click();
  await link(page, 'Settings').click();
  await button(page, 'Back').click();
  await resume(page);
  expect(await clockOf(page)).toBeGreaterThanOrEqual(600);

  await button(page, 'Pause').click();
  await button(page, 'Leave').click();
  await link(page, /^Level 6$/).click();
  await waitForPhase(page, 'playing');
  expect(await clockOf(page)).toBeLessThan(600);
});

test('a replay that was left does not take over Continue', async () => {
  const levels = { 2: { stars: 2, peak: 3, ms: 9000 } };
  const page = await play(2, splitAt(readLevel(2).solution, 1)[0], { saves: playerAt(7, { levels }) });
  await page.goto(server.url);
  await link(page, /Continue.*Level 8/).waitFor();
});

test('a tap outside the first of two cards shows the second, and closing it keeps the second for later', async () => {
  const page = await visit('/level/11', { saves: playerAt(10) });
  await button(page, 'Next 1/2').waitFor();
  await page.mouse.click(5, 5);
  await button(page, 'Got it!').waitFor();
  expect(await readSave(page, 'park.lessons')).toBeUndefined();

  await page.reload();
  await button(page, 'Close').click();
  await waitForPhase(page, 'playing');
  expect(await readSave(page, 'park.lessons')).toEqual(['wide']);
});

test('practice outlasts a reload, Back finds the review where it was, and a clear leads to a new run', async () => {
  const level = readLevel(18);
  const page = await play(18, 'a i k c h');
  await button(page, 'Review').click();
  await page.locator('.coach-words[data-lost]').waitFor();
  await page.getByRole('slider').fill('4');
  await button(page, 'Practise from here').click();
  await page.reload();
  await page.locator('[data-coach="practice"]').waitFor();
  await page.evaluate('history.back()');
  await expect.poll(() => page.getByRole('slider').inputValue()).toBe('4');

  await page.getByRole('slider').fill('0');
  await button(page, 'Practise from here').click();
  await page.locator('[data-ride]').first().waitFor({ state: 'attached' });
  await playByButtons(page, level, level.solution);
  await button(page, 'Retry').click();
  await waitForPhase(page, 'playing');
  await expectPicture(page, level, '');
});

test('a coach that did not download says so and tries again, and its advice stays while it is followed', async () => {
  const page = await play(32, 'k l a f b i e h c', { allowErrors: [/Failed to load|Failed to fetch/] });
  await page.context().route('**/coach.worker*', (route) => route.abort());
  await button(page, 'Review').click();
  await page.getByText('The coach could not be loaded').waitFor();
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await page.locator('.scrubber-mark').last().dispatchEvent('click');
  const advice = page.getByText(/Slide the .*, then slide the .*, then send the/);
  await advice.waitFor();

  await button(page, 'Practise from here').click();
  await page.locator('[data-ride]').first().waitFor({ state: 'attached' });
  await playByButtons(page, readLevel(32), 'c-3');
  await page.locator('[data-coach="practice"]').locator(advice).waitFor();
});

test('tapping the closed bay only ever asks, and holding Enter on a booster does not answer', async () => {
  const page = await play(4, '');
  const closedBay = await page.evaluate(() => {
    const host = document.querySelector('.play-host');
    const { scene } = host.parkView;
    const { x, y, width, height } = scene.actors.bays.at(-1).box(false);
    const [{ origin, scale }, { left, top }] = [scene.layout, host.getBoundingClientRect()];
    return [left + origin.x + (x + width / 2) * scale, top + origin.y + (y + height / 2) * scale];
  });
  await page.mouse.dblclick(...closedBay);
  await page.getByText('Open one more bay?', { exact: true }).waitFor();
  await button(page, 'Cancel').click();
  await button(page, /^Extra bay/).focus();
  await page.keyboard.down('Enter');
  await button(page, 'Open').waitFor();
  await page.keyboard.down('Enter');
  await expectPicture(page, readLevel(4), '');
  expect(await spentOf(page)).toEqual({});
});

test('the crane is not spent on a ride whose way is clear, which simply goes', async () => {
  const [first] = splitAt(readLevel(4).solution, 1);
  const page = await play(4, '');
  await button(page, /^Crane/).click();
  await tapRide(page, first);
  await page.getByText('the crane was not spent').waitFor();
  await expectPicture(page, readLevel(4), first);
  expect(await spentOf(page)).toEqual({});
});

test('a ride keeps the cursor as Shift and an arrow slide it past other rides', async () => {
  const page = await play(34, '');
  const rails = readLevel(34).rides.filter(({ rail }) => rail);
  for (const { id } of rails) {
    await page.locator(`[data-ride="${id}"]`).focus();
    for (const key of ['Up', 'Down', 'Left', 'Right'].flatMap((each) => Array(4).fill(each))) {
      await page.keyboard.press(`Shift+Arrow${key}`);
      expect(await page.evaluate('document.activeElement.dataset.ride')).toBe(id);
    }
  }
});

test('a queue that did not download says so, and offers to try again', async () => {
  const page = await visit('/', {
    saves: playerAt(60),
    allowErrors: [/Failed to load|Failed to fetch|preload/],
  });
  await page.context().route('**/board-aids*', (route) => route.abort());
  await page.goto(new URL('/level/4', page.url()).href);
  await page.getByText('The whole queue').click();
  await page.getByText('This part could not be loaded').waitFor();
  await expectAccessible(page);
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await page.locator('main[data-phase="playing"], main[data-phase="paused"]').waitFor();
});
