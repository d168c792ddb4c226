import { expect, test } from 'vitest';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { playByButtons, readLevel, waitForPhase } from '../harness/park.ts';
import { expectPicture, expectStars, link, useGame } from './support.ts';

const { visit } = useGame({ webGl: true, models: true, sound: true });

test('all 60 solutions earn three stars through the client, from an empty save', {
  timeout: 900_000,
}, async () => {
  const page = await visit('/level/1', { viewport: { width: 320, height: 568 } });
  const cardsAt = [];
  for (let number = 1; number <= LEVEL_COUNT; number++) {
    const level = readLevel(number);
    await page
      .locator('main:is([data-phase="playing"], [data-phase="lessons"])', { hasText: `Level ${number}` })
      .waitFor();
    if (await page.locator('main[data-phase="lessons"]').count()) {
      cardsAt.push(number);
      await page.getByRole('button', { name: 'Close' }).click();
    }
    await waitForPhase(page, 'playing');
    await playByButtons(page, level, level.solution);
    if (number === LEVEL_COUNT) {
      await link(page, 'On to Endless').waitFor();
      await page.goBack();
    } else await expectPicture(page, level, level.solution);
    await expectStars(page, 3);
    await link(page, number < LEVEL_COUNT ? 'Next level' : 'Map').dispatchEvent('click');
  }
  await page.getByRole('img', { name: '180 of 180 stars' }).waitFor();
  expect(cardsAt).toEqual([2, 3, 6, 11, 21, 31]);
});
