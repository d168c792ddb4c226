import { readdirSync, readFileSync } from 'node:fs';
import { initWasm } from '@resvg/resvg-wasm';
import { beforeAll, describe, expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { startRun } from '../../engine/park/rules.ts';
import { campaignLevel } from '../../worker/campaign.ts';
import { inkText } from '../../worker/cards/lettering.ts';
import { CardPainter } from '../../worker/cards/painter.ts';
import { encodePng } from '../../worker/cards/png.ts';
import { quantize } from '../../worker/cards/quantize.ts';
import { frameSvg, nameSvg, recordSvg } from '../../worker/cards/sign.ts';
import { renderSvg, tag } from '../../worker/cards/svg.ts';
import { LANGUAGES } from '../../worker/pages/words.ts';
import { TODAY, useServer } from './support.ts';

const font = readFileSync('dist/worker/jua.ttf');
const staticCard = (name: string | number) => readFileSync(`dist/client/cards/${name}.png`);

function expectCard(png: Buffer) {
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  expect(png.length).toBeLessThan(300_000);
}

async function fetchCard(server: { url: string }, link: string, query = '', headers = {}) {
  const response = await fetch(`${server.url}${link}/card.png${query}`, { headers });
  expect([response.status, response.headers.get('Content-Type')]).toEqual([200, 'image/png']);
  return {
    png: Buffer.from(await response.arrayBuffer()),
    cacheControl: response.headers.get('Cache-Control'),
  };
}

beforeAll(() => initWasm(readFileSync('dist/worker/resvg.wasm')));

describe('the picture', () => {
  const painter = new CardPainter(font);
  const level = dailyLevel(TODAY);
  const card = {
    level,
    challenge: { board: TODAY, seconds: 83, peak: 3, stars: 1 },
    language: 'ko',
  } as const;
  const paint = async (changes: object) =>
    Buffer.from(await painter.paint({ ...card, ...changes })).toString('base64');

  test('changes with the board, the language and each part of the record', async () => {
    const records = [{}, { seconds: 84 }, { peak: 4 }, { stars: 2 }].map((change) => ({
      challenge: { ...card.challenge, ...change },
    }));
    const pictures = await Promise.all(
      [...records, { language: 'en' }, { level: dailyLevel('2026-01-01') }].map(paint),
    );
    expect(new Set(pictures).size).toBe(6);
  });

  test("does not change with a hidden ride's colour, but does with any other's", async () => {
    const { depot } = startRun(level).state;
    const repainted = (hidden: boolean) => {
      const { id } = depot.find((ride) => ride.hidden === hidden);
      const rides = level.rides.map((ride) =>
        ride.id === id ? { ...ride, color: ride.color === 'R' ? 'B' : 'R' } : ride,
      );
      return paint({ level: { ...level, rides } });
    };
    const original = await paint({});
    expect([(await repainted(true)) === original, (await repainted(false)) === original]).toEqual([
      true,
      false,
    ]);
  });

  test('has a glyph in the shipped font for every character it can show', () => {
    const record = { board: '2034-05-16', seconds: 7 * 3600 + 8 * 60 + 9, peak: 1, stars: 3 };
    const markup = [
      frameSvg(undefined),
      nameSvg({ level, name: 'daily' }),
      nameSvg({ level, name: 1 }),
      ...LANGUAGES.flatMap((language) => [
        frameSvg(language),
        recordSvg({ level, challenge: record, language }),
      ]),
    ];
    const shown = [...new Set(markup.join('').replace(/<[^>]*>|\s/g, ''))];
    const inkOf = (character: string) =>
      renderSvg(inkText(character, 20, 20, 30), { x: 0, y: 0, width: 40, height: 40 }, font).pixels.join();
    const missing = inkOf('뷁');
    expect(shown.length).toBeGreaterThan(45);
    expect(shown.filter((character) => inkOf(character) === missing)).toEqual([]);
    expect(inkOf('Q')).toBe(missing);
    expect(readFileSync('dist/worker/jua-licence.txt', 'utf8')).toContain('SIL OPEN FONT LICENSE');
  });

  test('comes back from its PNG, read by another decoder, with its colours close', async () => {
    const box = { x: 0, y: 0, width: 1200, height: 630 };
    const pixels = Uint8ClampedArray.from(
      { length: 1200 * 630 * 4 },
      (_, at) => [((at / 4) % 1200) / 5, at / 4800 / 3, 90, 255][at % 4],
    );
    const png = Buffer.from(await encodePng(quantize({ ...box, pixels })));
    const decoded = renderSvg(
      tag('image', { ...box, href: `data:image/png;base64,${png.toString('base64')}` }),
      box,
    ).pixels;
    expect(
      pixels.reduce((worst, value, at) => Math.max(worst, Math.abs(value - decoded[at])), 0),
    ).toBeLessThanOrEqual(16);
  });

  test('is built for every level and for the daily park', () => {
    const cards = readdirSync('dist/client/cards').map((file) => staticCard(file.replace('.png', '')));
    cards.forEach(expectCard);
    expect(new Set(cards.map((png) => png.toString('base64'))).size).toBe(61);
  });

  describe('served', () => {
    const server = useServer();

    test('is drawn in the Worker from the board and the link', async () => {
      const { png, cacheControl } = await fetchCard(server, '/c/57/754/5/1', '?lang=en');
      expectCard(png);
      expect(cacheControl).toBe('public, max-age=86400');
      const expected = await painter.paint({
        level: await campaignLevel(57),
        challenge: { board: 57, seconds: 754, peak: 5, stars: 1 },
        language: 'en',
      });
      const pixelsOf = (bytes: Uint8Array) => {
        const box = { x: 0, y: 0, width: 1200, height: 630 };
        return renderSvg(
          tag('image', { ...box, href: `data:image/png;base64,${Buffer.from(bytes).toString('base64')}` }),
          box,
        ).pixels;
      };
      const [served, painted] = [pixelsOf(png), pixelsOf(expected)];
      expect(served.filter((value, at) => Math.abs(value - painted[at]) > 64).length).toBeLessThan(100);
    });

    test('is drawn once, however many ask and whatever they add to the query', async () => {
      const link = `/c/${TODAY}/83/3/1`;
      const calls = await server.meter(async () => {
        const cards = await Promise.all(
          [1, 2, 3, 4, 5].map((at) => fetchCard(server, link, `?lang=ko&v=${at}`)),
        );
        await server.restart();
        expect((await fetchCard(server, link)).png.equals(cards[0].png)).toBe(true);
      });
      expect(calls.filter(({ binding }) => binding === 'CARD_LIMIT')).toHaveLength(1);
    });

    test('is the static one, uncached, when drawing fails', async () => {
      const broken = JSON.stringify(dailyLevel('2026-01-09')).replace('"fountain"', '"volcano"');
      await server.sql("insert into dailies values ('2026-01-09', ?)", broken);
      const { png, cacheControl } = await fetchCard(server, '/c/2026-01-09/83/3/1');
      expect([png.equals(staticCard('daily')), cacheControl]).toEqual([true, 'no-store']);
    });

    test('is the static one while its address is rate limited, and the real one afterwards', async () => {
      await server.setFaults({ CARD_LIMIT: { answer: { success: false }, times: 1 } });
      const limited = await fetchCard(server, '/c/7/83/3/1');
      expect([limited.png.equals(staticCard(7)), limited.cacheControl]).toEqual([true, 'no-store']);
      expect((await fetchCard(server, '/c/7/83/3/1')).png.equals(staticCard(7))).toBe(false);
    });
  });
});

describe('with CARDS=static', () => {
  const server = useServer({ cards: 'static' });

  test.each([
    [12, 12],
    [TODAY, 'daily'],
  ])('the card of %s is the built one', async (board, name) => {
    expect((await fetchCard(server, `/c/${board}/83/3/1`)).png.equals(staticCard(name))).toBe(true);
  });
});
