import { sql } from 'drizzle-orm';
import { SQLiteSyncDialect } from 'drizzle-orm/sqlite-core';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { splitMoves } from '../../../engine/park/moves.ts';
import { replay } from '../../../engine/park/replay.ts';
import { acceptsUntilMs, addDays, closesAtMs, parkNumber } from '../../../engine/site/calendar.ts';
import { dayEntriesOf, parseDayEntries } from '../../../worker/ranking/day-results.ts';
import {
  count,
  expectCountersToEqualRecount,
  expectRefusal,
  noonOf,
  signUp,
  solved,
  TODAY,
  timed,
  useServer,
  Visitor,
} from '../support.ts';

const server = useServer();
/** Each test has a day, and so a ranking, of its own. */
let date = TODAY;
const entries = () => count(server, `entries where day = ${parkNumber(date)}`);
const rankingOf = async (headers = {}) =>
  (await new Visitor(server).get(`/api/daily/${date}/ranking`, headers)).json;
const nameOf = (name: string) => signUp(server, name);

beforeEach(async () => {
  date = addDays(date, 1);
  await server.setNow(noonOf(date));
  await server.setFaults();
});

describe('a run', () => {
  test('is scored by the replay, whatever it claims', async () => {
    const player = await signUp(server);
    const level = dailyLevel(date);
    expect(await player.standing(date)).toEqual({ best: null, rank: null, total: 0 });
    const { json } = await player.submit(date, {
      ...solved(date, 41_234),
      board: boardHash(level),
      stars: 9,
      peak: 0,
      ms: 1,
    });
    expect(json).toEqual({ best: { stars: 3, peak: level.minBays, ms: 41_234 }, rank: 1, total: 1 });
    const own = await player.get(`/api/daily/${date}/ranking/me`);
    expect([own.json, own.headers.get('Cache-Control')]).toEqual([json, 'no-store']);
  });

  test('may take from 200 ms a move to 25 hours', async () => {
    const player = await signUp(server);
    const least = 200 * solved(date).times.length;
    expectRefusal(await player.submit(date, solved(date, 90_000_001)), 400, 'bad-times', /at most 90000000/);
    expectRefusal(await player.submit(date, solved(date, least - 1)), 400, 'bad-times', /at least/);
    for (const ms of [90_000_000, least])
      expect((await player.submit(date, solved(date, ms))).json.best.ms).toBe(ms);
  });

  test.each<[string, (run: ReturnType<typeof solved>) => unknown, number, string, RegExp]>([
    ['is not JSON', () => '{"moves":', 400, 'malformed', /not JSON/],
    ['is not UTF-8', () => Uint8Array.of(0x22, 0xff, 0x22), 400, 'malformed', /UTF-8/],
    ['has no times', ({ moves }) => ({ moves }), 400, 'malformed', /"times" must be a list/],
    [
      'has a fractional time',
      ({ moves }) => ({ moves, times: [1, 2.5] }),
      400,
      'malformed',
      /"times\[1\]" must be a whole/,
    ],
    ['lacks a time', (run) => ({ ...run, times: run.times.slice(1) }), 400, 'bad-times', /one time a move/],
    [
      'goes back in time',
      (run) => ({ ...run, times: run.times.with(2, 0) }),
      400,
      'bad-times',
      /backwards at move 3/,
    ],
    [
      'starts before 0',
      (run) => ({ ...run, times: run.times.with(0, -1) }),
      400,
      'bad-times',
      /negative.*move 1/,
    ],
    ['names another board', (run) => ({ ...run, board: '0123456789abcdef' }), 409, 'board-differs', /hash/],
    ['has 1,001 moves', () => timed('a '.repeat(1001), 900_000), 413, 'too-many-moves', /1000 moves/],
    ['is over 32 KB', (run) => ({ ...run, padding: 'x'.repeat(32 * 1024) }), 413, 'too-large', /32 KB/],
    ['uses a booster', ({ moves }) => timed(`bay ${moves}`), 422, 'booster-used', /move 1 \("bay"\)/],
    [
      'holds no move',
      ({ moves }) => timed(moves.replace(' ', ' ?? ')),
      422,
      'illegal-move',
      /move 2 \("\?\?"\)/,
    ],
    ['goes on after the clear', ({ moves }) => timed(`${moves} a`), 422, 'illegal-move', /already cleared/],
    ['stops short', ({ moves }) => timed(moves.slice(0, -2)), 422, 'not-cleared', /not cleared/],
    ['is empty', () => timed(''), 422, 'not-cleared', /not cleared/],
    ["is another day's", () => solved('2026-01-05'), 422, 'illegal-move', /move \d+/],
  ])('that %s is refused, and nothing is stored', async (_, spoil, status, code, says) => {
    expectRefusal(await (await signUp(server)).submit(date, spoil(solved(date))), status, code, says);
    expect(await entries()).toBe(0);
  });

  test('that cleared at the first try is remembered, in whatever order and however often the runs arrive', async () => {
    const run = fc.record({
      ms: fc.constantFrom(20_000, 30_000, 40_000),
      tries: fc.constantFrom(1, 2, undefined),
    });
    const player = await signUp(server);
    const column = new SQLiteSyncDialect().sqlToQuery(dayEntriesOf(sql`${player.id}`, 0, 9999));
    const isKept = fc.asyncProperty(fc.array(run, { minLength: 2, maxLength: 4 }), async (runs) => {
      await server.sql('delete from entries where player_id = ?', player.id);
      for (const { ms, tries } of runs) await player.submit(date, { ...solved(date, ms), tries });
      const [{ json }] = (await server.sql(`select ${column.sql} as json`, ...column.params)).results;
      expect(parseDayEntries(json)).toMatchObject([
        { ms: Math.min(...runs.map(({ ms }) => ms)), isFirstTry: runs.some(({ tries }) => tries === 1) },
      ]);
    });
    const [first, better] = [
      { ms: 40_000, tries: 1 },
      { ms: 20_000, tries: 2 },
    ] as const;
    await fc.assert(isKept, { seed: 25, numRuns: 10, examples: [[[first, better]], [[better, first]]] });
  });

  test("needs its player's own session", async () => {
    const [victim, forger] = [await signUp(server), await signUp(server)];
    await victim.submit(date, solved(date, 50_000));
    for (const Cookie of [
      '',
      'session=x',
      forger.cookie.replace(forger.id, victim.id),
      `session=${victim.id}.${'0'.repeat(32)}`,
    ]) {
      expectRefusal(await forger.submit(date, solved(date, 20_000), { Cookie }), 401, 'not-signed-in');
      expectRefusal(await forger.get(`/api/daily/${date}/ranking/me`, { Cookie }), 401, 'not-signed-in');
    }
    expect(await victim.standing(date)).toMatchObject({ best: { ms: 50_000 }, total: 1 });
  });

  test('is taken from the first millisecond of its day until an hour after the last', async () => {
    const player = await signUp(server);
    const statuses = [];
    const opensAtMs = closesAtMs(addDays(date, -1));
    for (const now of [opensAtMs - 1, opensAtMs, closesAtMs(date), acceptsUntilMs(date) - 1]) {
      await server.setNow(now);
      statuses.push((await player.submit(date, solved(date))).status);
    }
    expect(statuses).toEqual([404, 200, 200, 200]);
    await server.setNow(acceptsUntilMs(date));
    expectRefusal(await player.submit(date, solved(date, 30_000)), 409, 'day-closed');
    expect((await player.standing(date)).best.ms).toBe(60_000);
  });
});

describe('the ranking', () => {
  /** The solution with one ride sent early, so that it holds a bay and the peak passes the target. */
  function wasteful() {
    for (; ; date = addDays(date, 1)) {
      const level = dailyLevel(date);
      const words = splitMoves(level.solution);
      for (const [at, word] of words.entries()) {
        const moves = [word, ...words.toSpliced(at, 1)].join(' ');
        const end = replay(level, moves);
        if (end.ok && end.value.peak > level.target) return { moves, peak: end.value.peak };
      }
    }
  }

  test('orders by stars, peak and time; equal results share a rank and stand in order of arrival', async () => {
    const { moves, peak } = wasteful();
    await server.setNow(noonOf(date));
    const runs = {
      Quick: timed(moves, 10_000),
      Zed: solved(date, 50_000),
      Amy: solved(date, 50_000),
      Best: solved(date, 49_999),
      Slow: solved(date, 50_001),
    };
    for (const [name, run] of Object.entries(runs)) await (await nameOf(name)).submit(date, run);

    const { total, top, spread } = await rankingOf();
    expect(top.map(({ rank, name }) => `${rank} ${name}`)).toEqual([
      '1 Best',
      '2 Zed',
      '2 Amy',
      '4 Slow',
      '5 Quick',
    ]);
    expect(top[4]).toEqual({ rank: 5, name: 'Quick', stars: 2, peak, ms: 10_000 });
    expect([total, spread]).toEqual([
      5,
      [
        { stars: 3, peak: dailyLevel(date).minBays, count: 4 },
        { stars: 2, peak, count: 1 },
      ],
    ]);
  });

  test('keeps the best run; an equal or worse one writes nothing', async () => {
    const player = await signUp(server);
    await player.submit(date, solved(date, 50_000));
    const calls = await server.meter(async () => {
      for (const ms of [50_000, 70_000])
        expect((await player.submit(date, solved(date, ms))).json.best.ms).toBe(50_000);
    });
    expect(calls.filter(({ rowsWritten }) => rowsWritten > 0)).toEqual([]);
    expect((await player.submit(date, solved(date, 40_000))).json).toMatchObject({
      best: { ms: 40_000 },
      total: 1,
    });
  });

  test('is shared between isolates, and is never more than 15 s old in all', async () => {
    const player = await signUp(server);
    await rankingOf({ 'X-Isolate': 'first' });
    await player.submit(date, solved(date));
    await server.setNow(noonOf(date) + 14_999);
    const calls = await server.meter(async () =>
      expect((await rankingOf({ 'X-Isolate': 'second' })).total).toBe(0),
    );
    expect(calls).toEqual([]);
    await server.setNow(noonOf(date) + 15_000);
    expect((await rankingOf({ 'X-Isolate': 'second' })).total).toBe(1);
  });

  test('shows a new top score at once where it was sent', async () => {
    await rankingOf();
    await (await signUp(server)).submit(date, solved(date));
    expect((await rankingOf()).total).toBe(1);
  });

  test('shows runs only after the closing hour', async () => {
    const player = await signUp(server);
    const { json } = await player.submit(date, solved(date));
    await server.setNow(acceptsUntilMs(date) - 1);
    for (const path of ['runs', 'runs/me'])
      expectRefusal(await player.get(`/api/daily/${date}/${path}`), 409, 'day-open');
    await server.setNow(acceptsUntilMs(date));
    const run = { rank: 1, name: 'Mina', ...json.best, ...solved(date) };
    expect((await player.get(`/api/daily/${date}/runs`)).json).toEqual({ runs: [run] });
    expect((await player.get(`/api/daily/${date}/runs/me`)).json).toEqual({ run });
    expect((await (await signUp(server)).get(`/api/daily/${date}/runs/me`)).json).toEqual({ run: null });
  });
});

describe('faults', () => {
  test('the same run sent 50 times at once is one entry', async () => {
    const [player, run] = [await signUp(server), solved(date)];
    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, at) => player.submit(date, run, { 'X-Isolate': `${at % 3}` })),
    );
    expect(new Set(answers.map(({ text }) => text))).toEqual(
      new Set([JSON.stringify({ best: answers[0].json.best, rank: 1, total: 1 })]),
    );
    await expectCountersToEqualRecount(server);
  });

  test.each(['before', 'after'] as const)('a connection lost %s the write is retried', async (when) => {
    const player = await signUp(server);
    await server.setFaults({
      DB: {
        message: 'D1_ERROR: Network connection lost.',
        when,
        times: 2,
        matching: 'insert into "entries"',
      },
    });
    expect((await player.submit(date, solved(date))).json).toMatchObject({ rank: 1, total: 1 });
    await expectCountersToEqualRecount(server);
  });

  test.each([
    ['before', 0],
    ['after', 1],
  ] as const)('D1 failing %s every write gives 503, and sending again is safe', async (when, stored) => {
    const player = await signUp(server);
    await server.setFaults({
      DB: { message: 'D1 DB reset because its code was updated.', when, matching: 'insert into "entries"' },
    });
    const answer = await player.submit(date, solved(date));
    expectRefusal(answer, 503, 'unavailable');
    expect(Number(answer.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(await entries()).toBe(stored);
    await server.setFaults();
    expect((await player.submit(date, solved(date))).json).toMatchObject({ rank: 1, total: 1 });
  });

  test('an overloaded D1 is not retried, and is left alone for a second', async () => {
    const player = await signUp(server);
    await server.setFaults({
      DB: { message: 'D1_ERROR: D1 DB is overloaded. Too many requests queued.', times: 1 },
    });
    const calls = await server.meter(async () => {
      for (let at = 0; at < 5; at++)
        expectRefusal(await player.submit(date, solved(date)), 503, 'unavailable');
    });
    expect(calls.filter(({ binding }) => binding === 'DB')).toHaveLength(1);
    await server.setNow(noonOf(date) + 1000);
    expect((await player.submit(date, solved(date))).status).toBe(200);
  });

  test('a rate limiter that fails stops nobody', async () => {
    await server.setFaults({ WRITE_LIMIT: { message: 'down' } });
    expect((await (await signUp(server)).submit(date, solved(date))).status).toBe(200);
  });

  test.each(['before', 'after'] as const)(
    'better and worse runs race while D1 fails %s writes, and none acknowledged is lost',
    async (when) => {
      const players = await Promise.all(Array.from({ length: 8 }, () => signUp(server)));
      const { moves } = solved(date);
      await server.setFaults({
        DB: { message: 'D1_ERROR: internal error', when, times: 30, matching: 'insert into "entries"' },
      });
      const sent = await Promise.all(
        Array.from({ length: 120 }, async (_, at) => {
          const [player, ms] = [players[at % 8], 20_000 + ((at * 7919) % 1013) * 4099];
          return {
            player,
            ms,
            status: (await player.submit(date, timed(moves, ms), { 'X-Isolate': `${at % 3}` })).status,
          };
        }),
      );
      expect(sent.filter(({ status }) => status === 200)).toHaveLength(90);
      for (const player of players) {
        const stored = sent.filter(
          (run) => run.player === player && (run.status === 200 || when === 'after'),
        );
        const best = (await player.standing(date)).best?.ms ?? Number.POSITIVE_INFINITY;
        expect(best).toBe(Math.min(...stored.map(({ ms }) => ms)));
      }
      await expectCountersToEqualRecount(server);
    },
  );

  test('scores racing with an erasure leave nothing behind', async () => {
    const [player, { moves }] = [await signUp(server), solved(date)];
    const send = (at: number) =>
      at === 10 ? player.send('DELETE', '/api/me') : player.submit(date, timed(moves, 90_000 - at));
    await Promise.all(Array.from({ length: 30 }, (_, at) => send(at)));
    expect(await rankingOf()).toEqual({
      total: 0,
      top: [],
      spread: [],
      times: { binMs: 16_384, groups: [] },
    });
    expect(await entries()).toBe(0);
  });
});
