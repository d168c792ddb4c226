import { expect, test } from 'vitest';
import { blockAt, pickupAt, quietRun, RIGHT } from '../engine/dodge/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { useChromium } from './harness/profiles.ts';
import { centerOf, useFingers } from './harness/touch.ts';
import { hold, openGame, pass, phaseOf, plugInGamepad, stopClock } from './support/action.ts';
import { press, readSave, sees, useService } from './support/service.ts';

const open = useChromium({ sound: true });
const service = useService();

/** The phone shows the field's 600 pixels in 390. */
const SCALE = 390 / 600;

/** Continues a saved run in which nothing falls but what is given, as far as "tap to continue". */
async function continueRun(change, saves = {}, options = {}) {
  const run = quietRun(change);
  run.spawner.waitPx = 1e6;
  const page = await openGame(open, service, 'dodge', { 'dodge.run': run, ...saves }, options);
  await page.keyboard.press('Enter');
  await sees(page, 'Tap to continue');
  return page;
}

async function pausedRun(page) {
  await page.keyboard.press('Escape');
  await sees(page, 'Paused');
  return readSave(page, 'dodge.run');
}

async function passUntilResult(page) {
  for (let frames = 0; frames < 160 && (await phaseOf(page)) !== 'result'; frames++) await pass(page, 240);
  await sees(page, 'Bonk!');
}

test('a first run ends in a result without a fanfare, and its score is kept', async () => {
  const page = await openGame(open, service, 'dodge');
  await press(page, 'Play');
  await passUntilResult(page);
  const score = await page.locator('.action-headline').innerText();
  expect(await page.getByText('New best').count()).toBe(0);
  expect(await readSave(page, 'dodge.run')).toBe(null);

  await page.clock.resume();
  await expectAccessible(page);
  await press(page, 'Menu');
  await page.reload();
  await sees(page, `Best ${score}`);
  await expectAccessible(page);
});

test('a finger drags the bar 1.15 times as far, from wherever it lands, into a near miss', async () => {
  const page = await continueRun({ blocks: [blockAt(250, 300)] }, {}, { hasTouch: true });
  const touch = await page.context().newCDPSession(page);
  const finger = (type, ...xs) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 760 })) });
  await finger('touchStart', 40);
  await finger('touchMove', 80);
  await finger('touchMove', 110);
  await finger('touchEnd');
  await pass(page, 1500);
  const run = await pausedRun(page);
  expect(run.barX).toBeCloseTo(300 + (70 / SCALE) * 1.15);
  expect([run.nearMisses, run.bonus]).toEqual([1, 25]);
});

test('keys steer for as long as they are held, and so does a stick', async () => {
  const page = await continueRun({ pickups: [{ ...pickupAt('star', 20), top: 600 }] });
  await hold(page, 'ArrowLeft', 480);
  await pass(page, 480);
  await hold(page, 'KeyD', 240);
  await pass(page, 480);
  const run = await pausedRun(page);
  expect(run.stars).toBe(1);
  // From the wall: 240 ms at 780 px/s, less the gentle start, give or take a frame.
  expect(Math.abs(run.barX - (54 + 151))).toBeLessThan(15);

  const setPad = await plugInGamepad(page);
  await press(page, 'Continue');
  await press(page, 'Tap to continue');
  await setPad(1);
  await pass(page, 960);
  expect((await pausedRun(page)).barX).toBe(546);
});

test('the combo shows from 2, the record falls at once, and a spent shield is announced', async () => {
  const blocks = [blockAt(RIGHT + 9, 50), blockAt(RIGHT + 9, 250, 2), blockAt(250, 600, 3)];
  const page = await continueRun({ blocks, record: 50, shieldSteps: 900 }, { 'dodge.best': 50 });
  await page.keyboard.press('Space');
  await pass(page, 400);
  expect(await page.locator('.action-hud').innerText()).not.toMatch(/Combo|New best/);
  await pass(page, 400);
  await sees(page, 'Combo 2');
  expect(await page.getByRole('log').innerText()).toBe('New best!');
  await pass(page, 900);
  expect(await page.locator('.dodge-caption').innerText()).toBe('The shield saved you!');
  expect(await phaseOf(page)).toBe('playing');
});

test('a pause stops the run, outlives a reload, and continues only on a tap', async () => {
  const page = await continueRun({ steps: 1200 });
  await page.mouse.click(100, 600);
  await pass(page, 480);
  await page.evaluate('dispatchEvent(new Event("blur"))');
  await sees(page, 'Paused');
  const run = await readSave(page, 'dodge.run');
  expect(run.steps).toBeGreaterThan(1250);
  await pass(page, 960);
  await press(page, 'Continue');
  await pass(page, 960);
  expect(await phaseOf(page)).toBe('waiting');
  expect(await pausedRun(page)).toEqual(run);

  await page.clock.resume();
  await page.reload();
  await stopClock(page);
  await press(page, 'Continue · 104');
  expect(await pausedRun(page)).toEqual(run);
  await page.clock.resume();
  await press(page, 'Leave');
  await page.getByRole('link', { name: /Close Call.*104/s }).waitFor();
});

test('turning the phone pauses the run', async () => {
  const page = await continueRun({ steps: 1200 });
  await page.mouse.click(100, 600);
  expect(await phaseOf(page)).toBe('playing');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => phaseOf(page)).toBe('paused');
});

test('a drag may start on "Tap to continue", and goes on while a second finger comes and goes', async () => {
  const page = await continueRun({}, {}, { hasTouch: true });
  const fingers = await useFingers(page);
  const { x, y } = await centerOf(page.getByRole('button', { name: 'Tap to continue' }));
  const stray = { x: 30, y: 400 };
  await fingers('touchStart', { 0: { x, y } });
  await fingers('touchMove', { 0: { x: x + 30, y } });
  await fingers('touchStart', { 1: stray });
  await fingers('touchMove', { 0: { x: x + 50, y } });
  await fingers('touchEnd', { 1: stray });
  await fingers('touchMove', { 0: { x: x + 70, y } });
  await fingers('touchEnd', {});
  await pass(page, 480);
  expect((await pausedRun(page)).barX).toBeCloseTo(300 + (70 / SCALE) * 1.15);
});

test('starting over from the title asks first', async () => {
  const page = await continueRun({ steps: 1200 });
  const run = await pausedRun(page);

  await page.clock.resume();
  await page.reload();
  await stopClock(page);
  await press(page, 'Start over');
  await sees(page, 'Start over?');
  expect(await readSave(page, 'dodge.run')).toEqual(run);
  await press(page, 'Start over');
  expect([await phaseOf(page), (await readSave(page, 'dodge.run')).steps]).toEqual(['playing', 0]);
});

test('the keys are named where there is a keyboard, and Space does not dismiss the result', async () => {
  const keys = (page) => page.getByText('Arrow keys or A and D');
  const phone = await openGame(open, service, 'dodge', {}, { hasTouch: true });
  expect(await keys(phone).isVisible()).toBe(false);
  await phone.keyboard.press('Enter');
  await keys(phone).waitFor();

  const page = await continueRun({ blocks: [blockAt(250, 100)] });
  await keys(page).waitFor();
  await page.keyboard.press('Space');
  await passUntilResult(page);
  await page.keyboard.press('Space');
  expect(await phaseOf(page)).toBe('result');
  await pass(page, 960);
  await page.keyboard.press('Space');
  expect(await phaseOf(page)).toBe('playing');
});

test('a best that arrives during a pause is the one to beat', async () => {
  const page = await continueRun({ record: 5, bonus: 100 }, { 'dodge.best': 100 });
  await page.keyboard.press('ArrowLeft');
  await pass(page, 100);
  await sees(page, 'New best');
  await pausedRun(page);
  await page.evaluate(() => {
    const key = 'bustle-park:dodge.best';
    localStorage[key] = '{"version":1,"data":9000}';
    dispatchEvent(new StorageEvent('storage', { key }));
  });
  await press(page, 'Continue');
  await page.keyboard.press('ArrowLeft');
  await pass(page, 100);
  await sees(page, 'Best 9,000');
  expect((await pausedRun(page)).record).toBe(9000);
});
