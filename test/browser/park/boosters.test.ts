import { expect, test } from 'vitest';
import { hasClearPath } from '../../../engine/park/depot.ts';
import { replay } from '../../../engine/park/replay.ts';
import { startRun } from '../../../engine/park/rules.ts';
import {
  playByButtons,
  playerAt,
  readLevel,
  tapRide,
  waitForPhase,
  waitForPicture,
} from '../harness/park.ts';
import { sendsUntil } from '../harness/runs.ts';
import { button, expectPicture, expectStars, resume, useGame } from './support.ts';

const { visit } = useGame();

test('a stall says why, and the extra bay gets the run moving for good', async () => {
  const level = readLevel(5);
  const page = await visit('/level/5', { saves: playerAt(5) });
  await waitForPhase(page, 'playing');
  const moves = sendsUntil(level, ({ bays, depot }) => !bays.includes(null) && depot.length > 0);
  await playByButtons(page, level, moves);
  await page.getByText('Every bay is taken, and nobody').waitFor();
  expect(await page.locator('.bay-meter').getAttribute('aria-label')).toContain('Over the target');
  expect(
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Crane/ })
      .count(),
  ).toBe(0);

  await button(page, 'Close').click();
  await button(page, 'Gridlock! What now?').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Extra bay, 2 left' }).click();
  await waitForPhase(page, 'playing');
  await page.reload();
  await resume(page);
  await expectPicture(page, level, `${moves} bay`);
  await button(page, 'Extra bay, 1 left').click();
  await page.getByText('The extra bay is already open.').waitFor();
});

test('the crane is spent only when it lifts, costs two stars, and says when none is left', async () => {
  const level = readLevel(3);
  const spent = { anotherdevice: { crane: 1, bay: 0, paint: 0 } };
  const page = await visit('/level/3', { saves: playerAt(3, { spent }) });
  await waitForPhase(page, 'playing');
  await button(page, 'Crane, 1 left').click();
  await page.keyboard.press('Escape');
  await button(page, 'Crane, 1 left').click();

  const { state } = startRun(level);
  const { id } = state.depot.find((ride) => !hasClearPath(state, ride));
  await tapRide(page, id);
  await expectPicture(page, level, `crane:${id}`);
  await button(page, 'Crane, 0 left').click();
  await page.getByText(/^None left/).waitFor();
  await playByButtons(page, level, level.solution.replace(id, ''));
  await expectStars(page, 1);
});

test('paint is aimed at a parked ride, and says how many guests changed', async () => {
  const level = readLevel(5);
  const page = await visit('/level/5', { saves: playerAt(5) });
  await waitForPhase(page, 'playing');
  await button(page, 'Paint, 2 left').click();
  await page.getByText(/^Paint needs a parked ride/).waitFor();

  const moves = sendsUntil(level, ({ bays }) => bays[0] !== null);
  const [{ id, freeSeats }] = replay(level, moves).value.bays;
  await playByButtons(page, level, moves);
  await waitForPicture(page);
  await button(page, 'Paint, 2 left').click();
  await tapRide(page, id);
  await page.getByText(new RegExp(`^${freeSeats} guests? changed colour`)).waitFor();
  await expectPicture(page, level, `${moves} paint:${id}`);
  await button(page, 'Paint, 1 left').waitFor();
});

test('a locked ride says how long it has to wait', async () => {
  const level = readLevel(21);
  const page = await visit('/level/21', { saves: playerAt(21) });
  await waitForPhase(page, 'playing');
  const { id, maintenance } = level.rides.find((ride) => ride.maintenance);
  await tapRide(page, id);
  await page.getByText(`Under repair! It opens after ${maintenance} more`).waitFor();
  await expectPicture(page, level, '');
});
