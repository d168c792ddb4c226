import { resolve } from 'node:path';
import ogs from 'open-graph-scraper';
import { expect, test } from 'vitest';
import { FIELDS, OPPONENTS } from '../../../engine/chunkey/roster.ts';
import { LANGUAGE_CODES } from '../../../engine/site/languages.ts';
import { ARCADE_GAMES } from '../../../worker/cards/card.ts';
import { openArcadeChallenge } from '../../../worker/pages/arcade-challenges.ts';
import { WORDS } from '../../../worker/words/words.ts';
import { STUCK_TO_LINKS } from '../../support/links.ts';
import { useServer, Visitor } from '../support.ts';

const server = useServer();
const visitor = new Visitor(server);

async function crawl(path: string) {
  const { status, text } = await visitor.get(path);
  expect(status, path).toBe(200);
  return (await ogs({ html: text, onlyGetOpenGraphInfo: true })).result;
}

async function cardAt(url: string) {
  const response = await fetch(url);
  const png = Buffer.from(await response.arrayBuffer());
  expect([response.status, response.headers.get('Cache-Control')], url).toEqual([
    200,
    'public, max-age=86400',
  ]);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  expect(png.length).toBeLessThan(300_000);
  return png.toString('latin1');
}

test.each([
  ['prism/240/15/0', 'en', 'Prism · Level 240 · ★★★', '3 stars, 15 taps.'],
  ['prism/240/15/1', 'ko', '프리즘 · 레벨 240 · ★★', '별 2개, 15번 만에, 힌트 사용.'],
  ['cat/1/1/1', 'en', 'Cat Rescue · Room 1 · ★★', '2 stars, 1 item, with a hint.'],
  ['cat/35/4/0', 'ko', '나와라 냥이 · 35번 방 · ★★★', '별 3개, 물건 4개.'],
  ['dodge/123456/4210/63', 'en', 'Close Call · Course 123456 · 4,210 points', '4,210 points. Lasted 1:03.'],
  ['dodge/123456/4210/63', 'ko', '아슬아슬 · 코스 123456 · 4,210점', '4,210점. 버틴 시간 1:03.'],
  ['chunkey/catcher/mud/8/5', 'en', 'Chunkey · vs The Catcher · 8 : 5', '8 : 5 · Won · Mud.'],
  ['chunkey/hard/wind/6/7', 'ko', '청키 · 상대: 어려움 · 6 : 7', '6 : 7 · 패배 · 바람.'],
])('/vs/%s/v1 unfurls in %s with its card', async (middle, lang, ogTitle, record) => {
  const link = `/vs/${middle}/v1`;
  const preview = await crawl(`${link}?lang=${lang}&utm_source="><script>`);
  expect(preview).toMatchObject({ ogTitle, ogUrl: `${server.url}${link}?lang=${lang}` });
  expect(preview.ogDescription.slice(0, record.length)).toBe(record);
  await cardAt(preview.ogImage[0].url);
});

test('a link unfurls as its clean self with anything stuck to it', async () => {
  const link = '/vs/dodge/123456/4210/63/v1';
  for (const stuck of STUCK_TO_LINKS)
    expect((await crawl(link + stuck)).ogUrl).toBe(`${server.url}${link}?lang=ko`);
});

test.each([
  '/vs/',
  '/vs/golf/1/v1',
  '/vs/prism/240/14/0/v1',
  '/vs/cat/37/1/0/v1',
  '/vs/dodge/123456/42',
  '/vs/cat/1/1/0/v2',
])("%s gets the game's page, which says what is wrong, and has no card", async (link) => {
  const [page, card] = [await visitor.get(link), await visitor.get(`${link}/card.png`)];
  expect([page.status, page.text.includes('id="app"'), card.status, card.text.includes('id="app"')]).toEqual([
    404,
    true,
    404,
    false,
  ]);
});

test('a card changes with each part of its link, and with the language', async () => {
  const middles = [
    ...['10/4/0', '10/5/0', '10/5/1', '1/5/0'].map((fields) => `prism/${fields}`),
    ...['35/4/0', '35/4/1', '1/1/0'].map((fields) => `cat/${fields}`),
    ...['123456/900/9', '123457/900/9', '123456/901/9', '999999/57598400/35999'].map(
      (fields) => `dodge/${fields}`,
    ),
    ...FIELDS.map((field) => `chunkey/easy/${field}/7/0`),
    ...OPPONENTS.map((opponent) => `chunkey/${opponent}/mud/0/7`),
  ];
  const cards = new Set();
  for (const middle of middles)
    for (const lang of LANGUAGE_CODES)
      cards.add(await cardAt(`${server.url}/vs/${middle}/v1/card.png?lang=${lang}`));
  expect(cards.size).toBe(middles.length * LANGUAGE_CODES.length);
});

test.each(LANGUAGE_CODES)(
  'in %s, previews use the names that the games do, in titles that Discord does not cut',
  async (lang) => {
    const catalogue = async (name: string) =>
      (await import(resolve('client/texts', lang, `${name}.ts`))).default;
    const cabinets = await catalogue('arcade');
    const { arcade } = WORDS[lang];
    for (const game of ARCADE_GAMES) expect(arcade[game].title).toBe(cabinets[`${game}Cabinet`].title);
    const { levels, rivals, fields } = {
      ...cabinets.chunkeyCabinet,
      ...(await catalogue('chunkey')).chunkey,
    };
    expect([arcade.chunkey.opponents, arcade.chunkey.fields]).toEqual([{ ...levels, ...rivals }, fields]);

    for (const middle of ['dodge/999999/57598400/35999', ...OPPONENTS.map((id) => `chunkey/${id}/clay/8/6`)])
      expect(
        Buffer.byteLength(openArcadeChallenge(`/vs/${middle}/v1`, lang, '').preview.title),
      ).toBeLessThanOrEqual(70);
  },
);
