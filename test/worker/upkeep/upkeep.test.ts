import { describe, expect, test } from 'vitest';
import { examine } from '../../../cli/deploy/doctor.ts';
import { act, preview } from '../../../cli/operator/moderation.ts';
import { findSuspects } from '../../../cli/operator/suspects.ts';
import { Random } from '../../../engine/core/random.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { addDays, closesAtMs, FIRST_PARK_DATE, parkNumber } from '../../../engine/site/calendar.ts';
import { shardOf } from '../../../worker/db/shard-names.ts';
import { describeOutlook, outlookOf } from '../../../worker/health/outlook.ts';
import { shardsOf } from '../../cli/support.ts';
import { addPlayers, addResults } from '../leagues/support.ts';
import {
  count,
  DAY_MS,
  expectCountersToEqualRecount,
  noonOf,
  signUp,
  solved,
  TODAY,
  useServer,
  Visitor,
} from '../support.ts';
import { playDay } from './play.ts';
import { lateOn, openYears } from './years.ts';

const sync = (player: Visitor, facts: object) => player.send('POST', '/api/me/sync', { since: 0, facts });

describe('on one small database', () => {
  const server = useServer({ vars: { SHARD_MB: '0.5' } });

  test('three years lose nothing that a player can see, through erasures, bars and their undoing', async () => {
    const years = await openYears(server, 260);
    const starts = ['2026-01-28', '2027-06-25', '2028-12-20'];
    for (const start of starts) {
      for (let day = 0; day < 10; day++) await years.play(addDays(start, day));
      await server.setNow(lateOn(addDays(start, 50)));
      await years.eraseSomeone();
      await server.runCron(lateOn(addDays(start, 50)));
    }
    const dates = [...years.days.keys()];
    expect([await count(server, 'folded_days'), await count(server, 'counters')]).toEqual([30, 0]);
    expect(await count(server, "fact_pages where facts like '{%'")).toBe(0);
    expect(await count(server, 'entries')).toBeLessThan(0.8 * (await count(server, 'past_entries')));
    for (const date of dates.filter((_, at) => at % 3 === 0)) await years.checkDay(date, 3);
    expect((await years.players()[0].get(`/api/daily/${dates[9]}/runs`)).json.runs).toHaveLength(100);

    const barred = years.bestOf(dates[8], 40);
    const [{ entries }] = await preview(shardsOf(server), { type: 'bar' }, [barred[0]]);
    expect(entries).toBe([...years.days.values()].filter((plays) => plays.has(barred[0])).length);
    // Until the cron fills it up, a list is short but right. A second wave comes just after it has.
    await years.setBar(barred.slice(0, 20), true);
    await years.checkDay(dates[8], 1, true);
    await server.runCron(lateOn('2029-02-28'));
    await years.setBar(barred.slice(20), true);
    await server.runCron(lateOn('2029-03-01'));
    await server.setNow(lateOn('2029-03-01'));
    for (const date of [dates[8], dates[29]]) await years.checkDay(date, 5);
    await years.setBar(barred, false);
    await server.setNow(lateOn('2029-03-02'));
    for (const date of [dates[8], dates[29]]) await years.checkDay(date, 5);

    const last = years.players().find(({ id }) => id === years.bestOf(dates[0], 999).at(-1));
    const before = await last.standing(dates[0]);
    await act(shardsOf(server), { type: 'remove', date: dates[0] }, [last.id], 0);
    expect(await last.standing(dates[0])).toEqual({ best: null, rank: null, total: before.total - 1 });
    await act(shardsOf(server), { type: 'reinstate', date: dates[0] }, [last.id], 0);
    expect(await last.standing(dates[0])).toEqual(before);
    for (const player of [last, years.players().find(({ id }) => id === barred[0])])
      await years.checkPlayer(player);

    // A device that last synced in the middle of a month that has since been packed.
    const played = dates.filter((date) => years.days.get(date).has(last.id));
    const since = closesAtMs(played[0]) / 1000;
    const { facts } = (await last.send('POST', '/api/me/sync', { since, facts: {} })).json;
    expect(Object.keys(facts['park.day'])).toEqual(expect.arrayContaining(played.slice(1)));

    await last.send('DELETE', '/api/me');
    expect(await count(server, `entry_months where player_id = '${last.id}'`)).toBe(0);
    expect([await count(server, 'counters'), await count(server, 'uncounted')]).toEqual([0, 0]);
  }, 120_000);
});

describe('on two shards of the free plan', () => {
  const server = useServer({ shards: 2, vars: { PLAN: 'free', SHARD_MB: '3' } });
  const visitor = new Visitor(server);

  test('the cron has boards made by an object, clears what expired, and mends the counters of the day that closed', async () => {
    const player = (await addPlayers(server, ['Mina']))[0];
    await player.submit(TODAY, solved(TODAY));
    await player.send('POST', '/api/me/link');
    await server.sql(
      "insert into sessions (token_hash, player_id, expires_at_ms) values ('old', 'someone', 1)",
    );
    await server.sql('delete from uncounted');
    await server.sql('update counters set count = count + 1');
    const calls = await server.meter(() => server.runCron(noonOf(TODAY) + DAY_MS));

    expect([await count(server, 'links'), await count(server, 'sessions')]).toEqual([0, 1]);
    await expectCountersToEqualRecount(server);
    const own = calls.filter(({ caller }) => caller === 'worker');
    expect(own.filter(({ detail }) => detail === 'makeBoard')).toHaveLength(3);
    expect(own.length).toBeLessThan(30);
    const { results } = await server.sql('select level from dailies order by date desc limit 1');
    expect(JSON.parse(results[0].level)).toEqual(dailyLevel(addDays(TODAY, 3)));
    expect((await visitor.get('/api/health')).json.outlook).toMatchObject({
      full: [],
      nearestQuota: { share: 0 },
    });
  });

  test('a shard that is filling takes no newcomers, and its folded days rank exactly with the live ones of another', async () => {
    const date = '2026-01-20';
    const groups = [
      await addPlayers(server, Array(150).fill('A')),
      await addPlayers(server, Array(3).fill('B'), 1),
    ];
    const [lastOfA, later] = [groups[0][149], '2026-02-01'];
    for (const each of [0, 1, 2, 3, 4].map((days) => addDays(date, days)).concat(later))
      for (const group of groups)
        await addResults(
          server,
          group.map(({ id }, at) => ({ id, date: each, ms: 60_000 + 200 * at })),
        );
    await server.sql('update entries set regular = 1 where player_id = ? and day = 32', lastOfA.id);
    await server.sql("insert into settings values ('weight', hex(zeroblob(900000)))");
    await server.setNow(lateOn(TODAY) + DAY_MS);
    await server.runCron(lateOn(TODAY) + DAY_MS);
    expect([await count(server, 'folded_days'), await count(server.shard(1), 'folded_days')]).toEqual([5, 0]);
    expect(await groups[0][140].standing(date)).toMatchObject({ rank: 144, total: 153 });
    expect(await groups[1][2].standing(date)).toMatchObject({ rank: 5, total: 153 });
    expect(await server.binsAfterAlarm(date)).toEqual([]);
    expect(await groups[1][2].standing(date)).toMatchObject({ rank: 5, total: 153 });

    // Those who played on folded days are no strangers.
    await server.sql(`update entries set run = '{"moves":"a","times":[60000]}' where day = 32`);
    expect(await findSuspects(shardsOf(server, 2), later)).toEqual([]);

    // A live day's regulars depend on folded days.
    const regularsAt = async (minutes: number) => {
      await server.setNow(lateOn(TODAY) + DAY_MS + minutes * 60_000);
      return (await visitor.get(`/api/daily/${later}/ranking?list=both`)).json.regulars;
    };
    expect(await regularsAt(1)).toHaveLength(1);
    await act(shardsOf(server, 2), { type: 'remove', date }, [lastOfA.id], 0);
    expect(await regularsAt(2)).toHaveLength(0);
    for (let each = 0; each < 4; each++) expect(shardOf('playerId', (await signUp(server)).id)).toBe(1);
  });

  test('a full shard says so, signs its players in from its reserve, keeps that from scores, and frees a failed sign-up', async () => {
    const today = addDays(TODAY, 1);
    const player = await signUp(server);
    const full = server.shard(1);
    await sync(player, { 'park.cleared': { campaign: 3 } });
    await full.sql("insert into reserve values (1, 'filler')");
    await server.setFaults({
      DB_1: { message: 'D1_ERROR: Exceeded maximum DB size', matching: 'insert into "sessions"', times: 1 },
    });
    const device = new Visitor(server);
    expect((await device.send('POST', '/api/session', { recoveryCode: player.recoveryCode })).status).toBe(
      200,
    );
    expect(await count(full, 'reserve')).toBe(0);

    expect((await device.submit(today, solved(today))).status).toBe(503);
    expect((await sync(device, { 'park.milestone': { parade: true } })).json).toMatchObject({
      facts: { 'park.cleared': { campaign: 3 } },
      unsaved: true,
    });
    const signUpAgain = () => visitor.send('POST', '/api/players', { name: 'Jun', key: 'a'.repeat(32) });
    const { player: newcomer } = (await signUpAgain()).json;
    expect([shardOf('playerId', newcomer.id), (await signUpAgain()).json.player.id]).toEqual([
      0,
      newcomer.id,
    ]);
    expect((await visitor.get('/api/health')).json).toMatchObject({
      status: 'degraded',
      outlook: { full: [1], daysOfRoom: 0 },
    });
    expect((await examine(server.url)).find(({ check }) => check === 'Health').failure).toMatch(
      /full: 1\..*bustle-park deploy/,
    );

    await server.runCron(lateOn(today));
    expect([(await device.submit(today, solved(today))).status, await count(full, 'reserve')]).toEqual([
      200, 64,
    ]);
  });

  test('counts and then cards are shed as the requests of a day run out, until the next', async () => {
    const nowMs = noonOf('2026-04-01');
    async function after(samples: number, atMs: number) {
      await server.addSamples(samples, nowMs);
      await server.setNow(atMs);
      const { headers } = await visitor.get('/api/session');
      return [headers.get('Count-One-In'), (await visitor.get('/c/1/30/2/1')).text.includes('/card.png')];
    }
    expect(await after(650, nowMs)).toEqual([null, true]);
    expect(await after(100, nowMs + 600_000)).toEqual(['20', true]);
    expect(await after(150, nowMs + 1_200_000)).toEqual(['20', false]);
    expect(await after(0, nowMs + DAY_MS)).toEqual([null, true]);
  });
});

test('the outlook gives the days of room, the nearest quota and a command', () => {
  const say = (state: object) => {
    const whole = {
      plan: 'free',
      capacityBytes: 500e6,
      sizes: [
        [1, 400e6],
        [11, 420e6],
      ],
      ranked: 100,
      requests: 0,
      ...state,
    };
    return describeOutlook(outlookOf([{ state: JSON.stringify(whole), isFull: 0 }]));
  };
  expect(say({})).toMatch(/^Days of room left: 40\..*deploy --shards 2/);
  expect(say({ requests: 85_000 })).toMatch(/requests a day, at 85%.*--plan paid/);
  expect(say({ plan: 'paid', capacityBytes: 1e10 })).toBe(
    'Days of room left: 4,790. There is nothing to do.',
  );
});

describe('what an account can store', () => {
  const today = '2029-01-01';
  const server = useServer({ now: noonOf(today), rateLimits: true });
  const dates = Array.from({ length: parkNumber(today) }, (_, day) => addDays(FIRST_PARK_DATE, day));
  const blockOf = (at: number) => [`${1 + (at % 10)}-${100 * Math.floor(at / 10)}`, 'b7'.repeat(50)] as const;

  /** Sends facts as a device does, until the service takes no more. */
  async function pour(
    address: string,
    facts: readonly (readonly [string, string, unknown])[],
    isMoving = false,
  ) {
    const player = new Visitor(server, { 'CF-Connecting-IP': address });
    const { id } = (await player.send('POST', '/api/players', { name: 'Mina' })).json.player;
    let answer: Awaited<ReturnType<typeof sync>>;
    for (
      let at = 0;
      at < facts.length && (!answer || (answer.status === 200 && !answer.json.unsaved));
      at += 200
    ) {
      const some = {};
      for (const [kind, key, value] of facts.slice(at, at + 200))
        some[kind] = { ...some[kind], [key]: value };
      if (isMoving) player.headers['CF-Connecting-IP'] = `192.0.2.${100 + at / 200}`;
      answer = await player.send('POST', '/api/me/sync', { since: answer?.json.revision ?? 0, facts: some });
    }
    const { results } = await server.sql(
      'select total(length(facts)) as bytes from fact_pages where player_id = ?',
      id,
    );
    return { answer, bytes: results[0].bytes, player };
  }

  test("a guest's three years of daily parks and 30,000 endless boards arrive whole, at once", async () => {
    const random = new Random('guest');
    const days = dates.flatMap((date) =>
      Object.entries(playDay(random, 'abc123').facts).map(([kind, value]) => [kind, date, value] as const),
    );
    const blocks = Array.from({ length: 300 }, (_, at) => ['park.played', ...blockOf(at)] as const);
    const { answer, player } = await pour('192.0.2.1', [...days, ...blocks]);
    expect([answer.status, answer.json.unsaved]).toEqual([200, undefined]);
    const pages = (await player.get('/api/me/data')).json.fact_pages;
    const held = pages.flatMap(({ facts }) =>
      Object.entries(facts).flatMap(([kind, values]) =>
        Object.entries(values).map(([key, [, value]]) => [`${kind} ${key}`, value]),
      ),
    );
    expect(Object.fromEntries(held)).toEqual(
      Object.fromEntries([...days, ...blocks].map(([kind, key, value]) => [`${kind} ${key}`, value])),
    );
  });

  test('more than can have been played is not stored, and one address is slowed long before that', async () => {
    const blocks = Array.from({ length: 6000 }, (_, at) => ['park.played', ...blockOf(at)] as const);
    const moving = await pour('192.0.2.2', blocks, true);
    expect(moving.answer.json.unsaved).toBe(true);
    expect(moving.bytes).toBeLessThan(430_000);
    // The limit's minute may turn once meanwhile, and then the account's own bound comes first.
    const { answer, bytes } = await pour('192.0.2.3', blocks);
    expect(answer.status === 429 ? bytes < 250_000 : answer.json.unsaved).toBe(true);
  });
});
