import { expect, test } from 'vitest';
import { DAILY_RECIPE } from '../../../engine/park/daily.ts';
import { expectAccessible } from '../harness/axe.ts';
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
