import { expect, test } from 'vitest';
import { View, WHOLE_FIELD } from '../../client/games/chunkey/scene/view.ts';
import { expectAccessible } from './harness/axe.ts';
import { PHONE } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { useFingers } from './harness/touch.ts';
import { hold, matchAt, openGame, pass, phaseOf, plugInGamepad, stopClock } from './support/action.ts';
import { LAST_ROUND, onRung } from './support/chunkey.ts';
import { press, readSave, sees, useService } from './support/service.ts';

const open = useChromium({ sound: true });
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

async function continueMatch(saves, options = {}) {
  const page = await openGame(open, service, 'chunkey', saves, options);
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
  expect(await page.locator('.chunkey-verdict').innerText()).toMatch(/You fouled$/);
  await pass(page, 4000);
  expect(await phaseOf(page)).toBe('result');
  const scores = await page.locator('.action-headline').innerText();
  expect(scores).toMatch(/^4 : [78]$/);
  await pass(page, 960);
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
  await pass(page, 480);
  expect(await phaseOf(page)).toBe('waiting');
  await page.mouse.click(200, 400);
  expect(await phaseOf(page)).toBe('playing');
  await page.keyboard.press('KeyP');
  expect((await readSave(page, 'chunkey.match')).unfinished.rolled.spears[0].state).toBe('held');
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

test('tuning that is reset before the roll leaves a best result, which one more Space does not dismiss', async () => {
  const page = await continueMatch({ ...matchAt([6, 6], 8), 'chunkey.tuning': { friction: 3 } });
  await sees(page, 'Hold Space, then let go to roll');
  await press(page, 'Tuning');
  await press(page, 'Reset');
  await page.keyboard.press('Escape');
  await pass(page, 240);
  await hold(page, 'Space', 240);
  await verdictOf(page);
  await pass(page, 720);
  await hold(page, 'Space', 240);
  await pass(page, 480);
  await sees(page, 'Computer wins');
  await hold(page, 'Space', 240);
  expect([await phaseOf(page), await readSave(page, 'chunkey.best')]).toEqual(['result', { easy: [6, 8] }]);
});

test('the title ticks the opponent that Continue plays, and asks before another replaces the match', async () => {
  const { unfinished } = matchAt([3, 2], 5)['chunkey.match'];
  const page = await openGame(open, service, 'chunkey', { 'chunkey.match': { level: 'hard', unfinished } });
  const ticked = () => page.getByRole('button', { pressed: true }).innerText();
  expect(await ticked()).toBe('Easy');
  await press(page, 'Normal');
  await press(page, 'Cancel');
  expect([await ticked(), (await readSave(page, 'chunkey.match')).unfinished]).toEqual(['Easy', unfinished]);
  await press(page, 'Normal');
  await press(page, 'Start over');
  await press(page, 'Play');
  await press(page, 'Pause');
  await sees(page, 'Normal · 0 : 0');
});

test('a second finger neither throws nor takes the aim from the first', async () => {
  const page = await continueMatch({ ...matchAt([0, 0], 0), ...PREDICTABLE }, { hasTouch: true });
  const fingers = await useFingers(page);
  const [stray, aim] = [
    { x: 40, y: field.at(10).y },
    { x: 200, y: field.at(31.1).y },
  ];
  await hold(page, 'Space', 240);
  await pass(page, 240);
  await fingers('touchStart', { 0: { x: 200, y: field.at(20).y } });
  await fingers('touchStart', { 1: stray });
  await fingers('touchEnd', { 1: stray });
  await pass(page, 240);
  await fingers('touchMove', { 0: aim });
  await fingers('touchEnd', {});
  expect(await verdictOf(page)).toMatch(/^You: (9|10|11) cm\./);
});

test('a reload on the last verdict shows the result', async () => {
  const page = await continueMatch(matchAt([4, 6], 9));
  await verdictOf(page);
  await page.reload();
  await sees(page, 'Computer wins');
  expect(await page.locator('.action-headline').innerText()).toMatch(/^4 : [78]$/);
});

test('two players aim at once, with a finger on each half and then with a key each', async () => {
  const page = await openGame(open, service, 'chunkey/two', PREDICTABLE, { hasTouch: true });
  await press(page, 'Play');
  const fingers = await useFingers(page);
  const at = (x, alongM) => ({ x, y: field.at(alongM).y });
  await fingers('touchStart', { 0: at(100, 20) });
  await pass(page, 240);
  await fingers('touchEnd', {});
  await pass(page, 240);
  await fingers('touchStart', { 0: at(300, 20) });
  await fingers('touchStart', { 1: at(100, 20) });
  await pass(page, 240);
  // A finger stays its player's when it slides over the middle.
  await fingers('touchMove', { 0: at(150, 31.105), 1: at(100, 32.995) });
  await fingers('touchEnd', { 0: at(150, 31.105) });
  await pass(page, 240);
  await fingers('touchEnd', {});
  expect(await verdictOf(page)).toMatch(/^Left: (1.99|2.0\d) m\. Right: (9|1[0-2]) cm\. Left 0, Right 2$/);

  await pass(page, 3500);
  await hold(page, 'KeyL', 240);
  await pass(page, 48);
  await page.keyboard.down('KeyL');
  await hold(page, 'KeyA', 1680);
  await pass(page, 720);
  await page.keyboard.up('KeyL');
  const [left, right] = [...(await verdictOf(page)).matchAll(/([\d.]+) (c?)m/g)].map(
    ([, length, isCm]) => Number(length) / (isCm ? 100 : 1),
  );
  // Both aims set off together at 18 m/s, and one was held 0.72 s longer.
  expect([left < 2, Math.abs(right - left - 13) < 1]).toEqual([true, true]);
  expect([await readSave(page, 'chunkey.best'), await readSave(page, 'chunkey.match')]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a win in the gauntlet opens gear and the next match, and its link challenges a friend who has neither', async () => {
  const page = await openGame(open, service, 'chunkey/2', { ...onRung(2, LAST_ROUND), ...PREDICTABLE });
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await pass(page, 6000);
  await sees(page, '27 (+14)');
  await page.evaluate(
    'navigator.share = async (message) => { window.sent = message }; navigator.canShare = () => true; 0',
  );
  await press(page, 'Challenge a friend');
  const link = /http\S+/.exec(await page.evaluate('Object.values(sent).join(" ")'))[0];
  expect(link).toContain('/vs/chunkey/catcher/mud/7/3/v1');
  await page.clock.resume();
  await page.getByRole('link', { name: 'Next match' }).click();
  await page.getByRole('button', { name: /^Your gear/ }).click();
  await page.getByRole('button', { name: /^Sandstone/ }).click();
  await page.getByRole('button', { name: /^Cane.*Opens at fame 30/ }).click({ force: true });
  await expectAccessible(page);
  await press(page, 'Done');
  await press(page, 'Play');
  await expect.poll(() => page.getByRole('log').innerText()).toMatch(/Uphill from \d+ to \d+ m/);
  expect((await readSave(page, 'chunkey.matches'))['long-slope']).toMatchObject({
    gear: [{ stone: 'sandstone', spear: 'ash' }, { stone: 'quartz' }],
  });
  await page.goto(`${service.url}/arcade/chunkey/ladder`);
  await sees(page, 'Fame 27');
  await expectAccessible(page);

  const own = matchAt([3, 2], 5);
  const friend = await openGame(open, service, 'chunkey', own);
  await friend.clock.resume();
  await friend.goto(`${service.url}/arcade/chunkey/2`);
  await sees(friend, 'Win match 1 of the gauntlet');
  // A new match draws its seed from this, and with a rare one the throws below could win.
  await friend.addInitScript('crypto.getRandomValues = (bytes) => bytes.fill(1)');
  await friend.goto(link);
  await sees(friend, 'have not yet been asked');
  await expectAccessible(friend);
  await stopClock(friend);
  await press(friend, 'Play');
  await sees(friend, 'Puddles brake the stone');
  // Each press rolls a stone or ends a verdict, and any spear that it throws falls at the thrower's feet.
  while ((await phaseOf(friend)) === 'playing') {
    await friend.keyboard.press('Space');
    await pass(friend, 1920);
  }
  await pass(friend, 4000);
  await sees(friend, 'The Catcher · Mud');
  expect(await friend.locator('.versus tbody').innerText()).toMatch(/\d : [78]\s+7 : 3/);
  expect(await readSave(friend, 'chunkey.match')).toEqual(own['chunkey.match']);
  expect(await readSave(friend, 'chunkey.ladder')).toBe(undefined);
});

test('a match that was tuned says so after Reset and a reload: on the title, in play and in the panel', async () => {
  const saves = matchAt([2, 0], 1);
  saves['chunkey.match'].unfinished.isTuned = true;
  const page = await openGame(open, service, 'chunkey', saves);
  await sees(page, 'Tuned rules');
  await page.keyboard.press('Enter');
  await sees(page, '· Tuned');
  await press(page, 'Tuning');
  await sees(page, 'from the next roll. Tuned rules');
});
