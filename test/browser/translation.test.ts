import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { playerAt, waitForPhase } from './harness/park.ts';
import { button, useGame } from './park/support.ts';

const { visit } = useGame();

type Manner = 'wraps each text' | 'swaps each text' | 'joins the texts of a sentence';

/** Translates the page into capitals, in one of the ways that browsers do, and goes on translating what changes. */
async function translate(page: Page, manner: Manner): Promise<void> {
  await page.evaluate((manner) => {
    function translateAll(): void {
      for (const element of document.body.querySelectorAll('*')) {
        const texts = [...element.childNodes].filter(
          (node) => node instanceof Text && /[a-z]|\d:/.test(node.data),
        );
        for (const text of element.localName === 'font' ? [] : texts) {
          const capitals = (node: Node) => node.textContent.toUpperCase().replace(':', '∶');
          const font = document.createElement('font');
          font.append(capitals(text));
          if (manner === 'swaps each text') text.replaceWith(capitals(text));
          else if (manner === 'wraps each text' || element.childElementCount > 0) {
            text.before(font);
            text.remove();
          } else {
            font.textContent = capitals(element);
            element.replaceChildren(font);
            break;
          }
        }
      }
    }
    translateAll();
    setInterval(translateAll, 20);
  }, manner);
}

const textOf = (page: Page, selector: string) => expect.poll(() => page.locator(selector).textContent());

test.each<Manner>(['wraps each text', 'swaps each text', 'joins the texts of a sentence'])(
  'the calendar’s heading follows the month under a translator that %s',
  async (manner) => {
    const page = await visit('/archive');
    await textOf(page, '.date-stepper h3').toBe('May 2026');
    await translate(page, manner);
    await textOf(page, '.date-stepper h3').toBe('MAY 2026');
    for (const month of ['APRIL', 'MARCH']) {
      await page.locator('.date-stepper button').first().click();
      await textOf(page, '.date-stepper h3').toBe(`${month} 2026`);
    }
    await textOf(page, '.date-stepper .soft').toBe('0 OF 31 CLEARED');
  },
);

test('the clock of a translated park goes on', async () => {
  const page = await visit('/level/14', { saves: playerAt(60) });
  await waitForPhase(page, 'playing');
  await translate(page, 'wraps each text');
  await textOf(page, '[role="timer"]').toMatch(/^\d+∶\d\d$/);
  const atFirst = await page.locator('[role="timer"]').textContent();
  await textOf(page, '[role="timer"]').toSatisfy((now) => now !== atFirst && /^\d+∶\d\d$/.test(now));
});

test('an icon can come and go beside translated text, and all of a screen can change its language', async () => {
  const page = await visit('/settings');
  await button(page, 'Lively').waitFor();
  await translate(page, 'wraps each text');
  await button(page, 'LIVELY').click();
  await page.getByRole('button', { name: 'LIVELY', exact: true, pressed: true }).locator('svg').waitFor();
  await button(page, '한국어').click();
  await textOf(page, 'main h1').toBe('설정');
  expect(await page.locator('main').textContent()).not.toMatch(/LIVELY|SOUND/);
});
