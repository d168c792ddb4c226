import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderSvg, startResvg, tag } from '../../../build/drawing/svg.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { TWISTS } from '../../../engine/park/endless/name.ts';
import { startRun } from '../../../engine/park/rules.ts';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { addDays, FIRST_PARK_DATE } from '../../../engine/site/calendar.ts';
import { LANGUAGE_CODES } from '../../../engine/site/languages.ts';
import { campaignLevel } from '../../../worker/boards/campaign.ts';
import { Alphabet } from '../../../worker/cards/alphabet.ts';
import { deflateRows, maxDeflatedLength } from '../../../worker/cards/deflate.ts';
import { lackedLetters } from '../../../worker/cards/lines.ts';
import { challengeCard, gameCard } from '../../../worker/cards/park-cards.ts';
import { Stamper } from '../../../worker/cards/stamper.ts';
import { WORDS } from '../../../worker/words/words.ts';
import { signUp, TODAY, useServer } from '../support.ts';

await startResvg();
const built = (path: string) => new Uint8Array(readFileSync(`dist/${path}`)).buffer;
const stamper = new Stamper(built('worker/card-kit.bin'));
const alphabets = ['worker/card-letters.bin', 'client/cards/letters.bin', 'client/cards/kanji.bin'].map(
  (path) => new Alphabet(built(path)),
);

const stamp = (card) => Buffer.from(stamper.stamp(card, alphabets));
const cardOf = (board, level, language = 'ko', record = {}) =>
  challengeCard({ board, seconds: 83, peak: 3, stars: 1, ...record }, level, language);
const distinct = (cards) => new Set(cards.map((card) => stamp(card).toString('latin1'))).size;

function expectCard(png: Buffer) {
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  expect(png.length).toBeLessThan(300_000);
}

/** As another decoder reads it. */
function pixelsOf(png: Buffer) {
  const box = { x: 0, y: 0, width: 1200, height: 630 };
  const image = tag('image', { ...box, href: `data:image/png;base64,${png.toString('base64')}` });
  return new Uint32Array(renderSvg(image, box).pixels.buffer);
}

describe('the picture', () => {
  const level = dailyLevel(TODAY);

  test('changes with the board, the language and each part of the record, and with nothing before it', () => {
    const records = [{}, { seconds: 84 }, { peak: 4 }, { stars: 2 }];
    const first = stamp(cardOf(TODAY, level));
    const cards = [
      ...records.map((record) => cardOf(TODAY, level, 'ko', record)),
      cardOf(TODAY, level, 'en'),
      cardOf(TODAY, dailyLevel(FIRST_PARK_DATE)),
      cardOf(TODAY, undefined),
      { ...cardOf(TODAY, undefined), caption: 'Rail yard' },
    ];
    expect(distinct(cards)).toBe(cards.length);
    expect(stamp(cards[0]).equals(first)).toBe(true);
  });

  test("does not change with a hidden ride's colour, but does with any other's", () => {
    const { depot } = startRun(level).state;
    const withOneRepainted = (hidden: boolean) => {
      const { id } = depot.find((ride) => ride.hidden === hidden);
      const rides = level.rides.map((ride) =>
        ride.id === id ? { ...ride, color: ride.color === 'R' ? 'B' : 'R' } : ride,
      );
      return distinct([cardOf(TODAY, level), cardOf(TODAY, { ...level, rides })]);
    };
    expect([withOneRepainted(true), withOneRepainted(false)]).toEqual([1, 2]);
  });

  test('can be made for every level, and for daily parks over the coming century', async () => {
    for (let number = 1; number <= LEVEL_COUNT; number++)
      expectCard(stamp(cardOf(number, campaignLevel(number), 'en', { peak: 5, seconds: 86_399 })));
    for (let day = 0; day < 36_500; day += 181) {
      const date = addDays(FIRST_PARK_DATE, day);
      expectCard(stamp(cardOf(date, dailyLevel(date))));
    }
    expectCard(readFileSync('dist/client/cards/daily.png'));
  });

  test("is read by another decoder as opaque, with the sign's cream where it belongs", () => {
    const pixels = pixelsOf(stamp(cardOf(TODAY, level)));
    expect(pixels.every((pixel) => pixel >>> 24 === 255)).toBe(true);
    const cream = new Uint8Array(pixels.buffer, 4 * (250 * 1200 + 680), 3);
    for (const [channel, value] of [0xff, 0xf8, 0xea].entries())
      expect(Math.abs(cream[channel] - value)).toBeLessThan(4);
  });

  test('any rows come back from zlib as they went in', () => {
    const stretch = fc.tuple(fc.nat(255), fc.oneof(fc.nat(3), fc.nat(700)));
    fc.assert(
      fc.property(
        fc.array(stretch, { maxLength: 200, size: 'max' }),
        fc.integer({ min: 1, max: 1300 }),
        (stretches, stride) => {
          const rows = Buffer.concat(stretches.map(([value, length]) => Buffer.alloc(length, value)));
          const output = new Uint8Array(maxDeflatedLength(rows.length));
          const length = deflateRows(rows, stride, new DataView(output.buffer));
          expect(inflateSync(output.subarray(0, length)).equals(rows)).toBe(true);
        },
      ),
      { seed: 1, numRuns: 300, examples: [[[[255, 100_000]], 1201]] },
    );
  });
});

describe('a typed name', () => {
  const named = (title: string) => ({ ...gameCard(undefined), body: { title, otherwise: 'A club' } });

  test('has a glyph for every Hangul syllable and letter, for kana and for accented Latin', () => {
    const ranges = [
      [0x20, 0x7e],
      [0xc0, 0x17f],
      [0x1ea0, 0x1ef9],
      [0x3041, 0x3096],
      [0x30a1, 0x30fc],
      [0x3131, 0x3163],
      [0xac00, 0xd7a3],
    ];
    const characters = ranges.flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
    );
    expect(characters.filter((each) => !alphabets.some((alphabet) => alphabet.glyph(each)))).toEqual([]);
    expect(distinct(['똠', '뷁', '쀍', 'ë', 'Ł', 'ệ', 'ㅋ', 'A club'].map(named))).toBe(8);
  });

  test('has a glyph for each of the 2,965 commonest kanji, the first level of JIS X 0208', () => {
    const pairs = Array.from({ length: 2965 }, (_, at) => [0xb0 + Math.floor(at / 94), 0xa1 + (at % 94)]);
    const kanji = [...new TextDecoder('euc-jp').decode(Uint8Array.from(pairs.flat()))];
    expect([kanji.at(0), kanji.at(-1)]).toEqual(['亜', '腕']);
    expect(kanji.filter((each) => !alphabets[2].glyph(each))).toEqual([]);
  });

  test.each([
    ['東京大学の観覧車クラブ', '東京大学の 観覧車クラブ'],
    ['ゆうえんち、だいすき！！', 'ゆうえんち、 だいすき！！'],
  ])('%s takes its second line as %s', (typed, shown) => {
    expect(distinct([named(typed), named(shown)])).toBe(1);
  });

  test("the cards' own words need no rare letter, so a challenge fetches nothing", () => {
    const boards = [12, TODAY, ...TWISTS.map((_, index) => ({ grade: 10, number: 999_981 + index }))];
    const cards = LANGUAGE_CODES.flatMap((language) => [
      named(WORDS[language].bays),
      ...boards.map((board) => cardOf(board, undefined, language)),
    ]);
    expect(cards.flatMap((card) => lackedLetters(card, alphabets[0]))).toEqual([]);
  });

  test.each([
    ['🎉 Fun  🎉 club 🎉', 'Fun club'],
    ['𝐅𝐮𝐧', 'Fun'],
    ['نادي', 'A club'],
    ['Fun 俱乐部', 'A club'],
    ['𠮟る山﨑！', '叱る山崎!'],
    ['🎉', 'A club'],
  ])('%s is shown as %s', (typed, shown) => {
    expect(distinct([named(typed), named(shown)])).toBe(1);
  });

  test.each([
    'W'.repeat(20),
    '뷁'.repeat(20),
    'i',
    `a ${'m'.repeat(18)}`,
    'Ǻg Ǻg Ǻg Ǻg Ǻg Ǻg',
    '㈱'.repeat(20),
    '鬱'.repeat(20),
  ])('%s stays on the paper of the sign', (title) => {
    const [blank, written] = [{ ...named(''), body: { title: '' } }, named(title)].map((card) =>
      pixelsOf(stamp(card)),
    );
    const changed = [...written.keys()].filter((at) => written[at] !== blank[at]);
    const isOnPaper = (at: number) =>
      at % 1200 > 660 && at % 1200 < 1124 && at > 196 * 1200 && at < 418 * 1200;
    expect(changed.length).toBeGreaterThan(300);
    expect(changed.filter((at) => !isOnPaper(at))).toEqual([]);
  });
});

describe('served', () => {
  const server = useServer();

  async function fetchCard(path: string) {
    const response = await fetch(server.url + path);
    expect([response.status, response.headers.get('Content-Type')]).toEqual([200, 'image/png']);
    return {
      png: Buffer.from(await response.arrayBuffer()),
      cacheControl: response.headers.get('Cache-Control'),
    };
  }
  async function expectServed(path: string, card, cacheControl = 'public, max-age=86400') {
    const served = await fetchCard(path);
    expect([served.png.equals(stamp(card)), served.cacheControl]).toEqual([true, cacheControl]);
  }
  const store = (date: string, json: string) => server.sql('insert into dailies values (?, ?)', date, json);

  test("a level's card has its board and the link's record, and needs no binding", async () => {
    const level = campaignLevel(57);
    const calls = await server.meter(async () => {
      await expectServed(
        '/c/57/754/5/1/card.png?lang=en',
        cardOf(57, level, 'en', { seconds: 754, peak: 5 }),
      );
    });
    expect(calls).toEqual([]);
  });

  test('a daily card shows the stored board, where that differs from the generated one', async () => {
    const stored = dailyLevel('2031-05-05');
    await store('2026-01-08', JSON.stringify(stored));
    await expectServed('/c/2026-01-08/83/3/1/card.png', cardOf('2026-01-08', stored));
  });

  test('a board with a piece that was never drawn gives the record without a board, uncached', async () => {
    const level = dailyLevel('2026-01-09');
    await store('2026-01-09', JSON.stringify({ ...level, cols: 8 }));
    await expectServed(
      '/c/2026-01-09/83/3/1/card.png',
      { ...cardOf('2026-01-09', level), board: undefined },
      'no-store',
    );
    expect(server.logs.join()).toContain('card-failed');
  });

  test('so does a day whose board cannot be read, until it can', async () => {
    const [path, card] = ['/c/2026-01-07/83/3/1/card.png', cardOf('2026-01-07', dailyLevel('2026-01-07'))];
    await server.setFaults({ DB: { message: 'D1_ERROR: Network connection lost.' } });
    await expectServed(path, { ...card, board: undefined }, 'no-store');
    await server.setFaults();
    await server.restart();
    await expectServed(path, card);
  });

  test("a name's rare letters and its kanji are each fetched once, and a card made without them is not kept", async () => {
    const { club } = (await (await signUp(server)).send('POST', '/api/clubs', { name: '똠 Zoë 桜' })).json;
    const path = `/club/${club.invite}/card.png`;
    const { invitation, aClub, members, join } = WORDS.ko.club;
    const titled = (title: string) => ({
      language: 'ko',
      zone: 'garden',
      heading: invitation,
      body: { title, note: members(1) },
      call: join,
    });
    await server.setFaults({ ASSETS: { message: 'Down' } });
    await expectServed(path, titled(aClub), 'no-store');
    await server.setFaults();
    const calls = await server.meter(async () => {
      for (const _ of [1, 2]) expect((await fetchCard(path)).png.equals(stamp(titled(club.name)))).toBe(true);
    });
    expect(calls.filter(({ binding }) => binding === 'ASSETS')).toHaveLength(2);
  });

  test('a park long after the build has its own board', async () => {
    await server.setNow('2050-06-01T12:00:00+09:00');
    await expectServed('/c/2050-06-01/83/3/1/card.png', cardOf('2050-06-01', dailyLevel('2050-06-01')));
  });
});
