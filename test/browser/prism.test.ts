import { afterAll, beforeAll, expect, test } from 'vitest';
import { readLevel } from '../engine/prism/support.ts';
import { startServer } from '../support/server.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { findLayoutFaults } from './harness/layout.ts';
import { useChromium } from './harness/profiles.ts';
import { tapsTo } from './harness/ways.ts';
import { readSave, reloadAs } from './support/service.ts';

const open = useChromium({ sound: true });
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

async function visit(path, cleared = 0, options = {}) {
  const stars = Object.fromEntries(Array.from({ length: cleared }, (_, index) => [index + 1, 3]));
  const page = await open({ ...withSaves(server.url, { 'prism.stars': stars }), ...options });
  await page.goto(`${server.url}${path}`);
  return page;
}

const cellsOf = (number) => readLevel(number).solution.split(' ');
const piece = (page, cell) => page.locator(`[data-cell="${cell}"]`);
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const taps = (page) => page.locator('.prism-dock .prism-count p').first().innerText();

test('a newcomer goes from home to a Perfect by touch', async () => {
  const page = await open({ hasTouch: true });
  await page.goto(server.url);
  for (const selector of tapsTo('/arcade')) await page.tap(selector);
  await heading(page, 'Arcade');
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Prism/ }).tap();
  await page.getByRole('link', { name: 'Level 1', exact: true }).tap();
  await page.locator('.prism-hand').waitFor();
  await piece(page, cellsOf(1)[0]).tap();
  await heading(page, 'Perfect!');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Next level' }).tap();
  await heading(page, 'Level 2');
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'Leave' }).tap();
  await page.getByRole('link', { name: 'Level 1, 3 of 3 stars' }).waitFor();
});

test('the last level is solved by mouse across a reload, and undo takes a tap back', async () => {
  const page = await visit('/arcade/prism/240', 239, { viewport: { width: 320, height: 568 } });
  const [first, ...rest] = cellsOf(240);
  const before = await piece(page, first).getAttribute('aria-label');
  await expectAccessible(page);
  expect(await findLayoutFaults(page)).toEqual([]);
  await piece(page, first).click();
  expect(await piece(page, first).getAttribute('aria-label')).not.toBe(before);
  await page.reload();
  expect(await taps(page)).toMatch(/\b1$/);
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await piece(page, first).getAttribute('aria-label')).toBe(before);
  for (const cell of [first, ...rest]) await piece(page, cell).click();
  await heading(page, 'Perfect!');
  await page.getByText('Every crystal in the park is shining.').waitFor();
  await page.reload();
  await heading(page, 'Perfect!');
  await page.getByRole('dialog').getByRole('button', { name: 'Retry' }).click();
  await page.reload();
  expect(await taps(page)).toMatch(/\b0$/);
});

test('a chapter opens with its card, and is played by keyboard; spare taps cost Perfect', async () => {
  const page = await visit('/arcade/prism/31', 10);
  await heading(page, 'Forking Light');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expect.poll(() => taps(page)).toMatch(/\b1$/);
  await page.keyboard.press('KeyZ');
  await expect.poll(() => taps(page)).toMatch(/\b0$/);
  await page.keyboard.press('Escape');
  await heading(page, 'Paused');
  await page.keyboard.press('Enter');

  // The solution lists its cells in reading order, and the focus starts on the first piece that turns.
  const [first, second] = cellsOf(31);
  const focused = () => page.evaluate(() => document.activeElement.dataset.cell);
  expect(await focused()).toBe(first);
  for (let times = 0; times < 3; times++) await page.keyboard.press('Enter');
  await page.keyboard.press(first[1] === second[1] ? 'ArrowRight' : 'ArrowDown');
  expect(await focused()).toBe(second);
  await page.keyboard.press('Enter');
  await heading(page, 'All lit!');
  await page.getByRole('dialog').getByRole('img', { name: '2 of 3 stars' }).waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Retry' }).click();
  expect(await taps(page)).toMatch(/\b0$/);
});

test('a locked level says what opens it, and other addresses are not found', async () => {
  const page = await visit('/arcade/prism/31', 3);
  await page.getByText('Clear 10 levels of Hall of Mirrors').waitFor();
  for (const path of ['prism/241', 'prism/1e1', 'pinball']) {
    await page.goto(`${server.url}/arcade/${path}`);
    await heading(page, 'Wrong turn!');
  }
});

test('R and the Restart button beside the board ask before the taps are lost', async () => {
  const page = await visit('/arcade/prism/240', 239);
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  await piece(page, cellsOf(240)[0]).click();
  for (const restart of [() => page.keyboard.press('KeyR'), () => button('Restart').click()]) {
    await restart();
    await heading(page, 'Start over?');
    await page.keyboard.press('Enter');
    expect(await taps(page)).toMatch(/\b1$/);
  }
  await button('Restart').click();
  await button('Start over').click();
  expect([await taps(page), await page.getByRole('dialog').count()]).toEqual([
    expect.stringMatching(/\b0$/),
    0,
  ]);
});

test.each(['/arcade/prism/1', '/vs/prism/1/9/0/v1'])(
  'a hint at %s costs a star to nobody who keeps their progress apart',
  async (path) => {
    const page = await visit(path);
    const stars = page.locator('.prism-count').getByRole('img', { name: /stars$/ });
    await page.getByRole('button', { name: /^Hint/ }).click();
    await page.getByText(/^Hint: turn/).waitFor();
    await reloadAs(page, 'other');
    expect(await stars.getAttribute('aria-label')).toBe('3 of 3 stars');
    await reloadAs(page, '');
    expect(await stars.getAttribute('aria-label')).toBe('2 of 3 stars');
  },
);

test('hints lead to two stars, also across an undo and a reload, and a retry can earn three', async () => {
  const page = await visit('/arcade/prism/10', 9);
  const hinted = async () => {
    await page.getByRole('button', { name: /^Hint/ }).click();
    return piece(page, (await page.getByText(/^Hint: turn/).innerText()).match(/[a-i]\d/)[0]);
  };
  await (await hinted()).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await page.locator('.prism-count').getByRole('img', { name: '2 of 3 stars' }).waitFor();
  for (const _ of cellsOf(10)) await (await hinted()).click();
  await page.getByText('Clear it without a hint for three stars.').waitFor();
  await page.reload();
  await heading(page, 'All lit!');
  expect((await readSave(page, 'prism.stars'))[10]).toBe(2);
  await page.getByRole('dialog').getByRole('button', { name: 'Retry' }).click();
  for (const cell of cellsOf(10)) await piece(page, cell).click();
  await heading(page, 'Perfect!');
});
