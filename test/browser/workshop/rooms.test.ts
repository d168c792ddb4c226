import { expect, test } from 'vitest';
import { formatRoomLink } from '../../../engine/cat/link.ts';
import { SHIPPED } from '../../engine/cat/support.ts';
import { useServer } from '../../worker/support.ts';
import { expectAccessible } from '../harness/axe.ts';
import { withSaves } from '../harness/browser.ts';
import { useChromium } from '../harness/profiles.ts';
import { button, CLIPBOARD, cell, clipboardOf, paste, savedDraft } from './support.ts';

const [open, server] = [useChromium({ hurried: true }), useServer()];
const NAME = '<img src=x> 우리 방';
const sees = (page, text: string) => page.getByText(text).first().waitFor();

/** A browser with this many drafts of the shipped rooms. */
async function visit(path: string, drafts = 0, options = {}) {
  const saves = SHIPPED.slice(0, drafts).map(({ room }, index) => [
    `cat.draft:${index}`,
    { past: [], present: room, future: [], changedAt: 1000 - index },
  ]);
  const page = await open({ ...withSaves(server.url, Object.fromEntries(saves)), ...options });
  await page.goto(new URL(path, server.url).href);
  return page;
}

const draftsOf = async (page, store = 'cat.draft') =>
  Object.entries(await page.evaluate('({ ...localStorage })'))
    .filter(([key]) => key.includes(store))
    .sort();

test('a room is named and shared, and a friend with a full list clears it with a hint and remixes it', async () => {
  const page = await visit('/arcade/cat/workshop', 0, CLIPBOARD);
  await page.locator('[data-tab="setup"]').click();
  await page.getByRole('textbox', { name: 'Name your room' }).pressSequentially(NAME);
  await button(page, 'box: one fewer').click();
  await sees(page, 'Nothing gets the cat out');
  await page.locator('header').getByRole('button', { name: 'Share' }).click();
  await sees(page, 'once it is known to have a solution');
  await button(page, 'Undo').click();
  await sees(page, 'Proven');
  await page.locator('.status-sign[aria-busy="false"]').waitFor();
  await page.locator('[data-tab="file"]').click();
  await button(page, 'Send a link').click();
  await sees(page, 'Link copied');
  const [invitation, link] = (await clipboardOf(page)).split('\n');
  expect(invitation).toContain(NAME);

  const friend = await visit(`${link.replace('#', '%23')}).`, 20);
  expect(await friend.getByRole('heading', { level: 1 }).textContent()).toBe(NAME);
  const before = await draftsOf(friend);
  expect(await friend.locator('[data-item]').getAttribute('data-placed')).toBe('false');
  await button(friend, /^Hint/).click();
  await friend.getByRole('status').getByText('Column 4, row 5').waitFor({ state: 'attached' });
  await cell(friend, '3,4').click();
  await friend.reload();
  await friend.locator('[data-placed="true"]').waitFor();
  await friend.locator('.cat-call').click();
  await friend.getByRole('dialog').getByRole('img', { name: '2 of 3 stars' }).waitFor();
  await friend.reload();
  await button(friend, 'Remix it').click();
  await sees(friend, `Delete one, and “${NAME}” opens`);
  expect(await draftsOf(friend)).toEqual(before);

  await button(friend, 'Delete cat-02').click();
  await expectAccessible(friend);
  await button(friend, 'Delete').click();
  await sees(friend, 'Opened as a new draft');
  const remixed = await savedDraft(friend, 'cat.draft');
  expect([remixed.id, remixed.solution]).toEqual([NAME, undefined]);
  expect(await draftsOf(friend)).toEqual(
    expect.arrayContaining(before.filter(([key]) => !key.endsWith(':1'))),
  );
  expect(await friend.evaluate('localStorage["bustle-park:cat.stars"]')).toBeUndefined();
});

test('drafts are copied, deleted and started by keys, and each tab keeps its own', async () => {
  const page = await visit('/arcade/cat/workshop', 2);
  const listed = () => page.locator('.drafts-list .draft-name').allTextContents();
  const press = (name: string) => button(page, name).press('Enter');
  await press('My drafts');
  await press('Duplicate cat-02');
  await expect.poll(listed).toEqual(['cat-02 (2)', 'cat-01', 'cat-02']);
  await press('Delete cat-02');
  await press('Cancel');
  await press('Delete cat-02');
  await press('Delete');
  await expect.poll(listed).toEqual(['cat-02 (2)', 'cat-01']);
  await page.locator('.drafts li:last-child :focus').waitFor();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'My drafts').click();
  await button(other, 'New room').click();
  await expect.poll(listed).toEqual(['Unnamed room', 'cat-02 (2)', 'cat-01']);
  await page.reload();
  await cell(page, '0,0').waitFor();
  expect(await savedDraft(page, 'cat.draft')).toEqual(SHIPPED[0].room);
});

test("a bad room link is refused by name, and a whole one pasted into the park's workshop finds its editor", async () => {
  const { room } = SHIPPED[35];
  const link = formatRoomLink(room);
  const page = await visit(link.slice(0, -9));
  const goTo = (path: string) => page.goto(new URL(path, server.url).href);
  await sees(page, 'may have been cut short');
  await goTo(`/arcade/cat/room#${'a'.repeat(500_000)}`);
  await sees(page, 'longer than any room');
  await goTo(formatRoomLink({ ...room, solution: {} }));
  await sees(page, 'does not clear the room');

  await goTo('/workshop');
  await button(page, 'Menu').click();
  await paste(page, `Try this:\nhttps://park.example${link.replace(/.{70}/g, '$&\n')}!`);
  await sees(page, 'This is a Cat Rescue room');
  await button(page, 'Open it there').click();
  await sees(page, 'Opened as a new draft');
  expect(await savedDraft(page, 'cat.draft')).toMatchObject({ id: room.id, obstacles: room.obstacles });
});

test('a test play measures against the fewest items, even if the solver answers after it opens', async () => {
  const { perfect_moves: target, solution: _, ...room } = SHIPPED[4].room;
  const page = await open(withSaves(server.url, { 'cat.draft': { past: [], present: room, future: [] } }));
  await page.goto(`${server.url}/arcade/cat/test`);
  expect(await page.locator('.cat-count').textContent()).toBe(`0/${target}`);
});

test("My drafts shows a park's rides, and a deleted draft can be brought back", async () => {
  const page = await visit('/workshop');
  await button(page, 'Menu').click();
  await button(page, 'My drafts').click();
  await expect
    .poll(async () => (await page.locator('.draft-picture .yard-piece').first().boundingBox()).width)
    .toBeGreaterThan(10);
  expect(
    await page
      .locator('.draft-picture .yard-piece')
      .first()
      .evaluate((piece) => getComputedStyle(piece).opacity),
  ).toBe('1');
  await button(page, /^Delete /).click();
  await button(page, 'Delete').click();
  await expectAccessible(page);
  await button(page, 'Bring back').click();
  await sees(page, 'The draft is back');
  expect(await draftsOf(page, 'workshop.park')).toHaveLength(1);
});

test('a misspelt kind is named before the room opens, and the room still opens', async () => {
  const { room } = SHIPPED[0];
  const obstacles = room.obstacles.map((each) => (each.kind === 'trap' ? each : { ...each, kind: 'trpa' }));
  const page = await visit('/arcade/cat/workshop');
  await page.locator('[data-tab="file"]').click();
  await paste(page, JSON.stringify({ ...room, obstacles }));
  await sees(page, '"trpa" is unknown; did you mean "trap"?');
  await button(page, 'Open it to fix it').click();
  await page.locator('[data-tab="check"]').click();
  await sees(page, 'did you mean "trap"?');
});
