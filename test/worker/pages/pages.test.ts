import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import ogs from 'open-graph-scraper';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { zoneOfEndless } from '../../../engine/park/endless/name.ts';
import { SECTIONS } from '../../../engine/site/address.ts';
import { LANGUAGE_CODES } from '../../../engine/site/languages.ts';
import { campaignLevel } from '../../../worker/boards/campaign.ts';
import { pageHeaders } from '../../../worker/pages/security.ts';
import { masterBoard } from '../../engine/park/support/master.ts';
import { STUCK_TO_LINKS } from '../../support/links.ts';
import { TODAY, useServer, Visitor } from '../support.ts';

const server = useServer();
const visitor = new Visitor(server);
const level = campaignLevel(42);
const LINK = `/c/42/83/${level.minBays}/3`;
const SCRIPT = /\/assets\/[\w-]+\.js/.exec(readFileSync('dist/client/index.html', 'utf8'))[0];

/** As a crawler sees a page: its first 32 KB, through a parser that is not ours. */
async function crawl(path: string) {
  const { status, text } = await visitor.get(path);
  expect(status).toBe(200);
  return (
    await ogs({
      html: Buffer.from(text)
        .subarray(0, 32 * 1024)
        .toString(),
      onlyGetOpenGraphInfo: true,
    })
  ).result;
}

test.each([
  ['en', 'Level 42 · 1:23 · Bustle Park', /^3 stars, \d bays?, 1:23/],
  ['ko', '레벨 42 · 1:23 · 북적북적 놀이공원', /^별 3개, 탑승장 \d칸, 1:23/],
])("a challenge link in %s is the game's page with its preview", async (lang, ogTitle, description) => {
  expect(await crawl(`${LINK}?lang=${lang}&utm_source="><script>`)).toMatchObject({
    ogTitle,
    ogDescription: expect.stringMatching(description),
    ogUrl: `${server.url}${LINK}?lang=${lang}`,
    ogImage: [
      {
        url: `${server.url}${LINK}/card.png?lang=${lang}`,
        width: '1200',
        height: '630',
        alt: expect.stringContaining('42'),
      },
    ],
    twitterCard: 'summary_large_image',
  });
  const { text } = await visitor.get(`${LINK}?lang=${lang}`);
  for (const part of [SCRIPT, `<html lang="${lang}"`, `<title>${ogTitle}</title>`])
    expect(text).toContain(part);
});

test.each([
  ['es-MX', 'es'],
  ['PT', 'pt'],
  ['ja_JP', 'ja'],
  ['fi', 'ko'],
])('a link with the language %s has a preview in %s', async (asked, lang) => {
  expect((await crawl(`${LINK}?lang=${asked}`)).ogUrl).toBe(`${server.url}${LINK}?lang=${lang}`);
});

test.each(LANGUAGE_CODES)(
  'the longest title in %s names the date and the time within 70 bytes',
  async (lang) => {
    const { ogTitle } = await crawl(`/c/${TODAY}/90000/5/1?lang=${lang}`);
    expect(ogTitle).toMatch(/2026-03-10.*25:00:00/);
    expect(Buffer.byteLength(ogTitle)).toBeLessThanOrEqual(70);
  },
);

test.each([
  ['en', 'Endless grade 7 · Rainbow · 1:35', /^3 stars, 3 bays, 1:35/],
  ['ko', '무한 공원 7단 · 무지개 · 1:35', /^별 3개, 탑승장 3칸, 1:35/],
])(
  'an endless link in %s names its grade, twist and record, and has a card',
  async (lang, ogTitle, description) => {
    const preview = await crawl(`/c/e7-1234/95/3/3?lang=${lang}`);
    expect(preview).toMatchObject({ ogTitle, ogDescription: expect.stringMatching(description) });
    const [card, otherTwist] = await Promise.all(
      // These two numbers have the same scenery, so only the twist's name can set their cards apart.
      [preview.ogImage[0].url, preview.ogImage[0].url.replace('1234', '1240')].map((url) => fetch(url)),
    );
    expect([card.status, card.headers.get('Content-Type')]).toEqual([200, 'image/png']);
    expect(Buffer.from(await card.arrayBuffer()).equals(Buffer.from(await otherTwist.arrayBuffer()))).toBe(
      false,
    );
  },
);

test('an endless link is refused if no board of its twist allows its record', async () => {
  const paths = ['/c/e7-1232/95/3/3', '/c/e7-1232/95/2/3', '/c/e7-1234/95/4/3', '/c/e7-1234/95/1/2'];
  const statuses = await Promise.all(paths.map(async (path) => (await visitor.get(path)).status));
  expect(statuses).toEqual([404, 200, 404, 404]);
});

test('a Master link is judged by its board, and its card shows that board', async () => {
  const name = { grade: 15, number: 7 };
  const { target } = masterBoard(name);
  const records = [`${target}/3`, `${target - 1}/3`, `${target + 1}/3`, `${target + 1}/2`];
  const pages = await Promise.all(records.map((record) => visitor.get(`/c/e15-7/95/${record}?lang=en`)));
  expect(pages.map(({ status }) => status)).toEqual([200, 404, 404, 200]);
  expect(pages[0].text).toContain('Endless grade 15 · Master no. 7 · 1:35');

  // These two numbers have the same scenery and target, and a card with a board does not name its number.
  const twin = Array.from({ length: 100 }, (_, at) => 8 + at).find(
    (number) =>
      zoneOfEndless({ number }) === zoneOfEndless(name) && masterBoard({ ...name, number }).target === target,
  );
  const { ogImage } = await crawl(`/c/e15-7/95/${target}/3`);
  const cards = await Promise.all(
    [7, twin].map((number) => fetch(ogImage[0].url.replace('e15-7', `e15-${number}`))),
  );
  expect(cards.map(({ headers }) => headers.get('Cache-Control'))).toEqual(
    Array(2).fill('public, max-age=86400'),
  );
  const [one, other] = await Promise.all(cards.map(async (card) => Buffer.from(await card.arrayBuffer())));
  expect(one.equals(other)).toBe(false);
});

test('everyone gets the same page', async () => {
  const agents = [
    'kakaotalk-scrap/1.0',
    'Mozilla/5.0 (iPhone) KAKAOTALK 10.8.0',
    'Slackbot-LinkExpanding 1.0',
  ];
  const pages = await Promise.all(
    agents.map((agent, at) =>
      visitor.get(LINK, { 'User-Agent': agent, 'Accept-Language': at ? 'en' : 'ko' }),
    ),
  );
  expect(new Set(pages.map(({ text }) => text)).size).toBe(1);
});

test.each([
  ['two stars within the target', `/c/42/83/${level.target}/2`],
  ['three stars past the target', `/c/42/83/${level.target + 1}/3`],
  ['five bays without a booster', `/c/${TODAY}/83/5/2`],
  ['a future date', `/c/2026-03-11/83/${dailyLevel('2026-03-11').minBays}/3`],
  ['a level that does not exist', '/c/61/83/2/3'],
  ['a link cut short', '/c/42/83'],
])('%s gets a friendly 404 with a way in, and no card', async (_, path) => {
  const { status, text, headers } = await visitor.get(`${path}?lang=en`);
  expect([status, headers.get('Content-Type')]).toEqual([404, 'text/html; charset=UTF-8']);
  expect([
    text.includes('<div id="app">'),
    text.includes('<a href="/">'),
    headers.get('Cache-Control'),
  ]).toEqual([true, true, 'no-store']);
  expect((await visitor.get(`${path}/card.png`)).status).toBe(404);
});

test.each(['/', '/map', `/ranking/${TODAY}`])(
  '%s is the game, with a preview whose picture exists',
  async (path) => {
    expect((await visitor.get(path)).text).toContain(SCRIPT);
    const { ogImage } = await crawl(path);
    expect(ogImage[0].url).toBe(`${server.url}/cards/daily.png`);
    expect(
      (await visitor.send('HEAD', ogImage[0].url.replace(server.url, ''))).headers.get('Content-Type'),
    ).toBe('image/png');
  },
);

test('the front page says its address, and a page that stands for many addresses says none', async () => {
  expect([(await crawl('/')).ogUrl, (await crawl('/map')).ogUrl]).toEqual([`${server.url}/`, undefined]);
});

test.each(['/', '/index.html', LINK, '/c/0'])('%s carries a strict policy', async (path) => {
  const policy = (await visitor.get(path)).headers.get('Content-Security-Policy');
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'.*frame-ancestors 'none'$/);
  expect(policy).not.toMatch(/unsafe|\*/);
});

test("a page's own inline style is allowed by its hash", async () => {
  const hash = createHash('sha256').update('a {\n}').digest('base64');
  const headers = await pageHeaders('<style media="all">a {\r\n}</style><script src="/a.js"></script>');
  expect(headers['Content-Security-Policy']).toContain(
    `script-src 'self'; style-src 'self' 'sha256-${hash}';`,
  );
});

test('hashed files are compressed and kept for ever, and the service worker is not kept', async () => {
  const { headers } = await visitor.get(SCRIPT, { 'Accept-Encoding': 'gzip' });
  expect([headers.get('Cache-Control'), headers.get('Content-Encoding')]).toEqual([
    'public, max-age=31536000, immutable',
    'gzip',
  ]);
  expect((await visitor.get('/sw.js')).headers.get('Cache-Control')).toBe('no-cache');
});

test.each(['/assets/index-gone.js', '/assets/gone', '/gone.png'])(
  '%s is a 404 that nothing keeps, not the page',
  async (path) => {
    const { status, headers } = await visitor.get(path, { 'Sec-Fetch-Mode': 'navigate' });
    expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store']);
  },
);

test.each([
  LINK,
  `${LINK}?lang=en`,
  `${LINK}/card.png`,
  `${LINK}/card.png?lang=en`,
  '/daily',
  '/level/3',
  '/',
])('whatever a message leaves stuck to %s, the answer is the same', async (link) => {
  const { text } = await visitor.get(link);
  const differing = [];
  for (const stuck of STUCK_TO_LINKS) {
    const answer = await visitor.get(link + stuck);
    if (answer.status !== 200 || answer.text !== text) differing.push(stuck);
  }
  expect(differing).toEqual([]);
});

test.each([
  ['/p.es', 'Un parque hecho a mano · Bustle Park', 'es'],
  ['/arcade/cat/room.ja?fbclid=1', '手作りの部屋 · おいでニャンコ', 'ja'],
])('%s, where a player’s own level is, has a preview in its sender’s language', async (path, title, code) => {
  const { ogTitle, ogLocale, ogUrl, ogImage } = await crawl(path);
  // An address in the preview would take the place of the link, and so lose the level.
  expect([ogTitle, ogLocale.slice(0, 2), ogUrl]).toEqual([title, code, undefined]);
  const card = await fetch(ogImage[0].url);
  expect([card.status, card.headers.get('Content-Type')]).toEqual([200, 'image/png']);
});

describe('with the Worker refusing everything', () => {
  async function spendQuota() {
    await server.setOverQuota(true);
    onTestFinished(async () => void (await server.setOverQuota(false)));
    expect((await visitor.get('/api/daily')).status).toBe(429);
  }

  test("every address of the game is still the game, with the headers of the Worker's pages", async () => {
    const names = Object.keys(await pageHeaders(''));
    const securityOf = ({ headers }) => names.map((name) => headers.get(name));
    const expected = [200, true, securityOf(await visitor.get(LINK))];
    await spendQuota();
    const deeper = [
      '/level/3',
      '/p.ja',
      `/daily/${TODAY}`,
      '/arcade/cat/workshop',
      '/account/sign-in',
      '/?from=chat',
    ];
    const stuck = [...STUCK_TO_LINKS.map((text) => `/daily${text}`), '/)', '/,', '/...', '/에서', '/🎡'];
    for (const path of ['/', ...SECTIONS.map((section) => `/${section}`), ...deeper, ...stuck]) {
      const answer = await visitor.get(path);
      expect([answer.status, answer.text.includes(SCRIPT), securityOf(answer)], path).toEqual(expected);
    }
  });

  test('what crawlers and browsers ask for unbidden is there', async () => {
    await spendQuota();
    expect((await visitor.get('/robots.txt')).text).toBe('User-agent: *\nDisallow: /api/\n');
    const icon = Buffer.from(await (await fetch(`${server.url}/favicon.ico`)).arrayBuffer());
    const picture = icon.subarray(icon.readUInt32LE(18));
    expect([icon.toString('hex', 0, 6), picture.toString('latin1', 1, 4), picture.length]).toEqual([
      '000001000100',
      'PNG',
      icon.readUInt32LE(14),
    ]);
  });

  test('every file is still itself', async () => {
    await spendQuota();
    const page = (await visitor.get('/')).text;
    // A rewrite goes by how a path begins, so one file from each folder stands for the rest.
    for (const entry of readdirSync('dist/client', { withFileTypes: true })) {
      if (['_headers', '_redirects', 'game.html', 'home.html'].includes(entry.name)) continue;
      const path = entry.isFile()
        ? entry.name
        : `${entry.name}/${readdirSync(`dist/client/${entry.name}`)[0]}`;
      const { status, text } = await visitor.get(`/${path}`);
      expect([status, text === page], path).toEqual([200, false]);
    }
  });
});
