import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { act } from '../../../cli/operator/moderation.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { acceptsUntilMs, closesAtMs, parkNumber } from '../../../engine/site/calendar.ts';
import { bindingOf, MOST_SHARDS, shardOf, suffixOf } from '../../../worker/db/shard-names.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import { shardsOf } from '../../cli/support.ts';
import { startServer } from '../../support/server.ts';
import {
  DAY_MS,
  expectCountersToEqualRecount,
  expectRefusal,
  noonOf,
  signUp,
  solved,
  TODAY,
  useServer,
  Visitor,
} from '../support.ts';

const SHARDS = 4;
const FRESH_MS = 15_000;
const server = useServer({ shards: SHARDS });
afterEach(() => server.setFaults());

const homeOf = ({ id }: Visitor) => shardOf('playerId', id);
const rankingOf = async (date: string, on = server) =>
  (await new Visitor(on).get(`/api/daily/${date}/ranking`)).json;
const DOWN = { message: 'D1_ERROR: broken' };

/** One player in each shard, in the shards' order. */
async function onePerShard(): Promise<Visitor[]> {
  const players: Visitor[] = [];
  for (let tries = 0; players.filter(Boolean).length < SHARDS; tries++) {
    if (tries === 300) throw new Error('A shard takes no players');
    const player = await signUp(server, `Player ${tries}`);
    players[homeOf(player)] ??= player;
  }
  return players;
}

/** Moves to noon of a date, and gives a way to let the caches expire. */
async function openDay(date: string) {
  let nowMs = noonOf(date);
  await server.setNow(nowMs);
  return async (toMs = nowMs + FRESH_MS) => {
    nowMs = toMs;
    await server.setNow(nowMs);
  };
}

/** Entries at three stars, whose times are `ms` of the counter `n`. */
async function seed(date: string, count: number, ms: string) {
  const best = packScore({ stars: 3, peak: dailyLevel(date).minBays, ms: 0 });
  for (let shard = 0; shard < SHARDS; shard++) {
    const each = `with recursive every(n) as (select ${shard} union all select n + ${SHARDS} from every where n + ${SHARDS} < ${count})`;
    await server
      .shard(shard)
      .sql(
        `${each} insert or ignore into players (id, name, recovery_hash) select 'seed' || n, 'Seed', n from every`,
      );
    await server
      .shard(shard)
      .sql(
        `${each} insert into entries (player_id, day, score, arrival) select 'seed' || n, ${parkNumber(date)}, ${best} + ${ms} + 9000 * (n % 7 = 0), n from every`,
      );
    // Some improve after they are counted, and one shard has counted none.
    if (shard > 0) await server.shard(shard).sql('delete from uncounted');
    await server
      .shard(shard)
      .sql(
        `update entries set score = score - 9000 where day = ${parkNumber(date)} and player_id like 'seed%' and arrival % 7 = 0`,
      );
  }
}

async function plainScores(date: string): Promise<number[]> {
  const query = `select score from entries where day = ${parkNumber(date)}`;
  const rows = await Promise.all(
    Array.from({ length: SHARDS }, async (_, shard) => (await server.shard(shard).sql(query)).results),
  );
  return rows
    .flat()
    .map(({ score }) => score)
    .sort((a, b) => a - b);
}

const plainRank = (scores: number[], best) => scores.indexOf(packScore(best)) + 1;

test('every shard has a suffix that names it, and the first has none', () => {
  const shards = Array.from({ length: MOST_SHARDS }, (_, shard) => shard);
  expect(shards.map((shard) => shardOf('playerId', `9VSJVHNF2NJM${suffixOf(shard)}`))).toEqual(shards);
  expect(suffixOf(0)).toBe('');
});

describe('accounts', () => {
  test('a cookie, a recovery code as people type it, a new code and a link all find their shard', async () => {
    for (const player of await onePerShard()) {
      const signsIn = async (body: object) =>
        (await new Visitor(server).send('POST', '/api/session', body)).json.player?.id;
      expect((await player.get('/api/me')).json.player.id).toBe(player.id);
      expect(
        await signsIn({ recoveryCode: ` ${player.recoveryCode.toLowerCase().replaceAll('0', 'o')}\n` }),
      ).toBe(player.id);
      expect(await signsIn((await player.send('POST', '/api/me/recovery-code')).json)).toBe(player.id);
      expect(await signsIn({ token: (await player.send('POST', '/api/me/link')).json.token })).toBe(
        player.id,
      );
    }
  });

  test('a code for a shard that does not exist is unknown, but a cookie for one is not signed out', async () => {
    const visitor = new Visitor(server);
    expectRefusal(
      await visitor.send('POST', '/api/session', { recoveryCode: '7K3M-Q9TD-2XWB-HF4N-ZZ' }),
      401,
      'unknown-recovery-code',
    );
    visitor.cookie = `session=9VSJVHNF2NJM09.${'A'.repeat(32)}`;
    expectRefusal(await visitor.get('/api/me'), 503, 'unavailable');
  });

  test('a sign-up sent again finds its account, after the registrar is evicted, on a later day, or without it', async () => {
    const signUpWith = async (digit: string) =>
      (await new Visitor(server).send('POST', '/api/players', { name: 'Mina', key: digit.repeat(32) })).json
        .player.id;
    const pass = await openDay(TODAY);
    const ids = [await signUpWith('1'), await signUpWith('2'), await signUpWith('3')];
    await server.evict('REGISTRAR', 'registrar');
    await pass(noonOf(TODAY) + 20 * DAY_MS);
    expect([await signUpWith('3'), await signUpWith('1'), await signUpWith('2')]).toEqual([
      ids[2],
      ids[0],
      ids[1],
    ]);

    await server.setFaults({ REGISTRAR: DOWN });
    expect(await signUpWith('e')).toBe(await signUpWith('e'));
  });
});

describe('ranks', () => {
  test.each([
    ['spread out', '2026-05-01', '20000 + n * 7919 % 200000'],
    ['crowded into one second', '2026-05-02', '60000 + n * 7919 % 1000'],
    ['in a few huge ties', '2026-05-03', 'iif(n < 350, 20000 + n * 50, 60000 + n % 3 * 200)'],
  ])(
    'among times %s: the top 100 exact, the rest within 1%%, and all exact once the day closes',
    async (_, date, ms) => {
      const pass = await openDay(date);
      await seed(date, 8000, ms);
      const probes = (await plainScores(date)).filter((_, at) =>
        [0, 60, 96, 150, 320, 900, 3000, 7999].includes(at),
      );
      const players = [];
      for (const score of probes) {
        const player = await signUp(server);
        await player.submit(date, solved(date, score % 2 ** 27));
        players.push(player);
      }
      const scores = await plainScores(date);

      await pass();
      for (const player of players) {
        const { best, rank, total, provisional } = await player.standing(date);
        const exact = plainRank(scores, best);
        expect([total, provisional]).toEqual([scores.length, exact > 100 ? true : undefined]);
        expect(Math.abs(rank - exact)).toBeLessThanOrEqual(exact > 100 ? exact / 100 : 0);
      }
      const { top, total, spread, times } = await rankingOf(date);
      expect(top.map((entry) => [entry.rank, packScore(entry)])).toEqual(
        scores.slice(0, 100).map((score) => [scores.indexOf(score) + 1, score]),
      );
      expect([total, spread[0].count, times.groups[0].counts.reduce((a, b) => a + b)]).toEqual(
        Array(3).fill(scores.length),
      );

      await pass(acceptsUntilMs(date));
      for (const player of players) {
        const { best, ...place } = await player.standing(date);
        expect(place).toEqual({ rank: plainRank(scores, best), total: scores.length });
      }
    },
  );

  test('equal results are listed in the order that they arrived, whatever their shards', async () => {
    const date = '2026-05-04';
    const pass = await openDay(date);
    const players = (await onePerShard()).reverse();
    for (const player of players) {
      await player.send('PATCH', '/api/me', { name: `Shard ${homeOf(player)}` });
      await player.submit(date, solved(date));
      await pass();
    }
    expect((await rankingOf(date)).top.map(({ rank, name }) => `${rank} ${name}`)).toEqual(
      [3, 2, 1, 0].map((shard) => `1 Shard ${shard}`),
    );
  });

  test('a submission, a rank and a sync each call only their own shard, and the object asks once for all', async () => {
    const date = '2026-05-05';
    const pass = await openDay(date);
    const players = await onePerShard();
    await players[0].submit(date, solved(date));
    await pass();
    const calls = await server.meter(async () => {
      for (const player of players) {
        await player.submit(date, solved(date, 50_000));
        await player.standing(date);
        await player.send('POST', '/api/me/sync', { since: 0, facts: { 'park.cleared': { campaign: 1 } } });
      }
    });
    const by = (caller: string) =>
      calls
        .filter((call) => call.caller === caller && call.binding.startsWith('DB'))
        .map(({ binding }) => binding);
    expect(by('worker')).toEqual(players.flatMap((_, shard) => Array(4).fill(bindingOf(shard))));
    expect(by('object').sort()).toEqual(players.map((_, shard) => bindingOf(shard)));
  });

  test('a closed day stays exact through an erasure, and when its object loses its memory or its storage', async () => {
    const date = '2026-05-06';
    const pass = await openDay(date);
    await seed(date, 400, '50000 + n');
    const [ahead, , behind] = await onePerShard();
    await ahead.submit(date, solved(date, 50_500));
    await behind.submit(date, solved(date, 50_501));
    await pass(acceptsUntilMs(date) + 3_600_000);
    expect(await behind.standing(date)).toMatchObject({ rank: 402, total: 402 });

    await ahead.send('DELETE', '/api/me');
    await pass();
    const place = { best: expect.anything(), rank: 401, total: 401 };
    expect(await behind.standing(date)).toEqual(place);
    for (const [losesStorage, rounds] of [
      [false, 1],
      [true, 2],
    ] as const) {
      await server.evict('DAY_RANKINGS', date, losesStorage);
      const calls = await server.meter(async () => expect(await behind.standing(date)).toEqual(place));
      expect(calls.filter(({ caller }) => caller === 'object')).toHaveLength(rounds * SHARDS);
    }
  });

  test('a closed day stays exact when one bar is undone and another leaves as many entries as before', async () => {
    const date = '2026-06-25';
    const pass = await openDay(date);
    const [ahead, player, behind] = await onePerShard();
    for (const [at, each] of [ahead, player, behind].entries())
      await each.submit(date, solved(date, 50_000 + at));
    const operate = (type, { id }) => act(shardsOf(server, SHARDS), { type }, [id], 0);
    await operate('bar', ahead);
    await pass(acceptsUntilMs(date) + 3_600_000);
    expect(await player.standing(date)).toMatchObject({ rank: 1, total: 2 });

    await operate('unbar', ahead);
    await operate('bar', behind);
    await pass();
    expect(await player.standing(date)).toMatchObject({ rank: 2, total: 2 });
  });

  test('across midnight, each day keeps its own ranking, and the last hour’s scores are in the final one', async () => {
    const [date, next] = ['2026-05-07', '2026-05-08'];
    const pass = await openDay(date);
    const [early, late, nextDay] = await onePerShard();
    await pass(closesAtMs(date) - 1);
    await early.submit(date, solved(date, 50_000));
    await pass(closesAtMs(date));
    expect((await nextDay.submit(next, solved(next))).json).toMatchObject({ rank: 1, total: 1 });
    await pass(acceptsUntilMs(date) - 1);
    await rankingOf(date);
    await late.submit(date, solved(date, 40_000));
    await pass(acceptsUntilMs(date));
    expectRefusal(await nextDay.submit(date, solved(date)), 409, 'day-closed');
    expect(await early.standing(date)).toEqual({ best: expect.anything(), rank: 2, total: 2 });
    await pass();
    const { runs } = (await early.get(`/api/daily/${date}/runs`)).json;
    expect([runs.map(({ ms }) => ms), (await rankingOf(next)).total]).toEqual([[40_000, 50_000], 1]);
  });
});

describe('faults', () => {
  test('racing submissions, erasures and bars lose no acknowledged score, and the totals equal a recount', async () => {
    const date = '2026-06-01';
    const pass = await openDay(date);
    const players = await Promise.all(Array.from({ length: 24 }, () => signUp(server)));
    const [erased, barred, honest] = [players.slice(0, 4), players.slice(4, 8), players.slice(8)];
    const times = (at: number) => [90_000 - at, 40_000 + at, 70_000];
    await Promise.all([
      ...players.flatMap((player, at) => times(at).map((ms) => player.submit(date, solved(date, ms)))),
      ...erased.map((player) => player.send('DELETE', '/api/me')),
      act(
        shardsOf(server, SHARDS),
        { type: 'bar' },
        barred.map(({ id }) => id),
        0,
      ),
      rankingOf(date),
    ]);
    await pass();
    const { top, total } = await rankingOf(date);
    expect([total, top.map(({ ms }) => ms)]).toEqual([honest.length, honest.map((_, at) => 40_008 + at)]);
    for (let shard = 0; shard < SHARDS; shard++) await expectCountersToEqualRecount(server.shard(shard));
  });

  test.each([
    [0, 'before', '2026-06-02'],
    [2, 'after', '2026-06-03'],
  ] as const)(
    'shard %i failing %s a write affects only its own players, whose scores count once',
    async (shard, when, date) => {
      const pass = await openDay(date);
      const players = await onePerShard();
      const [struck, other] = [players[shard], players[3]];
      await struck.submit(date, solved(date, 70_000));
      await pass();
      await rankingOf(date);
      await other.standing(date);

      await server.restart();
      await server.setFaults({ [bindingOf(shard)]: { ...DOWN, when } });
      await pass();
      expectRefusal(await struck.submit(date, solved(date, 30_000)), 503, 'unavailable');
      expect((await other.submit(date, solved(date, 80_000))).json).toMatchObject({
        rank: 2,
        total: 2,
        provisional: true,
      });
      expect(await rankingOf(date)).toMatchObject({ total: 2, provisional: true });
      expect((await other.get('/api/health')).json).toMatchObject({
        status: 'degraded',
        shards: { count: SHARDS, down: [shard] },
      });
      const newcomers = await Promise.all(Array.from({ length: 8 }, () => signUp(server)));
      expect(newcomers.map(homeOf)).not.toContain(shard);

      await server.setFaults();
      await pass();
      expect((await struck.submit(date, solved(date, 30_000))).json).toEqual({
        best: expect.objectContaining({ ms: 30_000 }),
        rank: 1,
        total: 2,
      });
    },
  );

  test('while the first shard is down, a run is not refused for good on the word of a copy of the board', async () => {
    const date = '2026-06-04';
    await openDay(date);
    const player = (await onePerShard())[1];
    await server.setFaults({ DB: DOWN });
    expectRefusal(await player.submit(date, { ...solved(date), board: 'another' }), 503, 'unavailable');
    expect((await player.submit(date, solved(date))).status).toBe(200);
  });

  test('a shard that hangs is left out, and a score is acknowledged without the day’s object', async () => {
    const date = '2026-06-05';
    await openDay(date);
    const [player] = await onePerShard();
    await server.setFaults({ DAY_RANKINGS: DOWN });
    expect((await player.submit(date, solved(date))).json).toMatchObject({
      rank: 1,
      total: 1,
      provisional: true,
    });
    expectRefusal(await player.get(`/api/daily/${date}/ranking`), 503, 'unavailable');
    await server.setFaults({ DB_1: { delayMs: 100_000 } });
    expect(await rankingOf(date)).toMatchObject({ total: 1, provisional: true });
  });

  test.each([
    ['is gone', 'alter table entries rename to lost', 'alter table lost rename to entries'],
    ['has lost a column', 'alter table entries rename run to lost', 'alter table entries rename lost to run'],
    ['is not counted', 'update counters set count = -count', 'update counters set count = -count'],
    [
      "is missing from its leaf's scores",
      "update counters set scores = json_object('lost', json(scores)) where shift = 13",
      "update counters set scores = scores -> 'lost' where shift = 13",
    ],
  ])('health names a shard whose entries table %s', async (_, damage, repair) => {
    await openDay('2026-06-06');
    const player = (await onePerShard())[1];
    await player.submit('2026-06-06', solved('2026-06-06'));
    const down = async () => (await player.get('/api/health')).json.shards.down;
    expect(await down()).toEqual([]);
    await server.shard(1).sql('delete from uncounted');
    await server.shard(1).sql(damage);
    const whileDamaged = await down();
    await server.shard(1).sql(repair);
    expect([whileDamaged, await down()]).toEqual([[1], []]);
  });
});

test('growing from 1 to 4 under load moves no row and loses no score, and then fills the new shards', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'bustle-shards-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const options = { dataDir, now: noonOf(TODAY), frozen: true };
  const grown = await startServer({ ...options, shards: 4 });
  try {
    // A deployment spreads by degrees: isolates that have one shard go on serving beside those that have four.
    const [old, fresh] = [{ 'X-Isolate': 'old', 'X-Shards': '1' }, { 'X-Isolate': 'new' }];
    const acknowledged = new Map<Visitor, number>();
    async function play(at: number, headers: Record<string, string>) {
      const player = new Visitor(grown);
      player.id = (await player.send('POST', '/api/players', { name: 'Mina' }, headers)).json.player.id;
      for (const [ms, through] of [
        [90_000 + at, headers],
        [60_000 + at, old],
        [70_000 + at, fresh],
      ] as const) {
        const { status } = await player.submit(TODAY, solved(TODAY, ms), through);
        expect(status).toBe(through === old && homeOf(player) > 0 ? 503 : 200);
        if (status === 200) acknowledged.set(player, Math.min(ms, acknowledged.get(player) ?? ms));
      }
    }
    for (let at = 0; at < 6; at++) await play(at, old);
    await grown.sql("insert into dailies values ('ballast', zeroblob(500000))");
    await grown.setNow(noonOf(TODAY) + FRESH_MS);
    await Promise.all(Array.from({ length: 24 }, (_, at) => play(6 + at, at % 4 === 0 ? old : fresh)));

    await grown.setNow(noonOf(TODAY) + 2 * FRESH_MS);
    expect((await rankingOf(TODAY, grown)).top.map(({ ms }) => ms)).toEqual(
      [...acknowledged.values()].sort((a, b) => a - b),
    );
    const homes = [...acknowledged.keys()].map(homeOf);
    expect([0, 1, 2, 3].map((shard) => homes.filter((home) => home === shard).length)).toEqual([12, 6, 6, 6]);
    for (let shard = 0; shard < 4; shard++) await expectCountersToEqualRecount(grown.shard(shard));
  } finally {
    await grown.close();
  }
});
