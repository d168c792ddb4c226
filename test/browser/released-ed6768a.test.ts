// A browser that last ran ed6768a opens today's game. The figures are those that the release itself showed.
import { expect, test } from 'vitest';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { LINKS, LOCAL_STORAGE, SERVICE, useReleasedDatabase } from '../released/ed6768a.ts';
import { playByButtons, readLevel, waitForPhase } from './harness/park.ts';
import { expectStars, resume, splitAt } from './park/support.ts';
import { expectNothingDamaged, has, useReleasedBrowser } from './support/released.ts';
import { press, sees } from './support/service.ts';

const server = useReleasedDatabase();
const visit = useReleasedBrowser(server, LOCAL_STORAGE, SERVICE.now);
const go = (page, path) => page.goto(server.url + path);

test('stars, streak, tries, attractions and the endless grade are as they were', async () => {
  const page = await visit('/stats');
  for (const text of ['Stars45', 'Best streak2', '6 of 20 attractions', '1 of 2 cleared on the first try'])
    await sees(page, text);
  await go(page, '/endless');
  await has(page, 'button', 'Grade 5', { pressed: true });
  for (const text of ['no. 4,401', 'One more for grade 6', 'Best 3']) await sees(page, text);
  await expectNothingDamaged(page);
});

test("the park's runs go on, with their boosters and their help", async () => {
  const page = await visit('/level/11');
  await resume(page);
  expect(await page.locator('[data-ride]').count()).toBe(readLevel(11).rides.length - 3);
  for (const name of ['Crane, 14 left', 'Paint, 15 left']) await has(page, 'button', name);

  await go(page, '/c/5/40/1/3');
  await resume(page);
  await has(page, 'button', 'Hint');

  const board = endlessLevel({ grade: 5, number: 4401 });
  await go(page, '/endless/e5-4401');
  await resume(page);
  await playByButtons(page, board, splitAt(board.solution, 2)[1]);
  await expectStars(page, 3);
  await go(page, '/endless');
  await has(page, 'button', 'Grade 6', { pressed: true });
  await expectNothingDamaged(page);
});

test("the arcade's records and runs are as they were", async () => {
  const page = await visit('/arcade');
  for (const name of ['Prism ★ 3', 'Cat Rescue ★ 3', 'Close Call 32', 'Chunkey Easy 0 : 8'])
    await has(page, 'link', name);
  for (const [path, name] of [
    ['/arcade/prism/2', 'a3 mirror, joins top and left'],
    ['/arcade/cat/2', 'Column 5, row 6, trap, box'],
    ['/arcade/dodge', 'Continue · 19'],
    [LINKS.shared.dodge, 'Tap to continue'],
    ['/arcade/chunkey', 'Continue · 0 : 1'],
    ['/arcade/chunkey/1', 'Continue · 0 : 2'],
  ]) {
    await go(page, path);
    await has(page, 'button', name);
  }
  await expectNothingDamaged(page);
});

test.each([
  ['/workshop', ['미나의 공원 🎡', 'Unnamed park']],
  ['/arcade/cat/workshop', ['나비의 방 (2)', '나비의 방']],
])('%s lists its drafts', async (path, names) => {
  const page = await visit(path);
  if (path === '/workshop') await press(page, 'Menu');
  await press(page, 'My drafts');
  await expect.poll(() => page.locator('.drafts-list .draft-name').allTextContents()).toEqual(names);
  await expectNothingDamaged(page);
});

test('links to a level, a room and an endless board open them', async () => {
  const page = await visit(LINKS.shared.level);
  await waitForPhase(page, 'playing');
  await has(page, 'heading', '미나의 공원 🎡');
  expect(await page.locator('[data-ride]').count()).toBe(readLevel(6).rides.length);
  await go(page, LINKS.shared.room);
  await has(page, 'heading', '나비의 방');
  await has(page, 'button', 'Column 4, row 5, trap');
  await go(page, LINKS.shared['endless challenge']);
  expect(await page.getByRole('region', { name: 'Record to beat' }).textContent()).toMatch(/3 bays\s*0:02/);
});

test('signed in, the waiting run takes first place, and syncing counts nothing twice', async () => {
  const page = await visit('/ranking', SERVICE.players[0].cookie);
  await sees(page, 'Out of 2#1');
  await go(page, '/account');
  await sees(page, 'Progress is saved to this pass');
  await page.getByRole('link', { name: 'My record' }).click();
  for (const text of ['Stars45', '+6 in the arcade', '2-day streak']) await sees(page, text);
  await go(page, LINKS.shared.club);
  await sees(page, "지우 O'Neil");
  await expectNothingDamaged(page);
});
