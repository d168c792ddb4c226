import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { waitForPhase } from './harness/park.ts';
import { goFromHome } from './harness/ways.ts';
import { link, useGame } from './park/support.ts';

const { visit } = useGame();

/** Text that only a game's own code or levels hold. */
const ARCADE = {
  Prism: ['prism-board', 'splitter'],
  'Cat Rescue': ['cat-call', 'cat_name'],
  'Close Call': ['dodge.run'],
  Chunkey: ['chunkey.match'],
};
const WORKSHOP = ['workshop.park', 'editor-tray', 'yard-floor'];
const MARKS = [...Object.values(ARCADE).flat(), ...WORKSHOP];

/**
 * The marks in the scripts and styles that the page has fetched so far. They are read from disk, because a page
 * lists only its first 250 requests.
 */
async function fetchedMarks(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const texts = urls
    .filter((url) => /\.(js|css)$/.test(url))
    .map((url) => readFileSync(`dist/client${new URL(url).pathname}`, 'utf8'));
  return MARKS.filter((mark) => texts.some((text) => text.includes(mark)));
}

test('home and a level fetch nothing of the arcade or the workshop', async () => {
  const page = await visit('/');
  await page.locator('[data-primary]').click();
  await waitForPhase(page, 'playing');
  await page.waitForLoadState('networkidle');
  expect(await fetchedMarks(page)).toEqual([]);

  await page.goto(new URL('/', page.url()).href);
  await goFromHome(page, '/workshop');
  await expect.poll(() => fetchedMarks(page)).toEqual(WORKSHOP);
});

test.each(Object.entries(ARCADE))(
  'the arcade fetches %s when it is opened, and no other game',
  async (title, marks) => {
    const page = await visit('/arcade');
    await link(page, title).waitFor();
    expect(await fetchedMarks(page)).toEqual([]);
    await link(page, title).click();
    await expect.poll(() => fetchedMarks(page)).toEqual(marks);
  },
);
