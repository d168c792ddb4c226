import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { proveLevel } from '../../../engine/park/level-proof.ts';
import { readLevelFile } from '../../../engine/park/level-text.ts';
import { formatLevelLink, parseLevelLink } from '../../../engine/park/workshop/link.ts';
import { boardOf, levelText, shippedLevel } from '../../engine/park/workshop/support.ts';
import { expectAccessible } from '../harness/axe.ts';
import { playByPointer, skipLessons, waitForPhase } from '../harness/park.ts';
import {
  button,
  CLIPBOARD,
  cell,
  clipboardOf,
  DESKTOP,
  expectSign,
  paste,
  savedBoard,
  useWorkshop,
} from './support.ts';

const visit = useWorkshop();
const DRAFT = boardOf(['teacup R 1,2 up', 'teacup B 0,1 left rail'], { plaza: 3, queue: 'RR RRR BB BBB' });
const NAME = '<img src=x> 우리 공원';

const choose = (page, text: string, encoding: BufferEncoding = 'utf8') =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'level.json', mimeType: 'application/json', buffer: Buffer.from(text, encoding) });

test('a bad import names its line and keeps the draft; a good one opens as a new draft, and saves', async () => {
  const page = await visit('/workshop', { draft: DRAFT });
  await button(page, 'Menu').click();
  await choose(page, levelText(6).replace(/"kind": "\w+"/, '"kind": "<b>"'));
  await page.getByText('Line 5 · rides[0].kind').waitFor();
  await page.getByText('not "<b>"').waitFor();
  await expectAccessible(page);
  await button(page, 'Keep my draft').click();
  await choose(page, ' '.repeat(3_000_000));
  await page.getByText('larger than 64 KB').waitFor();
  await button(page, 'Keep my draft').click();
  await paste(page, '{\n"format": 1,\noops');
  await page.getByRole('alert').getByText('Line 3').waitFor();
  await page.keyboard.press('Escape');
  expect(await savedBoard(page)).toEqual(DRAFT);

  await choose(page, `\uFEFF${levelText(25).replaceAll('\n', '\r\n')}`, 'utf16le');
  await page.getByText('Opened as a new draft').waitFor();
  await button(page, 'Menu').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  expect(download.suggestedFilename()).toBe('025.json');
  expect(readLevelFile(await readFile(await download.path()), proveLevel).value).toEqual(shippedLevel(25));
  await page.reload();
  await button(page, 'Menu').click();
  await button(page, 'My drafts').click();
  await expectAccessible(page);
  await page.locator('.draft-face[aria-current="false"]').click();
  expect(await savedBoard(page)).toEqual(DRAFT);
});

test('a file with a fault is explained in Korean, and can be opened to be mended', async () => {
  const page = await visit('/workshop', { draft: DRAFT, locale: 'ko-KR' });
  await button(page, '메뉴').click();
  await choose(page, JSON.stringify({ ...DRAFT, queue: 'R BB BBB' }));
  await page.getByText('1번째 줄 · queueR 색 자리는 5개인데 손님은 1명이에요').waitFor();
  await button(page, '열어서 고치기').click();
  await expectSign(page, /빨간색 자리는 5개인데/);
});

test('a park is named, test-played, shared, cleared by a friend and remixed', async () => {
  const page = await visit('/workshop', { draft: DRAFT, ...CLIPBOARD });
  await button(page, 'Park').click();
  await page.getByRole('textbox').pressSequentially(NAME);
  await expectSign(page, /Fewest bays1SlidesSave a bay/);
  await button(page, 'Share').click();
  await page.getByText('Link copied').waitFor();
  const link = new URL((await clipboardOf(page)).split('\n')[1]);
  const { level } = parseLevelLink(link.hash).value;
  expect(level).toMatchObject({ id: NAME, rides: DRAFT.rides, queue: DRAFT.queue });

  await button(page, 'Play').click();
  await waitForPhase(page, 'playing');
  await playByPointer(page, level, level.solution);
  await waitForPhase(page, 'result');
  await button(page, 'Keep building').click();
  await button(page, 'Undo').click();
  expect(await savedBoard(page)).toMatchObject(DRAFT);

  const friend = await visit(link.href);
  await skipLessons(friend);
  expect(await friend.getByRole('heading', { level: 1 }).textContent()).toBe(NAME);
  await playByPointer(friend, level, level.solution);
  await waitForPhase(friend, 'result');
  await friend.reload();
  await friend.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  await button(friend, 'Remix it').click();
  expect(await cell(friend, '0,1').getAttribute('aria-label')).toContain('blue teacup');
});

test('a bad link gets a page that says what is wrong', async () => {
  const level = shippedLevel(1);
  const page = await visit(formatLevelLink({ level, zone: 'gate' }).slice(0, -9));
  await page.getByText('may have been cut short').waitFor();
  await expectAccessible(page);
  const goTo = (path: string) => page.goto(new URL(path, page.url()).href);
  await goTo(`/p#${'a'.repeat(500_000)}`);
  await page.getByText('longer than any level').waitFor();
  await goTo(formatLevelLink({ level: { ...level, solution: '' }, zone: 'gate' }));
  await page.getByText('does not clear the park').waitFor();
});

test('a pasted link opens its level, and any other link or a fence is named', async () => {
  const page = await visit('/workshop', { draft: DRAFT });
  const link = `https://park.example${formatLevelLink({ level: shippedLevel(6), zone: 'gate' })}`;
  await button(page, 'Menu').click();
  for (const [text, cause] of [
    ['https://park.example/c/8/45/2/3', 'This link holds no level'],
    [link.slice(0, -3), 'may have been cut short'],
    [`\`\`\`json\n${levelText(6)}\`\`\``, 'Markdown fence'],
    [await readFile('levels/prism/001.json', 'utf8'), 'This is a Prism level'],
  ]) {
    await paste(page, text);
    await page.getByRole('alert').getByText(cause).waitFor();
    await page.keyboard.press('Escape');
  }
  expect(await savedBoard(page)).toEqual(DRAFT);
  await paste(page, `Can you clear this park?\n${link}.`);
  await page.getByText('Opened as a new draft').waitFor();
  expect((await savedBoard(page)).queue).toBe(shippedLevel(6).queue);
});

test("each editor knows the other's level, and takes it there", async () => {
  const page = await visit('/workshop', { draft: DRAFT, ...DESKTOP });
  await button(page, 'Menu').click();
  await choose(page, await readFile('levels/cat/cat-01.json', 'utf8'));
  await page.getByText('This is a Cat Rescue room').waitFor();
  await button(page, 'Open it there').click();
  await page.getByRole('button', { name: /Nabi/ }).waitFor();

  await paste(page, levelText(6));
  await page.getByText('This is a park level').waitFor();
  await button(page, 'Open it there').click();
  await expect.poll(async () => (await savedBoard(page)).queue).toBe(shippedLevel(6).queue);
});

test.each([
  ['German', 'KeyY', 'KeyZ'],
  ['French', 'KeyW', 'KeyY'],
])('Ctrl+Z undoes and Ctrl+Y redoes on a %s keyboard', async (_, placeOfZ, placeOfY) => {
  const page = await visit('/workshop', { draft: DRAFT });
  const devtools = await page.context().newCDPSession(page);
  const CTRL = 2;
  const press = (key, code) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers: CTRL });
  await cell(page, '3,3').click();
  const edited = await savedBoard(page);
  expect(edited.rides).toHaveLength(3);
  await press('z', placeOfZ);
  expect(await savedBoard(page)).toEqual(DRAFT);
  await press('y', placeOfY);
  expect(await savedBoard(page)).toEqual(edited);
});
