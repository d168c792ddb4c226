import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Heading } from '../../../client/platform/input/commands.ts';
import { nearestToward } from '../../../client/platform/input/nearest.ts';
import { pathBlockers } from '../../../engine/park/depot.ts';
import { footprint, isHorizontal } from '../../../engine/park/geometry.ts';
import type { Level } from '../../../engine/park/level.ts';
import { startRun } from '../../../engine/park/rules.ts';
import {
  movesOf,
  playByPointer,
  playerAt,
  readLevel,
  rideButton,
  slideHeading,
  waitForPhase,
} from '../harness/park.ts';
import { tapsTo } from '../harness/ways.ts';
import {
  button,
  expectPicture,
  expectStars,
  link,
  pathOf,
  readSave,
  resume,
  splitAt,
  useGame,
} from './support.ts';

const { visit } = useGame({ webGl: true });
/** The level that teaches sliding, so its solution has both kinds of move. */
const level = readLevel(6);
const HEADINGS = ['up', 'down', 'left', 'right'] as const;

interface Device {
  step(heading: Heading): Promise<unknown>;
  slide(heading: Heading): Promise<unknown>;
  confirm(): Promise<unknown>;
}

/** Steers the focus to a control with direction presses alone, along a route planned from where controls stand. */
async function steerTo(page: Page, device: Device, selector: string) {
  for (let presses = 0; presses < 20; presses++) {
    const controls = await page.evaluate((wanted) => {
      const scope = document.querySelector('dialog[open]') ?? document;
      return [...scope.querySelectorAll(':is(a, button, input):not([tabindex="-1"])')].map((each) => ({
        box: each.getBoundingClientRect().toJSON(),
        isFocused: each === document.activeElement,
        isWanted: each.matches(wanted),
      }));
    }, selector);
    const start = controls.find((each) => each.isFocused);
    if (start?.isWanted) return;
    const firstSteps = new Map(start ? [[start, undefined]] : []);
    for (const [from, firstStep] of firstSteps) {
      for (const heading of HEADINGS) {
        const next = nearestToward(from.box, heading, controls, ({ box }) => box);
        if (next && !firstSteps.has(next)) firstSteps.set(next, firstStep ?? heading);
      }
    }
    await device.step(firstSteps.get(controls.find((each) => each.isWanted)) ?? 'down');
  }
  throw new Error(`The focus never reached ${selector}`);
}

async function clearWith(page: Page, device: Device, board: Level) {
  await waitForPhase(page, 'playing');
  for (const move of movesOf(board.solution)) {
    await steerTo(page, device, `[data-ride="${move.ride}"]`);
    if (move.type === 'send') await device.confirm();
    else
      for (let cell = 0; cell < Math.abs(move.distance); cell++)
        await device.slide(slideHeading(board, move));
  }
  await expectStars(page, 3);
}

test('touch taps and drags clear a level, and the page does not scroll under a drag', async () => {
  const page = await visit('/level/6', { saves: playerAt(6), hasTouch: true, isMobile: true });
  await waitForPhase(page, 'playing');
  const devtools = await page.context().newCDPSession(page);
  for (const move of movesOf(level.solution)) {
    // One time stamp keeps a tap from becoming a hold on a slow machine.
    const timestamp = move.type === 'send' ? Date.now() / 1000 : undefined;
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    const box = await rideButton(page, move.ride).boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await touch('touchStart', { x, y });
    if (move.type === 'slide') {
      const { kind, dir } = level.rides.find(({ id }) => id === move.ride);
      const { cols, rows } = footprint({ kind, dir, at: [0, 0] });
      const [dx, dy] = isHorizontal(dir) ? [box.width / cols, 0] : [0, box.height / rows];
      for (const share of [0.5, 1]) {
        await touch('touchMove', { x: x + dx * move.distance * share, y: y + dy * move.distance * share });
      }
    }
    await touch('touchEnd');
    if (move.type === 'slide')
      await expect.poll(async () => rideButton(page, move.ride).boundingBox()).not.toEqual(box);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  }
  await expectStars(page, 3);
});

test('the keyboard alone goes from home through the map to a clear, with a Korean input method too', async () => {
  const page = await visit('/', { saves: playerAt(6) });
  const arrow = (heading: Heading) => `Arrow${heading[0].toUpperCase()}${heading.slice(1)}`;
  let sends = 0;
  const keyboard: Device = {
    step: (heading) => page.keyboard.press(arrow(heading)),
    slide: (heading) => page.keyboard.press(`Shift+${arrow(heading)}`),
    confirm: () => page.keyboard.press(sends++ % 2 ? 'Space' : 'Enter'),
  };
  for (const selector of tapsTo('/map')) {
    await page.locator(selector).waitFor();
    await steerTo(page, keyboard, selector);
    await page.keyboard.press('Enter');
  }
  await page.locator('.map-stop').first().waitFor();
  await steerTo(page, keyboard, '[href="/level/6"]');
  await page.keyboard.press('Enter');

  await waitForPhase(page, 'playing');
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'ㅔ', code: 'KeyP' })));
  await waitForPhase(page, 'paused');
  await page.keyboard.press('Enter');

  await clearWith(page, keyboard, level);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expect.poll(() => pathOf(page)).toBe('/level/7');
});

const FAKE_GAMEPAD = `
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];`;

test('a gamepad works the menus, a slider, the board and pause', async () => {
  const page = await visit('/', { saves: playerAt(5), initScript: FAKE_GAMEPAD });
  await link(page, 'Settings').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  // Held for one poll exactly, so that a slow frame cannot make it repeat.
  const hold = (buttons: number[], axes = [0, 0]) =>
    page.evaluate(
      async ([down, stick]) => {
        for (const [pressed, at] of [
          [true, stick],
          [false, [0, 0]],
        ]) {
          for (const index of down) pad.buttons[index].pressed = pressed;
          pad.axes = at;
          await new Promise(requestAnimationFrame);
        }
      },
      [buttons, axes],
    );
  const [A, B, X, START] = [0, 1, 2, 9];
  const STICK = { up: [0.1, -1], down: [0, 1], left: [-1, 0.2], right: [1, 0] };
  const gamepad: Device = {
    step: (heading) => hold([], STICK[heading]),
    slide: (heading) => hold([X, 12 + HEADINGS.indexOf(heading)]),
    confirm: () => hold([A]),
  };

  await steerTo(page, gamepad, '[href="/settings"]');
  await gamepad.confirm();
  await page.getByRole('slider', { name: 'Music' }).waitFor();
  await steerTo(page, gamepad, 'input');
  await gamepad.step('left');
  expect((await readSave(page, 'settings')).music).toBe(0.5);
  await hold([B]);
  await link(page, /Continue/).waitFor();
  await gamepad.confirm();

  await waitForPhase(page, 'lessons');
  await gamepad.confirm();
  await waitForPhase(page, 'playing');
  await hold([START]);
  await waitForPhase(page, 'paused');
  await hold([START]);
  await clearWith(page, gamepad, level);
});

test('a screen reader is told what blocks each ride and what happened, and can clear a level', async () => {
  const page = await visit('/level/6', { saves: playerAt(6) });
  await waitForPhase(page, 'playing');
  const log = page.getByRole('log');
  const { state } = startRun(level);
  const blocked = state.depot.find((ride) => pathBlockers(state, ride).rides.length > 0);
  const place = ([x, y]) => `row ${y + 1} column ${x + 1}`;
  await button(
    page,
    new RegExp(`^\\w+ [\\w ]+, facing ${blocked.dir}, blocked by .*${place(blocked.at)}$`),
  ).dispatchEvent('click');
  await log.getByText(/: blocked by /).waitFor();
  await page.getByText(new RegExp(`^Plaza, \\d+ of ${level.plaza}`)).waitFor();

  for (const move of movesOf(level.solution)) {
    const name = await rideButton(page, move.ride).getAttribute('aria-label');
    if (move.type === 'send') {
      expect(name).toContain('path clear');
      await button(page, name).dispatchEvent('click');
      await log.getByText(/parked in bay \d\./).waitFor();
      continue;
    }
    for (let cell = 0; cell < Math.abs(move.distance); cell++) {
      const [where] = (await rideButton(page, move.ride).getAttribute('aria-label')).match(
        /row \d+ column \d+$/,
      );
      await button(page, new RegExp(`^Slide ${slideHeading(level, move)}: .*${where}$`)).dispatchEvent(
        'click',
      );
      await log.getByText(/slid to row/).waitFor();
    }
  }
  await expectStars(page, 3);
});

test('the button, Escape, Back and leaving the app all pause; Back again leaves', async () => {
  const page = await visit('/map', { saves: playerAt(6) });
  await link(page, 'Level 6').click();
  await waitForPhase(page, 'playing');
  const [opening] = splitAt(level.solution, 2);
  await playByPointer(page, level, opening);
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
  };
  const back = () => page.evaluate(() => history.back());
  for (const pause of [
    () => button(page, 'Pause').click(),
    () => page.keyboard.press('Escape'),
    back,
    () => page.evaluate(hide),
  ]) {
    await pause();
    await waitForPhase(page, 'paused');
    expect(await page.locator('.play-host canvas').isVisible()).toBe(false);
    await expect.poll(() => pathOf(page)).toBe('/level/6');
    await resume(page);
  }
  await expectPicture(page, level, opening);

  await back();
  await waitForPhase(page, 'paused');
  await expect.poll(() => pathOf(page)).toBe('/level/6');
  await back();
  await page.getByRole('heading', { name: 'Map' }).waitFor();
});
