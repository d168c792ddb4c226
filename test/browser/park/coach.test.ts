import { expect, test } from 'vitest';
import { reviewRun } from '../../../engine/park/coach/review.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { footprint } from '../../../engine/park/geometry.ts';
import { formatMove } from '../../../engine/park/moves.ts';
import { addDays } from '../../../engine/site/calendar.ts';
import { expectAccessible } from '../harness/axe.ts';
import { setDate } from '../harness/browser.ts';
import { movesOf, playByButtons, playByPointer, playerAt, readLevel, waitForPhase } from '../harness/park.ts';
import { sendsUntilBaysAreFull } from '../harness/runs.ts';
import { addRival } from '../support/service.ts';
import { button, expectPicture, link, NOW, pathOf, readSave, splitAt, TODAY, useGame } from './support.ts';

const { server, visit } = useGame();

const level = readLevel(14);
const stall = sendsUntilBaysAreFull(level);
const { thirdStar, park } = reviewRun(level, movesOf(stall)).value;

const words = (page) => page.locator('.coach-words');
const says = (page, text) => words(page).getByText(text).waitFor();

async function openReview(page) {
  await button(page, 'Review').click();
  await page.locator('.coach .play-host canvas').waitFor();
}

async function reviewOf(moves, phase) {
  const page = await visit('/level/14', { saves: playerAt(20) });
  await waitForPhase(page, 'playing');
  await playByPointer(page, level, moves);
  await waitForPhase(page, phase);
  await openReview(page);
  return page;
}

test('a review opens on the move that lost the star, marks the one that lost the park, and scrubs', async () => {
  const page = await reviewOf(stall, 'stalled');
  await says(page, new RegExp(`^Move ${thirdStar.index + 1} lost the (third )?star`));
  await says(page, /(Send the .+ instead|Slide the .+, then send the .+)\.$/);
  await expectPicture(page, level, splitAt(stall, thirdStar.index)[0]);
  await expectAccessible(page);

  await page.getByRole('slider').press('End');
  await expectPicture(page, level, stall);
  await button(page, new RegExp(`^Move ${park.index + 1} lost .*the park$`)).click();
  await expectPicture(page, level, splitAt(stall, park.index)[0]);
  await button(page, 'Next move').click();
  await expectPicture(page, level, splitAt(stall, park.index + 1)[0]);

  await page.reload();
  await says(page, `Move ${thirdStar.index + 1} lost`);
  await button(page, 'Back').click();
  await expect.poll(() => pathOf(page)).toBe('/level/14');
});

test('practice undoes and redoes freely, clears by its hints, and records nothing', async () => {
  const page = await reviewOf(stall, 'stalled');
  const saved = await Promise.all(['park.progress', 'park.runs'].map((key) => readSave(page, key)));
  await says(page, 'lost');
  await page.getByRole('slider').press('End');
  await button(page, 'Practise from here').click();
  await button(page, 'Hint').click();
  await says(page, 'The park cannot be cleared from here');
  await expectAccessible(page);

  const kept = splitAt(stall, thirdStar.index)[0];
  for (const _ of movesOf(stall).slice(thirdStar.index)) await page.keyboard.press('KeyZ');
  await expectPicture(page, level, kept);
  await button(page, 'Redo').click();
  await expectPicture(page, level, splitAt(stall, thirdStar.index + 1)[0]);
  await button(page, 'Undo').click();
  await playByPointer(page, level, thirdStar.better.map(formatMove).join(' '));

  while (!(await words(page).textContent()).includes('Cleared')) {
    await page.keyboard.press('KeyH');
    await says(page, 'Three stars are still possible');
    const ride = await page.locator('[data-ride][data-primary]').getAttribute('data-ride');
    const [, heading] =
      /^Slide .* (up|down|left|right) by/.exec(await words(page).locator('p').textContent()) ?? [];
    await page
      .locator(heading ? `[data-slide="${ride}-${heading}"]` : `[data-ride="${ride}"]`)
      .dispatchEvent('click');
    await says(page, /Try anything|Cleared/);
  }
  expect(await Promise.all(['park.progress', 'park.runs'].map((key) => readSave(page, key)))).toEqual(saved);
});

test('a faultless run plays itself through', async () => {
  const page = await reviewOf(level.solution, 'result');
  const { length } = movesOf(level.solution);
  await says(page, 'Not one mistake');
  await says(page, `Move ${length} of ${length}`);
  await expectPicture(page, level, level.solution);
});

test('today’s park has no coach, and once its day is over one’s own run and the top runs do', async () => {
  const daily = dailyLevel(TODAY);
  await addRival(server, '<b>Mina</b> Teacup', TODAY, 50_000);
  const page = await visit('/daily', { saves: playerAt(60) });
  await waitForPhase(page, 'playing');
  await playByButtons(page, daily, daily.solution);
  await waitForPhase(page, 'result');
  expect(await button(page, 'Review').count()).toBe(0);
  await page.goto(`${server.url}/review`);
  await page.getByText('Nothing to review').waitFor();
  await page.goto(`${server.url}/runs/${TODAY}`);
  await page.getByText('Runs can be watched once').waitFor();

  const tomorrow = NOW.replace(TODAY, addDays(TODAY, 1));
  await server.setNow(tomorrow);
  await setDate(page.context(), tomorrow);
  await page.goto(`${server.url}/ranking/${TODAY}`);
  await link(page, 'Replays').click();
  await page.setViewportSize({ width: 320, height: 568 });
  expect((await button(page, /<b>Mina<\/b>/).boundingBox()).height).toBeLessThan(80);
  await expectAccessible(page);
  await openReview(page);
  await says(page, 'Not one mistake');
  await page.goBack();
  // The replay plays by itself, so its first move is caught as it goes by.
  const headings = await page.evaluateHandle(() => {
    const seen = [];
    const note = () => seen.push(document.querySelector('.coach-words h2')?.textContent ?? '');
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return seen;
  });
  await button(page, /<b>Mina<\/b>/).click();
  await expect.poll(() => headings.jsonValue()).toContainEqual(expect.stringMatching(/^Move 1 of/));
});

test('practice outlasts a reload, and Back returns to the review', async () => {
  const page = await reviewOf(stall, 'stalled');
  await says(page, 'lost');
  await button(page, 'Practise from here').click();
  await page.keyboard.press('KeyZ');
  await page.reload();
  await page.locator('[data-ride]').first().waitFor({ state: 'attached' });
  await expectPicture(page, level, splitAt(stall, thirdStar.index - 1)[0]);
  await button(page, 'Redo').click();
  await expectPicture(page, level, splitAt(stall, thirdStar.index)[0]);
  await page.evaluate('history.back()');
  await page.getByRole('slider').waitFor();
  await expect.poll(() => pathOf(page)).toBe('/review');
});

test.each(['en-US', 'ko-KR'])(
  'review and practice keep cells of 28 px on the smallest phone in %s',
  async (locale) => {
    const fullest = readLevel(52);
    const page = await visit('/level/52', {
      saves: playerAt(55),
      locale,
      viewport: { width: 320, height: 568 },
    });
    await waitForPhase(page, 'playing');
    await playByButtons(page, fullest, sendsUntilBaysAreFull(fullest));
    await waitForPhase(page, 'stalled');
    await page.getByRole('button', { name: /^(Review|복기)/ }).click();
    await page.locator('.scrubber-mark').first().waitFor();

    const cellWidth = async () => {
      const ride = page.locator('.coach [data-ride]').first();
      const id = await ride.getAttribute('data-ride');
      return (await ride.boundingBox()).width / footprint(fullest.rides.find((each) => each.id === id)).cols;
    };
    // A review has no buttons on its rides to measure. The layout's own test shows that this height is enough.
    expect((await page.locator('.coach .play-frame').boundingBox()).height).toBeGreaterThanOrEqual(376);
    await page.locator('.coach-buttons [data-primary]').click();
    await expect.poll(cellWidth).toBeGreaterThanOrEqual(27.99);
  },
);
