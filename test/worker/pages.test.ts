import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import ogs from 'open-graph-scraper';
import { expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { campaignLevel } from '../../worker/campaign.ts';
import { pageHeaders } from '../../worker/pages/security.ts';
import { TODAY, useServer, Visitor } from './support.ts';

const server = useServer();
const visitor = new Visitor(server);
const level = await campaignLevel(42);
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
  ['ko', '레벨 42 · 1:23 · 북적북적 놀이공원', /^별 3개, 승강장 \d칸, 1:23/],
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

test.each(['ko', 'en'])(
  'the longest title in %s names the date and the time within 70 bytes',
  async (lang) => {
    const { ogTitle } = await crawl(`/c/${TODAY}/90000/5/1?lang=${lang}`);
    expect(ogTitle).toMatch(/2026-03-10.*25:00:00/);
    expect(Buffer.byteLength(ogTitle)).toBeLessThanOrEqual(70);
  },
);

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
    expect(
      (await visitor.send('HEAD', ogImage[0].url.replace(server.url, ''))).headers.get('Content-Type'),
    ).toBe('image/png');
  },
);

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
