import { expect, test } from 'vitest';
import { EMPTY_SKETCH } from '../../../engine/park/workshop/sketch.ts';
import { boardBeyondBudget, boardOf } from '../../engine/park/workshop/support.ts';
import { expectAccessible } from '../harness/axe.ts';
import { findLayoutFaults } from '../harness/layout.ts';
import { readLevel } from '../harness/park.ts';
import { swipe } from '../harness/touch.ts';
import { button, cell, DESKTOP, expectSign, savedBoard, savedRides, useWorkshop } from './support.ts';

const visit = useWorkshop();

test('a finger places, draws, carries, shapes and throws away rides, and undo outlasts a reload', async () => {
  const page = await visit('/workshop', { draft: EMPTY_SKETCH, hasTouch: true });
  const expectRides = (...rides) => expect.poll(() => savedRides(page)).toEqual(rides);
  await cell(page, '0,0').tap();
  await button(page, 'Viking ship, 7 seats').tap();
  await button(page, 'Blue').tap();
  await swipe(page, cell(page, '1,3'), cell(page, '3,3'));
  await swipe(page, button(page, 'Fountain'), cell(page, '5,5'));
  await expectRides('teacup G 0,0 up', 'viking B 1,3 right');
  expect((await savedBoard(page)).obstacles).toEqual([{ kind: 'fountain', at: [5, 5] }]);
  await expectSign(page, /SolvableYes/);

  await cell(page, '2,3').tap();
  await cell(page, '2,3').tap();
  for (const name of ['Pink', 'Rail']) await button(page, name).tap();
  await swipe(page, cell(page, '2,3'), cell(page, '5,2'));
  await expectRides('teacup G 0,0 up', 'viking K 5,1 down rail');
  await expectSign(page, /pink viking ship can never leave/);
  expect(await cell(page, '5,1').getAttribute('aria-label')).toContain('can never leave');
  await expectAccessible(page);

  await swipe(page, cell(page, '0,0'), cell(page, '2,2'), 'touchCancel');
  await swipe(page, cell(page, '5,2'), { x: 200, y: 760 });
  await expectRides('teacup G 0,0 up');
  await page.reload();
  await button(page, 'Undo').tap();
  await expectRides('teacup G 0,0 up', 'viking K 5,1 down rail');
  await button(page, 'Redo').tap();
  await expectRides('teacup G 0,0 up');
});

test('the keyboard alone builds a park and its queue', async () => {
  const page = await visit('/workshop', { draft: EMPTY_SKETCH, ...DESKTOP });
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await cell(page, '0,0').waitFor();
  await press('Enter 1 Shift+ArrowRight Shift+ArrowDown');
  await press('ArrowDown ArrowDown e Enter r 2 m l l k');
  expect(await savedRides(page)).toEqual(['teacup R 1,1 up', 'viking B 0,2 up mystery 1']);
  await press('Delete');
  expect(await savedRides(page)).toHaveLength(1);
  await press('Control+z z Control+Shift+z');
  expect(await savedRides(page)).toEqual(['teacup R 1,1 up', 'viking B 0,2 up mystery 1']);

  const before = (await savedBoard(page)).queue;
  await page.locator('.queue-line [tabindex="0"]').focus();
  await press('ArrowRight ArrowLeft 3 g Shift+ArrowLeft');
  expect((await savedBoard(page)).queue).toBe(`YY ${before}`);
  await expectSign(page, /Yellow has 0 seats but 2 guests/);
  await expectAccessible(page);
  await press('Delete');
  expect((await savedBoard(page)).queue).toBe(before);
  expect(await savedRides(page)).toHaveLength(2);
  await expectSign(page, /SolvableYes/);
});

test('the queue and the park’s fields are edited by touch, and their findings are mended in a tap', async () => {
  const draft = boardOf(['teacup R 0,0 up', 'teacup B 1,0 up'], {
    bays: 2,
    plaza: 3,
    queue: 'R B R B R B R B R B',
  });
  const page = await visit('/workshop', { draft, hasTouch: true });
  const queue = async () => (await savedBoard(page)).queue;
  await expectSign(page, /Fewest bays2SlidesNo railsBot clears100%/);

  await button(page, 'Queue').tap();
  await swipe(page, button(page, '1: red'), button(page, '4: blue'));
  await expect.poll(queue).toBe('B R B R R B R B R B');
  await button(page, 'Group: one more').tap();
  await expectSign(page, /Red has 5 seats but 6 guests/);
  await page.locator('[data-tab="queue"] .pin').waitFor();
  await button(page, 'Fix').tap();
  await expect.poll(queue).toBe('B R B RR R B R B B');

  await button(page, 'Park').tap();
  await button(page, 'Bays: one fewer').tap();
  await expectSign(page, /cannot be cleared with 1 bay/);
  await page.getByRole('group', { name: 'Bays' }).locator('.pin').waitFor();
  await button(page, 'Share').tap();
  await page.getByText('once it is proven').waitFor();
  await button(page, 'Redeal').first().tap();
  await expectSign(page, /SolvableYesFewest bays1/);
});

test('a search that runs out of budget says unknown', async () => {
  const page = await visit('/workshop', { draft: { ...boardBeyondBudget(), bays: 1 } });
  await expectSign(page, /SolvableUnknownFewest baysUnknown/);
});

test('a damaged draft is set aside, and two tabs work on one draft', async () => {
  const page = await visit('/workshop', { draft: { ...boardOf(['teacup R 0,0 up']), queue: 'X' } });
  await page.getByText('set aside').waitFor();
  expect(await page.evaluate('localStorage["bustle-park:workshop.park.damaged-1"]')).toContain('"queue":"X"');
  await cell(page, '5,5').click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await cell(other, '5,0').click();
  await expect.poll(() => cell(page, '5,0').getAttribute('aria-label')).toContain('green teacup');
});

test.each(['en-US', 'ko-KR'])(
  'every panel is accessible and fits the smallest phone in %s',
  async (locale) => {
    const page = await visit('/workshop', { locale, viewport: { width: 320, height: 568 } });
    await cell(page, '1,1').click();
    await page.evaluate('document.fonts.ready');
    for (const tab of [undefined, 'queue', 'park', 'check']) {
      if (tab) await page.locator(`[data-tab="${tab}"]`).click();
      await expect.poll(() => findLayoutFaults(page)).toEqual([]);
      if (locale === 'ko-KR') await expectAccessible(page);
    }
  },
);

test('the fullest depot keeps cells of 26 px on the smallest phone with the queue open', async () => {
  const page = await visit('/workshop', { draft: readLevel(52), viewport: { width: 320, height: 568 } });
  await page.locator('[data-tab="queue"]').click();
  await page.locator('.queue-line').waitFor();
  await expect.poll(async () => (await cell(page, '6,8').boundingBox()).width).toBeGreaterThanOrEqual(26);
});
