import { expect, test } from 'vitest';
import { View, WHOLE_FIELD } from '../../client/chunkey/scene/view.ts';
import { expectAccessible } from './harness/axe.ts';
import { PHONE } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { hold, matchAt, openGame, pass, phaseOf, plugInGamepad } from './support/action.ts';
import { press, readSave, sees, useService } from './support/service.ts';

const open = useChromium();
const service = useService();

const field = new View({ ...PHONE.viewport, ratio: 1 }, WHOLE_FIELD);
/** Every roll runs 12² / (2 × 2.4) = 30 m, to 31 m, and every spear lands where it is aimed. */
const PREDICTABLE = {
  'chunkey.tuning': {
    slowestRoll: 12,
    fastestRoll: 12,
    frictionPercent: 0,
    bumpPercent: 0,
    spearErrorPercent: 0,
    catchSpeed: 0,
    keptSpeedPercent: 100,
  },
};

async function continueMatch(saves) {
  const page = await openGame(open, service, 'chunkey', saves);
  await page.keyboard.press('Enter');
  await sees(page, 'First to 7');
  return page;
}

/** What a screen reader is told when the round has been judged. */
async function verdictOf(page) {
  for (let seconds = 0; seconds < 12 && !(await page.locator('.chunkey-verdict').count()); seconds++)
    await pass(page, 960);
  return page.getByRole('log').innerText();
}

const ownGapM = (verdict) => Number(/^You: ([\d.]+) m/.exec(verdict)?.[1]);

test('the title tells the origin, and that its communities have not been asked', async () => {
  const page = await openGame(open, service, 'chunkey');
  await sees(page, /Native American game.*Cahokia.*AD 600/);
  await sees(page, /prototype with simplified rules.*have not yet been asked about its name and depiction/);
  await page.clock.resume();
  await expectAccessible(page);
  await press(page, 'Hard');
  await press(page, 'Play');
  await expectAccessible(page);
  await press(page, 'Pause');
  await sees(page, 'Hard · 0 : 0');
});

test('a pointer rolls, and throws to where it is let go', async () => {
  const page = await continueMatch({ ...matchAt([0, 0], 0), ...PREDICTABLE });
  await page.mouse.move(200, 600);
  await page.mouse.down();
  await pass(page, 480);
  await sees(page, /^Hold, then let go/);
  await page.mouse.up();
  await pass(page, 480);
  await page.mouse.down();
  await page.mouse.move(120, field.at(31.1).y);
  await page.mouse.up();
  expect(await verdictOf(page)).toMatch(/^You: (9|10|11) cm\. Computer: .*You 2, Computer 0$/);
  await sees(page, 'Within 25 cm!');
  await pass(page, 3500);
  await sees(page, 'The computer rolls');
  expect((await readSave(page, 'chunkey.match')).unfinished).toMatchObject({ scores: [2, 0], isTuned: true });
});

test("Space, or a gamepad's A, rolls and then pushes the aim out while it is held", async () => {
  const page = await continueMatch({ ...matchAt([0, 0], 0), ...PREDICTABLE });
  await hold(page, 'Space', 240);
  await pass(page, 960);
  // The stone is at 11.4 m, so two seconds at 18 m/s overshoot its stop by 16.4 m.
  await hold(page, 'Space', 2000);
  expect(Math.abs(ownGapM(await verdictOf(page)) - 16.4)).toBeLessThan(1);

  const setPad = await plugInGamepad(page);
  await page.keyboard.press('Escape');
  await press(page, 'Restart');
  for (const heldMs of [240, 2400]) {
    await setPad(0, 0);
    await pass(page, heldMs);
    await setPad(0);
    await pass(page, 240);
  }
  expect(Math.abs(ownGapM(await verdictOf(page)) - 16)).toBeLessThan(1.5);
});

test('a pause stops the round; a late throw is a foul; the finished match is kept', async () => {
  const page = await continueMatch(matchAt([4, 6], 9));
  await pass(page, 2400);
  await page.keyboard.press('KeyP');
  await pass(page, 4800);
  await press(page, 'Tap to continue');
  await pass(page, 3360);
  await sees(page, 'to aim further');
  await pass(page, 480);
  await sees(page, 'Foul!');
  await page.keyboard.press('Space');
  expect(await verdictOf(page)).toMatch(/^You: foul\./);
  await pass(page, 4000);
  expect(await phaseOf(page)).toBe('result');
  const scores = await page.locator('.action-headline').innerText();
  expect(scores).toMatch(/^4 : [78]$/);
  await press(page, 'Menu');
  await sees(page, `Best ${scores}`);
  expect((await readSave(page, 'chunkey.match')).unfinished).toBe(null);
});

test('a reload in the middle of the first round neither loses the match nor undoes the roll', async () => {
  const page = await continueMatch(matchAt([0, 0], 0));
  await hold(page, 'Space', 380);
  await pass(page, 720);
  await page.reload();
  const { rolled } = (await readSave(page, 'chunkey.match')).unfinished;
  expect(rolled.stone.atM).toBeGreaterThan(5);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await page.keyboard.press('KeyP');
  await expect
    .poll(async () => (await readSave(page, 'chunkey.match')).unfinished.rolled.stone.atM)
    .toBeGreaterThanOrEqual(rolled.stone.atM);
});

test('a tuned match leaves no best result', async () => {
  const page = await continueMatch({ ...matchAt([6, 6], 9), ...PREDICTABLE });
  await verdictOf(page);
  await pass(page, 4000);
  await sees(page, 'no best result is kept');
  expect([await phaseOf(page), await readSave(page, 'chunkey.best')]).toEqual(['result', undefined]);
});

test('the backtick opens 16 sliders, and what is pasted is checked, clamped, used and saved', async () => {
  const page = await continueMatch(matchAt([0, 0], 0));
  await page.clock.resume();
  await page.keyboard.press('Backquote');
  await sees(page, 'Slowest roll');
  expect([await page.getByRole('slider').count(), await phaseOf(page)]).toEqual([16, 'paused']);

  await press(page, 'Paste');
  await page.getByRole('textbox').fill('{"winningScore": 3, "friction": "lots"}');
  await press(page, 'Use this');
  await sees(page, 'must be a number');
  expect(await readSave(page, 'chunkey.tuning')).toBe(undefined);
  await page.getByRole('textbox').fill('{"winningScore": 99, "friction": -4}');
  await press(page, 'Use this');
  expect(await readSave(page, 'chunkey.tuning')).toEqual({ winningScore: 15, friction: 1 });
  await page.keyboard.press('Backquote');
  await sees(page, 'First to 15');

  await press(page, 'Tuning');
  await press(page, 'Reset');
  await page.keyboard.press('Escape');
  await sees(page, 'First to 7');
  expect(await phaseOf(page)).toBe('playing');
});
