import { expect, test } from 'vitest';
import { DAILY_RECIPE } from '../../../engine/park/daily.ts';
import { expectAccessible } from '../harness/axe.ts';
import { centerOf, useFingers } from '../harness/touch.ts';
import {
  button,
  CLIPBOARD,
  clipboardOf,
  DESKTOP,
  expectSign,
  paste,
  savedBoard,
  useWorkshop,
} from './support.ts';

const visit = useWorkshop();
const slider = (page, name: string) => page.getByRole('slider', { name, exact: true });

test('the recipe is tuned, saved, copied, pasted and reset, and a level of its batch is taken to the editor', async () => {
  const page = await visit('/workshop/tuning', { ...DESKTOP, ...CLIPBOARD });
  await slider(page, 'Width').press('ArrowLeft');
  await page.reload();
  await button(page, 'Copy').click();
  await page.getByText('Copied!').waitFor();
  expect(JSON.parse(await clipboardOf(page))).toEqual({ ...DAILY_RECIPE, cols: 6 });

  await paste(page, '{ "cols": "wide" }');
  await page.getByText('must be a number, not "wide"').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await slider(page, 'Width').inputValue()).toBe('6');
  await paste(page, '{ "maxRides": 2, "minCoverPercent": 900 }');
  await page.getByText('nearest allowed value: Least cover').waitFor();
  expect(await slider(page, 'Width').inputValue()).toBe('6');
  await expectSign(page, /No candidate passed.*Too sparse/);
  expect(await page.getByRole('row', { name: 'Too sparse' }).textContent()).toBe('Too sparse200');

  await button(page, 'Reset').click();
  await page.getByText(/^[1-9]\d* of 200 candidates passed/).waitFor();
  const counts = [
    await page.locator('.tally-passed').textContent(),
    ...(await page.getByRole('cell').allTextContents()),
  ];
  expect(counts.reduce((sum, text) => sum + Number.parseInt(text, 10), 0)).toBe(200);
  await expectAccessible(page);

  await button(page, 'Next level').click();
  await button(page, 'Edit').click();
  await page.getByRole('grid').waitFor();
  await expectSign(page, /SolvableYes/);
  expect(await savedBoard(page)).toMatchObject({ cols: DAILY_RECIPE.cols, rows: DAILY_RECIPE.rows });
});

/** The machine, reached from the editor. The page's time stamps stand still, so every tap is a quick one. */
async function openMachine() {
  const page = await visit('/workshop', { hasTouch: true });
  await button(page, 'Menu').click();
  await page.keyboard.press('Enter');
  await page.locator('.machine[data-state="done"]').waitFor();
  await page.evaluate(() => {
    window.nowMs = performance.now() + 10_000;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.nowMs });
    // Going back takes a browser a moment. Here the test decides how long.
    window.backs = 0;
    history.back = () => window.backs++;
  });
  const at = await centerOf(button(page, 'Edit'));
  const passMs = (ms) => page.evaluate((more) => (window.nowMs += more), ms);
  async function arrive() {
    await page.evaluate(() => history.go(-1));
    await expectSign(page, /SolvableYes/);
  }
  return { page, at, passMs, arrive };
}

test.each([
  ['comes down before the editor appears', 0],
  ['follows an editor that was slow to appear', 500],
])('the second tap on Edit starts no test play when it %s', async (_, delayMs) => {
  const { page, at, passMs, arrive } = await openMachine();
  const fingers = await useFingers(page);
  await page.touchscreen.tap(at.x, at.y);
  await page.waitForFunction(() => window.backs === 1);
  // Chromium counts a quick second tap as a double click, and Safari does not.
  await page.waitForTimeout(600);
  if (delayMs === 0) await fingers('touchStart', { 0: at });
  await passMs(delayMs);
  await arrive();
  await passMs(100);
  if (delayMs > 0) await fingers('touchStart', { 0: at });
  await page.evaluate(() => addEventListener('click', () => (window.hasClicked = true), true));
  await fingers('touchEnd', { 0: at });
  await page.waitForFunction(() => window.hasClicked);
  expect(new URL(page.url()).pathname).toBe('/workshop');

  await passMs(1000);
  await page.touchscreen.tap(at.x, at.y);
  await page.waitForURL('**/workshop/test');
});

test('two clicks on Edit before the editor appears go back once', async () => {
  const { page, at } = await openMachine();
  await page.mouse.dblclick(at.x, at.y);
  expect(await page.evaluate(() => window.backs)).toBe(1);
});
