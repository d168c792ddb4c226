import { expect, test } from 'vitest';
import { SHIPPED } from '../engine/cat/support.ts';
import { readLevel } from '../engine/prism/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { openGame, pass, phaseOf, runBefore, stopClock } from './support/action.ts';
import { FAILED_REQUEST, press, readSave, sees, useService } from './support/service.ts';

const open = useChromium({ hurried: true });
const service = useService();

const tap = (page, at) => page.click(`[data-cell="${at}"]`);
const rowsOf = (page) =>
  page
    .locator('.versus tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** What a button would post to a chat. */
async function sent(page, button) {
  await page.evaluate('navigator.share = async (message) => { window.shared = message }; 0');
  await press(page, button);
  return page.evaluate('window.shared');
}

test('a hinted clear of Prism goes to a stranger, who beats it on a locked level and unlocks nothing', async () => {
  const { solution, taps } = readLevel(10);
  const cells = solution.split(' ');
  const sender = await open(withSaves(service.url, { 'prism.stars': { 9: 3 } }));
  await sender.goto(`${service.url}/arcade/prism/10`);
  await sender.click('.prism-hud .tone-gold');
  for (const at of cells) await tap(sender, at);
  const { text, url } = await sent(sender, 'Challenge a friend');
  expect(text).toBe(`💎 Prism · Level 10\n⭐⭐ · ${taps} taps · with a hint\nCan you beat that?`);

  const page = await open();
  await page.goto(`${url}).`);
  expect(await page.locator('.to-beat').innerText()).toContain('with a hint');
  await tap(page, cells[0]);
  await expectAccessible(page);
  await page.reload();
  for (const at of cells.slice(1)) await tap(page, at);
  await sees(page, 'You win!');
  await page.reload();
  await sees(page, 'its stars are not kept');
  expect((await rowsOf(page)).slice(1)).toEqual([
    ['Hint', 'None', 'Used'],
    ['Taps', `${taps}`, `${taps}`],
  ]);
  await expectAccessible(page);
  expect((await sent(page, 'Send yours back')).url).toBe(`${service.url}/vs/prism/10/${taps}/0/v1?lang=en`);
  expect([(await readSave(page, 'prism.stars')) ?? {}, (await readSave(page, 'prism.taps')) ?? {}]).toEqual([
    {},
    {},
  ]);
  await page.getByRole('link', { name: 'Level 1', exact: true }).click();
  await page.waitForURL('**/arcade/prism/1');
});

test("a challenge in an open room of Cat Rescue earns its stars, and leaves the player's own arrangement", async () => {
  const { room } = SHIPPED[0];
  const own = { [room.id]: { [room.inventory[0].id]: [0, 0] } };
  const page = await open({
    ...withSaves(service.url, { 'cat.placed': own }),
    allowErrors: [FAILED_REQUEST],
  });
  await page.goto(`${service.url}/vs/cat/1/1/0/v1`);
  await tap(page, Object.values(room.solution)[0]);
  await page.click('.cat-call');
  await sees(page, 'It’s a tie!');
  expect([await readSave(page, 'cat.stars'), await readSave(page, 'cat.placed')]).toEqual([{ 1: 3 }, own]);

  for (const [path, reason] of [
    ['/vs/cat/1/1/', 'The end of this challenge link is missing'],
    ['/vs/ca', 'The end of this challenge link is missing'],
    ['/vs/cat/1/0/0/v1', 'No game could have ended'],
    ['/vs/cat/1/1/0/v2', 'newer version'],
  ]) {
    await page.goto(service.url + path);
    await sees(page, reason);
  }
});

test("Close Call deals a friend the sender's blocks, on a retry and in a second tab too, beside their own run", async () => {
  async function crash(page) {
    for (let frames = 0; frames < 160 && (await phaseOf(page)) !== 'result'; frames++) await pass(page, 240);
    return page.evaluate('history.state.played.result.blocks');
  }
  const sender = await openGame(open, service, 'dodge');
  await press(sender, 'Play');
  const blocks = await crash(sender);
  await pass(sender, 960);
  await sender.clock.resume();
  const { url } = await sent(sender, 'Challenge a friend');

  const saves = { 'dodge.run': runBefore('star', 1), 'dodge.best': 7 };
  const first = await open(withSaves(service.url, saves));
  await first.clock.install();
  await first.goto(url);
  await stopClock(first);
  await pass(first, 960);
  expect(await phaseOf(first)).toBe('waiting');
  await first.keyboard.press('Enter');
  await pass(first, 960);
  expect(await first.locator('.dodge-score').innerText()).toMatch(/Friend \d+/);
  await first.keyboard.press('Escape');
  await first.clock.resume();

  const page = await first.context().newPage();
  await page.goto(url);
  await stopClock(page);
  await sees(page, 'Tap to continue');
  await page.keyboard.press('Enter');
  expect(await crash(page)).toEqual(blocks);
  await sees(page, 'It’s a tie!');
  await pass(page, 960);
  await page.keyboard.press('Enter');
  expect(await phaseOf(page)).toBe('playing');
  expect(await crash(page)).toEqual(blocks);
  expect([await readSave(page, 'dodge.run'), await readSave(page, 'dodge.best')]).toEqual(
    Object.values(saves),
  );
});
