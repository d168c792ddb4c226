import { expect, test } from 'vitest';
import { startLadder } from '../../../engine/park/endless/ladder.ts';
import { endlessLevel } from '../../../engine/park/endless/make.ts';
import { masterBoard } from '../../engine/park/support/master.ts';
import { expectAccessible } from '../harness/axe.ts';
import { playByButtons, playerAt, readLevel, waitForPhase } from '../harness/park.ts';
import { sendsUntilBaysAreFull } from '../harness/runs.ts';
import { goFromHome } from '../harness/ways.ts';
import {
  button,
  expectPicture,
  expectStars,
  goOffline,
  link,
  pathOf,
  readSave,
  resume,
  splitAt,
  useGame,
} from './support.ts';

const { visit } = useGame();
const ladderAt = (grade) => startLadder(grade, 100, { knows: () => true, starsOn: () => undefined });

test('a player climbs, resumes, gives a board up, and finds it all on their record and in their park', async () => {
  const saves = { ...playerAt(10), 'park.endless-ladder': ladderAt(1), 'told-to-keep': true };
  const page = await visit('/', { saves, allowErrors: [/ERR_INTERNET_DISCONNECTED/] });
  await goFromHome(page, '/endless');
  await button(page, 'Grade 6').click();
  await expectAccessible(page);
  await button(page, 'Play grade 6').click();

  const first = endlessLevel({ grade: 6, number: 101 });
  const [opening, rest] = splitAt(first.solution, 3);
  await page.locator('.twist-intro', { hasText: 'Rail Yard' }).waitFor();
  await playByButtons(page, first, opening);
  await page.reload();
  await resume(page);
  await expectPicture(page, first, opening);
  await playByButtons(page, first, rest);
  await expectStars(page, 3);
  for (const text of ['One more for grade 7', '+1 of each booster', 'New in your park: Teacups'])
    await page.getByText(text).waitFor();

  // The next board was made ahead, so it needs no connection.
  await goOffline(page);
  await link(page, 'Next board').click();
  await page.locator('.twist-intro', { hasText: 'Three Bays' }).waitFor();
  await page.context().setOffline(false);
  const second = endlessLevel({ grade: 6, number: 102 });
  await playByButtons(page, second, sendsUntilBaysAreFull(second));
  await button(page, 'Review').waitFor();
  await page.getByText('your next board is grade 5').waitFor();
  await button(page, 'Try another board').click();
  // Number 103 is a fog, and this player has not met mystery rides.
  await page.locator('.twist-intro', { hasText: 'Rainbow' }).waitFor();
  expect(pathOf(page)).toBe('/endless/e5-104');

  await page.goto(new URL('/', page.url()).href);
  await page.getByText('Now open: Teacups!').waitFor();
  await page.reload();
  await page.getByText('3 stars to go: Balloon cart').waitFor();
  await goFromHome(page, '/stats');
  await page.getByText('1 of 2 cleared on the first try').waitFor();
  expect(await page.locator('.line-plot li').allTextContents()).toEqual(['Grade 6, first try', 'Grade 6']);
  await expectAccessible(page);
});

test('looking at a grade is free, a restart says what it costs, and a retry announces nothing', async () => {
  const { standing, ...bests } = ladderAt(6);
  // As another device leaves it: half way to grade 7, with the board begun.
  const ladder = { ...bests, standing: { ...standing, rung: 11, firstTry: 'begun' } };
  const saves = { ...playerAt(60), 'park.endless-ladder': ladder, 'told-to-keep': true };
  const page = await visit('/endless', { saves });
  await button(page, 'Grade 9').click();
  await page.getByText('gives up the board that you have begun').waitFor();
  await button(page, 'Play grade 9').click();
  await waitForPhase(page, 'playing');
  await page.goto(new URL('/endless', page.url()).href);
  expect(await readSave(page, 'park.endless-ladder')).toEqual(ladder);

  const level = endlessLevel({ grade: 6, number: 101 });
  const [opening, rest] = splitAt(level.solution, 2);
  await button(page, 'Play grade 6').click();
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, opening);
  await button(page, 'Pause').click();
  await button(page, 'Restart').click();
  await page.getByText('After this board you go on at grade 5').waitFor();
  await button(page, 'Cancel').click();
  await resume(page);
  await playByButtons(page, level, rest);
  await page.getByText('Up to grade 7!').waitFor();

  await button(page, 'Retry').click();
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, level.solution);
  await expectStars(page, 3);
  expect(await page.locator('.result-reward').count()).toBe(0);
});

test("a stranger plays a friend's endless link, and goes on to endless play", async () => {
  const level = endlessLevel({ grade: 7, number: 1234 });
  const page = await visit(`/c/e7-1234/95/${level.target}/3`);
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, level.solution);
  await page.getByText('You win!').waitFor();
  expect(await readSave(page, 'park.endless-boards')).toEqual({ '7-1200': `${'0'.repeat(34)}3` });
  await link(page, 'Endless').click();
  await button(page, 'Play grade 1').waitFor();
});

test('three stars at grade 10 lead into the Master boards, which have no boosters and need no connection', async () => {
  const { standing, ...bests } = ladderAt(10);
  const ladder = { ...bests, standing: { ...standing, rung: 19 } };
  const saves = { ...playerAt(60), 'park.endless-ladder': ladder, 'told-to-keep': true };
  const page = await visit('/endless', { saves, allowErrors: [/ERR_INTERNET_DISCONNECTED/] });
  await button(page, 'Grade 10').waitFor();
  expect(await button(page, 'Grade 11').count()).toBe(0);
  const fetched = page.waitForEvent('requestfinished', (request) => /assets\/11-/.test(request.url()));
  await button(page, 'Play grade 10').click();
  const last = endlessLevel({ grade: 10, number: 101 });
  await Promise.all([waitForPhase(page, 'playing'), fetched]);
  await playByButtons(page, last, last.solution);
  for (const text of ['Up to grade 11!', 'Master boards are open!']) await page.getByText(text).waitFor();

  await goOffline(page);
  await link(page, 'Next board').click();
  await page.locator('.twist-intro', { hasText: 'Grade 11 · no. 1' }).waitFor();
  expect(await page.locator('.boosters').count()).toBe(0);
  const first = masterBoard({ grade: 11, number: 1 });
  await playByButtons(page, first, first.solution);
  await page.getByText('Three stars next for grade 12').waitFor();
  await button(page, 'Review').waitFor();
});

test("a Master board's address opens those grades, and only a choice in the lobby takes the player there", async () => {
  const saves = { ...playerAt(60), 'park.endless-ladder': ladderAt(3), 'told-to-keep': true };
  const page = await visit('/endless/e15-1', { saves });
  const [first, second] = [1, 2].map((number) => masterBoard({ grade: 15, number }));
  await waitForPhase(page, 'playing');
  await playByButtons(page, first, first.solution);
  await expectStars(page, 3);
  await link(page, 'Endless').click();
  await button(page, 'Play grade 3').waitFor();
  await button(page, 'Grade 15').click();
  await expectAccessible(page);
  await button(page, 'Play grade 15').click();
  await waitForPhase(page, 'playing');
  await button(page, 'Pause').click();
  await page.reload();
  await resume(page);
  await playByButtons(page, second, splitAt(second.solution, 1)[0]);
  await button(page, 'Pause').click();
  await button(page, 'Restart').click();
  await page.getByText('After this board you go on at grade 14').waitFor();
});

test('level 60 leads into the parade once, Back shows its result, and the parade leads on to endless play', async () => {
  const level = readLevel(60);
  const page = await visit('/level/60', { saves: { ...playerAt(59), 'told-to-keep': true } });
  await waitForPhase(page, 'playing');
  await playByButtons(page, level, level.solution);
  await page.locator('.parade canvas[data-painted]').waitFor();
  await expectAccessible(page);
  await page.goBack();
  await expectStars(page, 3);
  await page.goForward();
  await link(page, 'On to Endless').click();
  await button(page, 'Play grade 5').waitFor();
});
