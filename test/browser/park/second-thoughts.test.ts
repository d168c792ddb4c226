// What players do twice, or come back to.
import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { playByButtons, playerAt, readLevel, rideButton, waitForPhase } from '../harness/park.ts';
import { centerOf } from '../harness/touch.ts';
import { button, clockOf, link, readSave, TODAY, useGame } from './support.ts';

const { server, visit } = useGame();

test('a friend’s reply to a cleared daily park opens on both results, and leaves the clock stopped', async () => {
  const daily = dailyLevel(TODAY);
  const page = await visit('/daily', { saves: playerAt(60) });
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, daily.solution);
  await waitForPhase(page, 'result');
  const seconds = await clockOf(page);

  await page.goto(`${server.url}/c/${TODAY}/900/${daily.minBays}/3`);
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
  await page.goto(`${server.url}/daily`);
  await waitForPhase(page, 'result');
  expect(await clockOf(page)).toBe(seconds);
});

test.each(['touch', 'mouse'])('a double tap by %s on Restart sends no ride', async (device) => {
  const page = await visit('/level/1', { saves: playerAt(6), hasTouch: true });
  await waitForPhase(page, 'playing');
  // Every ride of level 1 is free, so a tap that reached this one would send it.
  const { id } = readLevel(1).rides[0];
  const { x, y } = await centerOf(rideButton(page, id));
  await page.keyboard.press('Escape');
  await button(page, 'Restart').evaluate(
    (restart, at) => {
      Object.assign(restart.style, {
        position: 'fixed',
        left: `${at.x - 20}px`,
        top: `${at.y - 20}px`,
        zIndex: 9,
      });
    },
    { x, y },
  );

  // Time stamps make the two one gesture however slow the machine is.
  const devtools = await page.context().newCDPSession(page);
  const firstS = Date.now() / 1000;
  const tap = async (afterS, clickCount) => {
    const timestamp = firstS + afterS;
    for (const isDown of [true, false]) {
      if (device === 'touch') {
        await devtools.send('Input.dispatchTouchEvent', {
          type: isDown ? 'touchStart' : 'touchEnd',
          touchPoints: isDown ? [{ x, y }] : [],
          timestamp,
        });
      } else {
        await devtools.send('Input.dispatchMouseEvent', {
          type: isDown ? 'mousePressed' : 'mouseReleased',
          x,
          y,
          button: 'left',
          clickCount,
          timestamp,
        });
      }
    }
  };
  await tap(0, 1);
  await waitForPhase(page, 'playing');
  await tap(0.15, 2);
  expect((await readSave(page, 'park.runs'))['level:1'].moves).toBe('');
  await tap(1, 1);
  await expect.poll(async () => (await readSave(page, 'park.runs'))['level:1'].moves).toBe(id);
});

test('a link that was cut short is explained in the browser’s language, with a way in', async () => {
  const page = await visit('/c/24/95', { allowErrors: [/status of 404/] });
  await page.getByRole('heading', { name: 'Torn ticket' }).waitFor();
  await link(page, 'Play level 1').click();
  await waitForPhase(page, 'playing');
});
