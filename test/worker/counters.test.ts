import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parkNumber } from '../../engine/park/calendar.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { compareScores } from '../../engine/park/score.ts';
import { packScore, unpackScore } from '../../worker/db/packed-score.ts';
import { expectCountersToEqualRecount, noonOf, signUp, solved, TODAY, useServer } from './support.ts';

const server = useServer();

const scores = fc.record({
  stars: fc.integer({ min: 2, max: 3 }),
  peak: fc.integer({ min: 1, max: 4 }),
  ms: fc.oneof(fc.nat(300), fc.nat(40_000), fc.nat(90_000_000)),
});

async function seed(date: string, packed: number[]) {
  await server.sql(
    "insert or ignore into players select 'seed' || key, 'Seed', key, 0 from json_each(?)",
    JSON.stringify(packed),
  );
  await server.sql(
    "insert into entries select 'seed' || key, ?, value, key, null from json_each(?)",
    parkNumber(date),
    JSON.stringify(packed),
  );
}

const place = (playerId: string, date: string, packed: number) =>
  server.sql(
    'insert into entries values (?, ?, ?, 0, null) on conflict do update set score = excluded.score',
    playerId,
    parkNumber(date),
    packed,
  );

test('packed scores sort as scores do, and unpack', () => {
  fc.assert(
    fc.property(scores, scores, (a, b) => {
      expect(Math.sign(packScore(a) - packScore(b))).toBe(Math.sign(compareScores(a, b)));
      expect(unpackScore(packScore(a))).toEqual(a);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('ranks equal a plain count, at bucket edges too', async () => {
  const date = '2026-02-01';
  const edges = [2 ** 7, 2 ** 14, 2 ** 21].flatMap((ms) =>
    [-1, 0, 1].map((by) => ({ stars: 3, peak: 2, ms: ms + by })),
  );
  const all = [...edges, ...fc.sample(scores, { seed: 4, numRuns: 3000 })];
  await seed(date, all.map(packScore));
  const player = await signUp(server);
  for (const best of all.slice(0, 50)) {
    await place(player.id, date, packScore(best));
    const rank = all.filter((other) => compareScores(other, best) < 0).length + 1;
    expect(await player.standing(date)).toEqual({ best, rank, total: all.length + 1 });
  }
  await server.sql("delete from entries where player_id like 'seed%7'");
  await expectCountersToEqualRecount(server);
});

test('a rank reads at most 600 rows when every bucket before it is in use', async () => {
  const date = '2026-02-02';
  const worst = packScore({ stars: 2, peak: 4, ms: 42 * 2 ** 21 - 1 });
  const tops = [1, 2, 3, 4].flatMap((peak) =>
    Array.from({ length: 43 }, (_, at) => packScore({ stars: 2, peak, ms: at * 2 ** 21 })),
  );
  const siblings = [0, 7, 14].flatMap((shift) =>
    Array.from({ length: 127 }, (_, at) => worst - (at + 1) * 2 ** shift),
  );
  await seed(date, [...tops, ...siblings]);
  const player = await signUp(server);
  await place(player.id, date, worst);

  const calls = await server.meter(async () =>
    expect(await player.standing(date)).toMatchObject({ rank: 553, total: 554 }),
  );
  expect(calls).toHaveLength(1);
  expect(calls[0].rowsRead).toBeGreaterThan(550);
  expect(calls[0].rowsRead).toBeLessThanOrEqual(600);
});

test('a submission is one call that writes at most 12 rows, and one more call when it renews the session', async () => {
  await server.setNow(noonOf('2026-03-01'));
  const [returning] = [await signUp(server), await server.setNow(noonOf(TODAY))];
  const player = await signUp(server);
  await player.submit(TODAY, solved('2026-01-01'));

  const writesOf = async (visitor, ms: number) =>
    (await server.meter(() => visitor.submit(TODAY, solved(TODAY, ms))))
      .filter(({ binding }) => binding === 'DB')
      .map(({ rowsWritten }) => rowsWritten);
  expect(await writesOf(player, 80_000_000)).toEqual([6]);
  expect(await writesOf(player, 30_000)).toEqual([10]);
  expect(await writesOf(returning, 30_000)).toEqual([6, 1]);
});

test('moves are kept only for an entry that makes the top 100, and the list stops there', async () => {
  const date = '2026-03-20';
  await server.setNow(noonOf(date));
  await seed(date, Array(99).fill(packScore({ stars: 3, peak: dailyLevel(date).minBays, ms: 30_000 })));
  const kept = async (player, ms: number) => {
    await player.submit(date, solved(date, ms));
    return (
      (await server.sql('select run from entries where player_id = ?', player.id)).results[0].run !== null
    );
  };
  const [hundredth, next] = [await signUp(server, 'Hundredth'), await signUp(server)];
  expect([await kept(hundredth, 40_000), await kept(next, 40_000)]).toEqual([true, false]);
  const { total, top } = (await next.get(`/api/daily/${date}/ranking`)).json;
  expect([total, top.length, top[99].name]).toEqual([101, 100, 'Hundredth']);
  expect(await kept(next, 39_999)).toBe(true);
});
