import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseRoom } from '../../engine/cat/room-schema.ts';
import { readRoomFile } from '../../engine/cat/room-text.ts';
import { FIRST_ROOM, SHIPPED } from '../engine/cat/support.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { centerOf, swipe } from './harness/touch.ts';
import { readSave } from './support/service.ts';
import { savedDraft } from './workshop/support.ts';

const open = useChromium({ sound: true });
let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

async function visit(path, cleared = 0, options = {}) {
  const stars = Object.fromEntries(Array.from({ length: cleared }, (_, index) => [index + 1, 1]));
  const page = await open({ ...withSaves(server.url, { 'cat.stars': stars }), ...options });
  await page.goto(`${server.url}/arcade/cat${path}`);
  return page;
}

const cell = (page, at) => page.locator(`[data-cell="${at}"]`);
const item = (page, id) => page.locator(`[data-item="${id}"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const sees = (page, text) => page.getByText(text).first().waitFor();
const wins = (page, stars) =>
  page
    .getByRole('dialog')
    .getByRole('img', { name: `${stars} of 3 stars` })
    .waitFor();

async function drag(page, from, to) {
  const [start, end] = [await centerOf(from), await centerOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a newcomer fails, is told why, drags the box in and opens the next room', async () => {
  const page = await visit('');
  await page.getByRole('link', { name: 'Room 1', exact: true }).click();
  await button(page, 'Call Nabi!').click();
  await sees(page, 'Snap! Nabi smelled the cheese in an open trap.');
  await expectAccessible(page);

  await drag(page, item(page, 'treat-1'), cell(page, [1, 4]));
  await sees(page, 'That does not go there.');
  await drag(page, item(page, 'treat-1'), cell(page, [4, 4]));
  await drag(page, item(page, 'box-1'), cell(page, [1, 4]));
  await page.getByRole('img', { name: '2 placed' }).waitFor();
  await drag(page, cell(page, [4, 4]), page.getByRole('heading', { name: 'Room 1' }));
  await page.reload();
  await button(page, 'Column 2, row 5, trap, box').waitFor();
  await button(page, 'Call Nabi!').click();
  await wins(page, 3);
  await page.reload();
  await wins(page, 3);

  await page.getByRole('link', { name: 'Next level' }).click();
  await page.getByRole('dialog', { name: 'The shortest way' }).waitFor();
  await page.goto(`${server.url}/arcade/cat/3`);
  await sees(page, 'The next cat is waiting in room 2.');
});

test('keys alone clear a room, a pause holds the walk, and an extra item costs a star', async () => {
  const page = await visit('/1');
  await item(page, 'box-1').waitFor();
  await press(page, 'Digit1 ArrowRight Enter ArrowRight Space Shift+ArrowRight');
  await button(page, 'Column 4, row 5, treat').waitFor();
  await press(page, 'KeyC Escape');
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  const catPlace = () => page.locator('[data-state="cat"]').getAttribute('style');
  const paused = await catPlace();
  await page.waitForTimeout(1000);
  expect(await catPlace()).toBe(paused);
  await press(page, 'Enter');
  await wins(page, 2);
});

test('a finger clears the last room, in Korean', async () => {
  const page = await visit('/36', 35, { hasTouch: true, locale: 'ko-KR' });
  const [[firstId, firstCell], ...rest] = Object.entries(SHIPPED.at(-1).room.solution);
  await swipe(page, item(page, firstId), cell(page, firstCell));
  await page.getByRole('img', { name: '1개 놓음' }).waitFor();
  for (const [id, at] of rest) {
    await item(page, id).tap();
    await cell(page, at).tap();
  }
  await button(page, '나와라, 까미!').tap();
  await sees(page, '완벽하다냥!');
  await sees(page, '고양이를 모두 구했어요');
});

test('the editor imports, checks, edits, plays and exports a room', async () => {
  const page = await visit('/workshop', 0, { viewport: { width: 1280, height: 800 } });
  const choose = (room) =>
    page.locator('input[type="file"]').setInputFiles({
      name: 'room.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(room)),
    });
  async function save() {
    await page.locator('.status-sign[aria-busy="false"]').waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
    return readRoomFile(await readFile(await download.path()), parseRoom).value;
  }

  const room = { ...FIRST_ROOM, cat_name: '<b>ミケ</b>', author: { name: 'Ада' } };
  await choose({ ...room, exit: [6, 4] });
  await sees(page, 'is outside the 6 × 8 room');
  await button(page, 'Keep my draft').click();
  await choose(room);
  await sees(page, 'is 2, but 1 is enough');
  await expectAccessible(page);
  expect(await save()).toEqual(room);

  await cell(page, [3, 4]).click();
  await sees(page, 'The solver’s answer is used instead');
  await button(page, 'treat: one fewer').click();
  await button(page, 'toy: one fewer').click();
  await sees(page, 'Nothing gets the cat out.');
  await button(page, 'box: one more').click();
  await drag(page, cell(page, [3, 4]), cell(page, [4, 4]));
  await button(page, 'Column 5, row 5, trap').waitFor();
  const edited = await save();
  expect(edited).toMatchObject({
    author: room.author,
    perfect_moves: 2,
    solution: { 'Box 1': [1, 4], 'box-1': [4, 4] },
  });

  await button(page, 'Test play').click();
  await item(page, 'Box 1').waitFor();
  for (const at of Object.values(edited.solution)) await cell(page, at).click();
  await button(page, 'Call <b>ミケ</b>!').click();
  await wins(page, 3);
  await button(page, 'Back to the editor').click();
  await button(page, 'Undo').click();
  await button(page, 'Column 4, row 5, trap').waitFor();

  // The boxes that rescued the cat no longer cover that trap.
  await page.goForward();
  await button(page, 'Call <b>ミケ</b>!').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a walk that is stopped earns nothing, and R asks before the items are taken back', async () => {
  const page = await visit('/1');
  await item(page, 'box-1').waitFor();
  await press(page, 'Digit1 ArrowRight Enter KeyC KeyC KeyR');
  await sees(page, 'Start over?');
  expect(await readSave(page, 'cat.stars')).toEqual({});
  await press(page, 'Enter KeyC');
  await wins(page, 3);
  expect(await readSave(page, 'cat.stars')).toEqual({ 1: 3 });
});

const withDraft = (present) => withSaves(server.url, { 'cat.draft': { past: [], present, future: [] } });

test('the editor speaks of what is on the screen, keeps every piece and writes no labels', async () => {
  const page = await visit('/workshop', 0, {
    viewport: { width: 1280, height: 800 },
    ...withDraft(FIRST_ROOM),
  });
  const findings = () => page.locator('[data-panel="check"]').innerText();
  await button(page, 'box: one fewer').click();
  await cell(page, [1, 4]).click();
  await sees(page, 'The cat gets out with no help');
  expect(await findings()).toMatch(/uses an item that has been taken away/);
  expect(await findings()).not.toMatch(/solution\.Box|inventory|perfect_moves/);

  await drag(page, cell(page, [5, 4]), cell(page, [3, 5]));
  await sees(page, 'The door is not against a wall');
  expect(await findings()).not.toMatch(/exit_side/);

  await button(page, 'cushion: one more').click();
  await cell(page, [5, 1]).click();
  await button(page, 'Columns: one fewer').click();
  await sees(page, 'Moved a piece');
  const { obstacles, inventory } = await savedDraft(page, 'cat.draft');
  expect(obstacles.at(-1)).toEqual({ id: 'trap-1', kind: 'trap', cell: [4, 1] });
  expect(inventory.at(-1)).toEqual({ id: 'cushion-1', kind: 'cushion' });
});

test("a test play waits for the solver's target, and leaves the room's own stars", async () => {
  const page = await open(withDraft(FIRST_ROOM));
  let letSolverStart = () => {};
  const held = new Promise((resolve) => (letSolverStart = resolve));
  await page.context().route('**/review.worker*', (route) => held.then(() => route.continue()));
  await page.goto(`${server.url}/arcade/cat/test`);
  await page.locator('main .spinner').waitFor();
  expect(await cell(page, [1, 4]).count()).toBe(0);
  letSolverStart();
  await cell(page, [1, 4]).click();
  await press(page, 'KeyC');
  await wins(page, 3);
  await button(page, 'Back to the editor').click();
  await page.locator('.status-sign[aria-busy="false"]').waitFor();
  expect(await savedDraft(page, 'cat.draft')).toEqual(FIRST_ROOM);
});

test('a hint marks a tile, and the rescue earns two stars even after a reload', async () => {
  const page = await visit('/1');
  await button(page, 'Call Nabi!').waitFor();
  await press(page, 'h');
  await sees(page, 'Put the box on the marked tile.');
  await sees(page, 'Column 2, row 5');
  await page.reload();
  await cell(page, [1, 4]).click();
  await page.getByRole('button', { name: /^Hint/ }).click();
  await sees(page, 'The way is safe.');
  await button(page, 'Call Nabi!').click();
  await wins(page, 2);
  expect(await readSave(page, 'cat.stars')).toEqual({ 1: 2 });
});
