import { beforeEach, describe, expect, test, vi } from 'vitest';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { addDays, parkNumber } from '../../../engine/site/calendar.ts';
import { mostByName } from '../../../engine/site/counts.ts';
import { appOf, engineOf } from '../../../worker/http/browsers.ts';
import { expectRefusal, noonOf, TODAY, useServer, Visitor } from '../support.ts';

const KAKAOTALK =
  'Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36 KAKAOTALK/10.8';
const error = (line, file = 'a') => ({
  release: 'r1',
  type: 'TypeError',
  stack: Array(6).fill(`${file}.js:${line}:1`),
});

function useCounts(options = {}) {
  const server = useServer(options);
  const rows = async (date = TODAY) =>
    (await server.sql('select * from daily_counts where day = ?', parkNumber(date))).results;
  const send = (days, more = {}, headers = {}) =>
    new Visitor(server).send('POST', '/api/counts', { days, errors: [], oneIn: 1, ...more }, headers);
  const total = async (name, date = TODAY) =>
    (await rows(date)).reduce((sum, row) => sum + (JSON.parse(row.counts)[name] ?? 0), 0);
  const reaches = (name, count, date = TODAY) =>
    vi.waitFor(async () => expect(await total(name, date)).toBe(count), { timeout: 30_000 });
  beforeEach(() => server.sql('delete from daily_counts'));
  return { server, rows, send, total, reaches };
}

describe('counts', () => {
  const { server, rows, send, reaches } = useCounts();

  test('are added up by day, with the kind of browser, and a request touches no database', async () => {
    const yesterday = addDays(TODAY, -1);
    const days = { [TODAY]: { players: 1, 'board:3:started': 2 }, [yesterday]: { 'park:begun': 1 } };
    const calls = await server.meter(() =>
      Promise.all(Array.from({ length: 20 }, () => send(days, {}, { 'User-Agent': KAKAOTALK }))),
    );
    expect(calls.filter(({ binding, caller }) => binding.startsWith('DB') && caller === 'worker')).toEqual(
      [],
    );
    await Promise.all([reaches('players', 20), reaches('park:begun', 20, yesterday)]);
    expect((await rows()).map(({ counts }) => JSON.parse(counts))).toEqual([
      { players: 20, 'board:3:started': 40, 'engine:blink': 20, 'app:kakaotalk': 20 },
    ]);
  });

  test('keep only known names and recent dates, and no more of each than a visit can bring', async () => {
    const odd = {
      players: 500,
      'board:1:started': 1e9,
      'board:61:started': 1,
      Mina: 1,
      'engine:mine': 1,
      constructor: 1,
    };
    const days = { [TODAY]: odd, [addDays(TODAY, 1)]: odd, [addDays(TODAY, -8)]: odd, soon: odd };
    expect((await send(days)).status).toBe(204);
    await reaches('players', 1);
    const { results } = await server.sql('select counts from daily_counts');
    expect(results.map(({ counts }) => JSON.parse(counts))).toEqual([
      { players: 1, 'board:1:started': 50, 'engine:other': 1, 'app:none': 1 },
    ]);
    expect(mostByName().has(`board:${LEVEL_COUNT}:started`)).toBe(true);
  });

  test('stay within one small row a day, where a frequent error outlasts a flood of others', async () => {
    const everything = Object.fromEntries(mostByName());
    for (let index = 0; index < 30; index++) {
      const long = 'x'.repeat(64);
      await send(
        { [TODAY]: everything },
        { errors: [error(1), error(1e6 + index, long), error(2e6 + index, long)] },
      );
    }
    await reaches('players', 30);
    const [row] = await rows();
    const errors = JSON.parse(row.errors);
    expect([errors.length, JSON.parse(row.counts)['errors:unlisted']]).toEqual([20, 41]);
    expect(errors).toContainEqual({ ...error(1), engine: 'other', count: 30 });
    expect(row.counts.length + row.errors.length).toBeLessThan(24_000);
  });

  test('refuse text where a stack should be, and a large body', async () => {
    for (const stack of [['at /club/SECRET:1:1'], ['../../a.js:1:1'], []]) {
      expectRefusal(await send({}, { errors: [{ ...error(1), stack }] }), 400, 'malformed');
    }
    expectRefusal(await send({ [TODAY]: { players: -1 } }), 400, 'malformed');
    expectRefusal(await send({ ['x'.repeat(20_000)]: {} }), 413, 'too-large');
  });

  test('are written once when the answer to a write is lost', async () => {
    await server.setFaults({
      DB: { message: 'lost', when: 'after', matching: 'insert into "daily_counts"', times: 2 },
    });
    await send({ [TODAY]: { players: 1 } });
    await reaches('players', 1);
    await send({ [TODAY]: { players: 1, newcomers: 1 } });
    await reaches('newcomers', 1);
    await server.setFaults();
    await send({ [TODAY]: { players: 1 } });
    await reaches('players', 3);
  });

  test('go on from their row after the gatherer restarts, and a gatherer that fails fails no request', async () => {
    await send({ [TODAY]: { players: 1 } });
    await reaches('players', 1);
    await server.evict('COUNT_GATHERERS', '0', true);
    await server.setFaults({ COUNT_GATHERERS: { message: 'overloaded', times: 1 } });
    expect((await send({ [TODAY]: { players: 1 } })).status).toBe(204);
    await send({ [TODAY]: { players: 1 } });
    await reaches('players', 2);
    await server.setFaults();
  });

  test('wait while the database fails, and are then written once', async () => {
    await server.sql(
      "create trigger refuse before insert on daily_counts begin select raise(fail, 'down'); end",
    );
    server.logs.length = 0;
    expect((await send({ [TODAY]: { players: 1 } })).status).toBe(204);
    await vi.waitFor(() => expect(server.logs.join()).toContain('counts-failed'), { timeout: 30_000 });
    await send({ [TODAY]: { players: 1 } });
    await server.sql('drop trigger refuse');
    await reaches('players', 2);
  });

  test("show in a day's ranking how people did, once the day takes no more scores", async () => {
    for (let index = 0; index < 8; index++) {
      const outcome = { ...(index < 6 && { 'park:cleared': 1 }), ...(index < 2 && { 'park:first-try': 1 }) };
      await send({ [TODAY]: { 'park:begun': 1, ...outcome } });
    }
    await reaches('park:begun', 8);
    const people = async (date) => (await new Visitor(server).get(`/api/daily/${date}/ranking`)).json.people;
    expect(await people(TODAY)).toBeUndefined();
    await server.setNow(noonOf(addDays(TODAY, 1)));
    expect(await people(TODAY)).toEqual({ clearedPercent: 75, firstTryPercent: 25 });
    expect(await people(addDays(TODAY, -1))).toBeUndefined();
    await server.setNow(noonOf(TODAY));
  });
});

describe('a sample of one in ten, over nine shards', () => {
  const { server, rows, send, total, reaches } = useCounts({ shards: 9, vars: { COUNT_ONE_IN: '10' } });

  test('is told to every device, weighs ten times, and is spread over two gatherers', async () => {
    expect((await new Visitor(server).get('/api/session')).headers.get('Count-One-In')).toBe('10');
    for (let index = 0; index < 40; index++) await send({ [TODAY]: { players: 1 } }, { oneIn: 10 });
    await reaches('players', 400);
    expect((await rows()).map(({ counter }) => counter)).toEqual([0, 1]);
  });

  test('is taken by the server from devices that have not heard of it', async () => {
    for (let index = 0; index < 60; index++) await send({ [TODAY]: { newcomers: 1 } });
    for (let index = 0; index < 20; index++) await send({ [TODAY]: { players: 1 } }, { oneIn: 10 });
    await reaches('players', 200);
    // Six of the sixty are expected, and thirty would happen less than once in a million million runs.
    expect(await total('newcomers')).toBeLessThan(300);
  });
});

test.each([
  [KAKAOTALK, 'blink', 'kakaotalk'],
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5) AppleWebKit/605.1.15 CriOS/126.0 Mobile Safari/604.1',
    'webkit',
    'none',
  ],
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5) AppleWebKit/605.1.15 Mobile/15E148 Instagram 445.0',
    'webkit',
    'instagram',
  ],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_5) AppleWebKit/605.1.15 Mobile/15E148', 'webkit', 'other'],
  ['Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0', 'gecko', 'none'],
])('%s is %s in %s', (userAgent, engine, app) => {
  expect([engineOf(userAgent), appOf(userAgent)]).toEqual([engine, app]);
});
