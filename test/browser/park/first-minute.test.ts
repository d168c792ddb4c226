// A newcomer who comes by a link: the real board at once, taught as it is played, and always a way to finish.

import { expect, test } from 'vitest';
import { WARM_UP } from '../../../client/games/park/modes/guided/warm-up-boards.ts';
import { hintAt } from '../../../engine/park/coach/hint.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { pathBlockers } from '../../../engine/park/depot.ts';
import { formatMove } from '../../../engine/park/moves.ts';
import { replay } from '../../../engine/park/replay.ts';
import { startRun } from '../../../engine/park/rules.ts';
import { clearsOf, measureBoard } from '../../../engine/park/solver/bot.ts';
import { expectAccessible } from '../harness/axe.ts';
import {
  playByButtons,
  playByPointer,
  playerAt,
  readLevel,
  rideButton,
  tapRide,
  waitForPhase,
} from '../harness/park.ts';
import { sendsUntilBaysAreFull } from '../harness/runs.ts';
import { openDetails, openVerdict } from '../harness/ways.ts';
import { bestOnServer, signUp } from '../support/service.ts';
import {
  button,
  clockOf,
  expectPicture,
  expectStars,
  link,
  readSave,
  resume,
  splitAt,
  TODAY,
  useGame,
} from './support.ts';

const { visit, server } = useGame();
const daily = dailyLevel(TODAY);
const LINK = `/c/${TODAY}/95/${daily.minBays}/3`;
const tip = (page, rule) => page.locator(`[data-tip="${rule}"]`);

test('a link opens on its board with no dialog, and each rule is told once, on the piece, as it matters', async () => {
  const page = await visit(LINK);
  await waitForPhase(page, 'playing');
  await page.getByRole('region', { name: 'Record to beat' }).waitFor();
  await tip(page, 'send').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await expectAccessible(page);

  const locked = daily.rides.find(({ maintenance }) => maintenance);
  await tapRide(page, locked.id);
  const [bubble, ride] = [
    await tip(page, 'maintenance').boundingBox(),
    await rideButton(page, locked.id).boundingBox(),
  ];
  const ring = await page.locator('.tip-ring').boundingBox();
  for (const [side, size] of Object.entries({ ...ride, y: ride.y - 7, height: ride.height + 7 }))
    expect(ring[side]).toBeCloseTo(size, 1);
  for (const { id } of daily.rides)
    expect((await rideButton(page, id).boundingBox()).y).toBeGreaterThan(bubble.y + bubble.height);
  expect(await page.getByRole('log').textContent()).toContain('It opens once');

  // The ring follows its ride when the phone is turned, and back.
  for (const size of [{ width: 844, height: 390 }, page.viewportSize()]) {
    const leftOf = async (part) => Math.round((await part.boundingBox()).x);
    const before = await leftOf(rideButton(page, locked.id));
    await page.setViewportSize(size);
    await expect.poll(() => leftOf(rideButton(page, locked.id))).not.toBe(before);
    expect(await leftOf(page.locator('.tip-ring'))).toBe(await leftOf(rideButton(page, locked.id)));
  }

  const { state } = startRun(daily);
  const behindRail = state.depot.find(
    (each) =>
      !each.maintenance &&
      pathBlockers(state, each).rides.some((id) => daily.rides.find((other) => other.id === id).rail),
  );
  await tapRide(page, behindRail.id);
  await tip(page, 'rail').waitFor();
  await tapRide(page, locked.id);
  expect(await page.locator('.tip').count()).toBe(0);

  await playByPointer(page, daily, sendsUntilBaysAreFull(daily));
  await expectPicture(page, daily, sendsUntilBaysAreFull(daily));
  expect(await readSave(page, 'park.lessons')).toEqual(
    expect.arrayContaining(['send', 'rail', 'maintenance', 'bays']),
  );
});

test('the warm-up hides the board and stops the clock, forgives a stall, and is not offered again', async () => {
  const page = await visit(LINK);
  await waitForPhase(page, 'playing');
  await button(page, 'Warm up').click();
  const atStep = (step) =>
    page.locator(`main[data-step="${step}"] [data-ride]`).first().waitFor({ state: 'attached' });
  await atStep(1);
  const { elapsedMs } = (await readSave(page, 'park.runs'))[`daily:${TODAY}`];
  await expectAccessible(page);
  await playByPointer(page, WARM_UP[0].board, 'a b');
  await atStep(2);
  await playByPointer(page, WARM_UP[1].board, 'b+1 a b');
  await atStep(3);
  await playByPointer(page, WARM_UP[2].board, 'a b');
  await page.getByText('Try again!').waitFor();
  await page.getByText('Only two bays!').waitFor();
  await playByPointer(page, WARM_UP[2].board, 'c b a');

  await waitForPhase(page, 'paused');
  expect(await clockOf(page)).toBe(Math.floor(elapsedMs / 1000));
  await resume(page);
  await expectPicture(page, daily, '');
  expect(await button(page, 'Warm up').count()).toBe(0);
});

async function stall(page, level) {
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, sendsUntilBaysAreFull(level));
  await waitForPhase(page, 'stalled');
}

/** Does what each hint says, through the rides' buttons, until the park is cleared. */
async function followHints(page, level, key) {
  const movesMade = async () => (await readSave(page, 'park.runs'))[key].moves;
  while (!(await readSave(page, 'park.runs'))[key].outcome) {
    const { move } = hintAt(replay(level, await movesMade()).value);
    await page.keyboard.press('KeyH');
    await page.locator(`[data-ride="${move.ride}"][data-primary]`).waitFor({ state: 'attached' });
    await playByButtons(page, level, formatMove(move));
  }
}

test('after a second stall, help finishes today’s park for one star and the streak, and ends the ranked tries', async () => {
  const page = await visit('/', { saves: playerAt(5), permissions: ['clipboard-read', 'clipboard-write'] });
  await signUp(page, server, 'Ara');
  await page.goto(`${server.url}/daily`);
  await stall(page, daily);
  expect(await button(page, 'Finish with help').count()).toBe(0);
  await button(page, 'Try again').click();
  await stall(page, daily);
  await page.reload();
  await button(page, 'Tap to continue').click();
  await button(page, 'Finish with help').click();
  await page.getByText('This ends your ranked tries for today').waitFor();
  await expectAccessible(page);
  await button(page, 'Help me finish').click();
  await page.getByText(/^Went back \d+ moves?/).waitFor();
  await waitForPhase(page, 'playing');

  await followHints(page, daily, `daily:${TODAY}`);
  await expectStars(page, 1);
  await page.getByText('1-day streak').waitFor();
  await openVerdict(page, 'Cleared with help');
  await page.getByText('stays out of the ranking').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Share').click();
  await page.getByText('Link copied').waitFor();
  const [url] = (await page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/);
  expect([url, (await page.request.get(url)).status()]).toEqual([
    expect.stringMatching(/\/1\?lang=en$/),
    200,
  ]);

  await button(page, 'Retry').click();
  await waitForPhase(page, 'playing');
  const [opening] = splitAt(daily.solution, 1);
  await playByButtons(
    page,
    daily,
    opening.replace(/[+-]\d+/, (step) => `${step[0]}1`),
  );
  await button(page, 'Undo').click();
  await expectPicture(page, daily, '');
  await playByButtons(page, daily, daily.solution);
  await expectStars(page, 1);
  expect([await bestOnServer(page, server, TODAY), await readSave(page, 'outbox')]).toEqual([
    null,
    undefined,
  ]);
});

test('a challenge that was finished with help can be tried again for its stars', async () => {
  const level = readLevel(5);
  const saves = { ...playerAt(2), 'park.help': [{ key: 'challenge:5', stalls: 2, isHelped: true }] };
  const page = await visit(`/c/5/95/${level.target}/3`, { saves });
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, level.solution);
  await expectStars(page, 1);
  await page.reload();
  await expectStars(page, 1);
  await button(page, 'Retry').click();
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, level.solution);
  await expectStars(page, 3);
});

test('a slower three-star clear is praised before it is compared, and leads on', async () => {
  const page = await visit(`/c/${TODAY}/1/${daily.minBays}/3`, { timezoneId: 'Asia/Seoul' });
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, daily.solution);
  const card = page.getByRole('dialog', { name: 'Perfect!' });
  await card.getByRole('heading', { name: 'Your friend leads' }).waitFor();
  await openDetails(page);
  await card.getByText('The next park opens at midnight.').waitFor();
  await card.getByText('Retry is only for fun').waitFor();
  await page.keyboard.press('Escape');
  await link(page, 'Play level 1').click();
  await page.getByRole('heading', { name: 'Level 1' }).waitFor();
});

test('today’s park has a word for how hard it is, and no figure', async () => {
  const record = measureBoard(daily);
  expect(clearsOf(record) / record.plays).toBeGreaterThan(0.44);
  const page = await visit('/daily', { saves: playerAt(5) });
  expect(await page.locator('.dock .difficulty').textContent()).toBe('Gentle');
});

test('a blocked tap vibrates, until that is turned off', async () => {
  const level = readLevel(3);
  const { state } = startRun(level);
  const { id } = state.depot.find((ride) => pathBlockers(state, ride).rides.length > 0);
  const initScript = 'window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern)';
  const page = await visit('/level/3', { saves: playerAt(5), initScript });
  await waitForPhase(page, 'playing');
  await tapRide(page, id);
  await expect.poll(() => page.evaluate('felt.length')).toBe(1);

  await button(page, 'Pause').click();
  await link(page, 'Settings').click();
  await page.getByRole('group', { name: 'Vibration' }).getByRole('button', { name: 'Off' }).click();
  await button(page, 'Back').click();
  await resume(page);
  await tapRide(page, id);
  await page.getByRole('log').getByText('blocked by').waitFor({ state: 'attached' });
  expect(await page.evaluate('felt.length')).toBe(1);
});
