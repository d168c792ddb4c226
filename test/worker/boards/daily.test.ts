import { afterEach, describe, expect, test } from 'vitest';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { acceptsUntilMs, addDays, closesAtMs } from '../../../engine/site/calendar.ts';
import {
  count,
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
const visitor = new Visitor(server);
const levelOf = async (date: string, headers = {}) =>
  (await visitor.get(`/api/daily/${date}`, headers)).json.level;
const maxAgeOf = ({ headers }) => Number(/max-age=(\d+)/.exec(headers.get('Cache-Control'))?.[1]);
const callsOf = async (work) =>
  (await server.meter(work)).map(({ binding, detail }) => `${binding} ${detail.split(' ')[0]}`);
const store = (date: string, level: object) =>
  server.sql('insert or replace into dailies values (?, ?)', date, JSON.stringify(level));

afterEach(async () => {
  await server.setFaults();
  await server.setNow(noonOf(TODAY));
});

test("today's park is the engine's, without its solution", async () => {
  const { solution: _, ...level } = dailyLevel(TODAY);
  const { json } = await visitor.get('/api/daily');
  expect(json).toEqual({
    date: TODAY,
    number: 69,
    closesAt: '2026-03-10T15:00:00.000Z',
    acceptsUntil: '2026-03-10T16:00:00.000Z',
    board: boardHash(level),
    level,
  });
  expect((await visitor.get(`/api/daily/${TODAY}`)).json).toEqual(json);
});

test.each(['2026-01-01', '2026-01-31', '2026-02-28', '2026-03-09'])(
  'workerd and Node make the same park for %s',
  async (date) => {
    expect(await levelOf(date)).toEqual(dailyLevel(date));
  },
);

test.each(['2025-12-31', '2026-03-11', '2026-02-30', '2026-3-1', 'today'])(
  '%s has no park, and stores none',
  async (date) => {
    const before = await count(server, 'dailies');
    expectRefusal(await visitor.get(`/api/daily/${date}`), 404, 'not-found', /2026-01-01 to 2026-03-10/);
    expect(await count(server, 'dailies')).toBe(before);
  },
);

test('the park changes at midnight in Korea, and no cache outlives it', async () => {
  await server.setNow(closesAtMs(TODAY) - 20_500);
  expect(maxAgeOf(await visitor.get('/api/daily'))).toBe(20);
  await server.setNow(closesAtMs(TODAY) - 1);
  expect((await visitor.get('/api/daily')).json.date).toBe(TODAY);
  await server.setNow(closesAtMs(TODAY));
  expect((await visitor.get('/api/daily')).json).toMatchObject({ date: '2026-03-11', number: 70 });
});

test('the solution is withheld until the day takes no more scores', async () => {
  await server.setNow(acceptsUntilMs(TODAY) - 1);
  expect(await levelOf(TODAY)).not.toHaveProperty('solution');
  await server.setNow(acceptsUntilMs(TODAY));
  expect(await levelOf(TODAY)).toEqual(dailyLevel(TODAY));
});

test('a request looks in memory, then KV, then D1, and only then generates', async () => {
  const date = '2026-02-01';
  const ask = () => callsOf(() => levelOf(date));
  expect(await ask()).toEqual(['BOARDS get', 'DB select', 'CARETAKERS makeBoard', 'DB insert', 'BOARDS put']);
  expect(await ask()).toEqual([]);
  await server.restart();
  expect(await ask()).toEqual(['BOARDS get']);
  await server.restart();
  await server.kv('delete', `daily:${date}`);
  expect(await ask()).toEqual(['BOARDS get', 'DB select', 'BOARDS put']);
});

test('memory holds a bounded number of dates', async () => {
  await server.restart();
  for (let day = 0; day <= 32; day++) await levelOf(addDays('2026-01-01', day));
  expect(await callsOf(() => levelOf('2026-01-01'))).toEqual(['BOARDS get']);
});

test('the cron prepares today and the next two days, which stay hidden', async () => {
  await server.setNow(noonOf('2026-05-01'));
  await server.runCron(noonOf('2026-05-01'));
  await server.runCron(noonOf('2026-05-01'));

  const dates = ['2026-05-01', '2026-05-02', '2026-05-03'];
  const { results } = await server.sql("select * from dailies where date like '2026-05-%' order by date");
  expect(results.map(({ level }) => JSON.parse(level))).toEqual(dates.map(dailyLevel));
  const { keys } = await server.kv('list', { prefix: 'daily:2026-05' });
  expect(keys.map(({ name }) => name)).toEqual(dates.map((date) => `daily:${date}`));
  expect((await visitor.get('/api/daily/2026-05-02')).status).toBe(404);
});

describe('faults', () => {
  /** A board that the generator would not make for the date, as a release with another recipe would have stored. */
  const otherBoard = (date: string) => ({ ...dailyLevel('2026-01-20'), id: date });

  test('with the cron never run, many first requests in several isolates agree on one board', async () => {
    await server.setNow(noonOf('2026-06-01'));
    let levels = [];
    const calls = await callsOf(async () => {
      levels = await Promise.all(
        Array.from({ length: 60 }, (_, at) => levelOf('2026-06-01', { 'X-Isolate': `${at % 4}` })),
      );
    });
    expect(new Set(levels.map((level) => JSON.stringify(level))).size).toBe(1);
    expect(await count(server, "dailies where date = '2026-06-01'")).toBe(1);
    expect(calls.filter((call) => call === 'DB insert').length).toBeLessThanOrEqual(4);
  });

  test('the row in D1 is served and replayed against, whatever the generator says', async () => {
    const date = '2026-06-02';
    await server.setNow(noonOf(date));
    await store(date, otherBoard(date));
    expect((await levelOf(date)).rides).toEqual(otherBoard(date).rides);
    const player = await signUp(server);
    expect((await player.submit(date, solved(date))).status).toBe(422);
    expect((await player.submit(date, timed(otherBoard(date).solution))).status).toBe(200);
  });

  test('a stale copy in KV never judges a score, and is replaced', async () => {
    const date = '2026-06-03';
    await server.setNow(noonOf(date));
    await levelOf(date);
    await store(date, otherBoard(date));
    await server.restart();
    await levelOf(date);
    expect((await (await signUp(server)).submit(date, timed(otherBoard(date).solution))).status).toBe(200);
    expect((await levelOf(date, { 'X-Isolate': 'another' })).rides).toEqual(otherBoard(date).rides);
  });

  test.each<[string, (good: string) => string | Promise<string>]>([
    ['cut short', (good) => good.slice(0, 99)],
    ['not an object', () => '7'],
    ['without its checksum', (good) => JSON.stringify({ ...JSON.parse(good), checksum: undefined })],
    ['a valid but altered board', (good) => good.replace('"plaza":5', '"plaza":6')],
    ["another day's", () => server.kv('get', 'daily:2026-01-01')],
  ])('a value in KV that is %s is passed over and repaired', async (_, garble) => {
    const key = 'daily:2026-02-10';
    await Promise.all([levelOf('2026-02-10'), levelOf('2026-01-01')]);
    const good = await server.kv('get', key);
    await server.kv('put', key, await garble(good));
    await server.restart();
    expect(await levelOf('2026-02-10')).toEqual(dailyLevel('2026-02-10'));
    expect(await server.kv('get', key)).toBe(good);
  });

  test('with KV down, D1 answers and scores are taken', async () => {
    await server.restart();
    await server.setFaults({ BOARDS: { message: 'KV GET failed: 500' } });
    expect(await levelOf('2026-02-11')).toEqual(dailyLevel('2026-02-11'));
    expect((await (await signUp(server)).submit(TODAY, solved(TODAY))).status).toBe(200);
    expect((await visitor.get('/api/health')).json).toMatchObject({
      status: 'degraded',
      shards: { count: 1, down: [] },
      database: true,
      cache: false,
      date: TODAY,
    });
  });

  test('with D1 down too, a generated board is served and nothing keeps it', async () => {
    const date = '2026-02-12';
    await store(date, otherBoard(date));
    await server.setFaults({
      BOARDS: { message: 'down', matching: 'get' },
      DB: { message: 'D1_ERROR: down' },
    });
    const { json, headers } = await visitor.get(`/api/daily/${date}`);
    expect([json.level, headers.get('Cache-Control')]).toEqual([dailyLevel(date), 'no-store']);
    expect(await visitor.get('/api/health')).toMatchObject({
      status: 503,
      json: { status: 'down', database: false },
    });

    await server.setFaults();
    expect(await levelOf(date)).toEqual(otherBoard(date));
    expect(await visitor.get('/api/health')).toMatchObject({ status: 200, json: { status: 'ok' } });
  });
});
