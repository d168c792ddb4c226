import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { compareScores } from '../../../engine/park/score.ts';
import { parkNumber } from '../../../engine/site/calendar.ts';
import { COUNTED_AT_ONCE } from '../../../worker/ranking/counters.ts';
import { packScore, unpackScore } from '../../../worker/ranking/packed-score.ts';
import { count, expectCountersToEqualRecount, noonOf, signUp, solved, TODAY, useServer } from '../support.ts';

const server = useServer();

const scores = fc.record({
  stars: fc.integer({ min: 2, max: 3 }),
  peak: fc.integer({ min: 1, max: 4 }),
  ms: fc.oneof(fc.nat(300), fc.nat(40_000), fc.nat(90_000_000)),
});

async function seed(date: string, packed: number[]) {
  await server.sql(
    "insert or ignore into players (id, name, recovery_hash, barred) select 'seed' || key, 'Seed', key, 0 from json_each(?)",
    JSON.stringify(packed),
  );
  await server.sql(
    "insert into entries (player_id, day, score, arrival, run) select 'seed' || key, ?, value, key, null from json_each(?)",
    parkNumber(date),
    JSON.stringify(packed),
  );
}

const place = (playerId: string, date: string, packed: number) =>
  server.sql(
    'insert into entries (player_id, day, score, arrival, run) values (?, ?, ?, 0, null) on conflict do update set score = excluded.score',
    playerId,
    parkNumber(date),
    packed,
  );

const countScores = () => server.sql('delete from uncounted');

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
  const edges = [2 ** 13, 2 ** 14, 2 ** 21].flatMap((ms) =>
    [-1, 0, 1].map((by) => ({ stars: 3, peak: 2, ms: ms + by })),
  );
  const all = [...edges, ...fc.sample(scores, { seed: 4, numRuns: 3000 })];
  await seed(date, all.map(packScore));
  const player = await signUp(server);
  for (const [at, best] of all.slice(0, 50).entries()) {
    await place(player.id, date, packScore(best));
    if (at % 7 === 2) await countScores();
    const rank = all.filter((other) => compareScores(other, best) < 0).length + 1;
    expect(await player.standing(date)).toEqual({ best, rank, total: all.length + 1 });
  }
  await server.sql("delete from entries where player_id like 'seed%7'");
  await expectCountersToEqualRecount(server);
  await countScores();
  await expectCountersToEqualRecount(server);
});

test('counters stay right as tied entries move within a leaf, between leaves and days, and leave', async () => {
  const [date, first] = ['2026-02-03', packScore({ stars: 3, peak: 2, ms: 2 ** 14 - 128 })];
  await seed(date, Array(12).fill(first));
  const moves = fc.tuple(fc.nat(11), fc.constantFrom(0, 1, 10, 127, 128, 129));
  for (const [at, [entry, by]] of fc.sample(moves, { seed: 5, numRuns: 60 }).entries()) {
    await place(`seed${entry}`, date, first + by);
    if (at % 5 === 0) await countScores();
  }
  await expectCountersToEqualRecount(server);
  await server.sql(
    "update entries set day = day + 1 where day = ? and player_id < 'seed5'",
    parkNumber(date),
  );
  await expectCountersToEqualRecount(server);
  await server.sql('delete from entries where day >= ?', parkNumber(date));
  await countScores();
  await expectCountersToEqualRecount(server);
});

test('a rank reads at most 190 rows when every bucket before it is in use', async () => {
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
  await countScores();

  const calls = await server.meter(async () =>
    expect(await player.standing(date)).toMatchObject({ rank: 553, total: 554 }),
  );
  expect(calls).toHaveLength(1);
  expect(calls[0].rowsRead).toBeGreaterThan(172);
  expect(calls[0].rowsRead).toBeLessThanOrEqual(190);
});

test('a submission is one call that writes at most 12 rows, and one more call when it renews the session', async () => {
  await server.setNow(noonOf('2026-02-08'));
  const [returning] = [await signUp(server), await server.setNow(noonOf(TODAY))];
  const player = await signUp(server);
  await player.submit(TODAY, solved('2026-01-01'));

  const writesOf = async (visitor, ms: number) =>
    (await server.meter(() => visitor.submit(TODAY, solved(TODAY, ms))))
      .filter(({ binding }) => binding === 'DB')
      .map(({ rowsWritten }) => rowsWritten);
  // The first of a week also writes a league's seat and its index.
  expect(await writesOf(player, 80_000_000)).toEqual([3 + 2]);
  expect(await writesOf(player, 30_000)).toEqual([3]);
  expect(await writesOf(returning, 30_000)).toEqual([3 + 2, 1]);
});

test('the score that fills the list has it counted by an object, and a failure only puts that off', async () => {
  const date = '2026-03-15';
  await server.setNow(noonOf(date));
  const best = packScore({ stars: 3, peak: dailyLevel(date).minBays, ms: 20_000 });
  await seed(
    date,
    Array.from({ length: COUNTED_AT_ONCE - 2 }, (_, at) => best + 30 * at),
  );
  const player = await signUp(server);
  const isWaiting = () => count(server, `uncounted where day = ${parkNumber(date)}`);
  const objectCalls = async (ms: number) =>
    (await server.meter(() => player.submit(date, solved(date, ms)))).filter(
      ({ detail }) => detail === 'count',
    );

  expect(await objectCalls(90_000)).toEqual([]);
  await server.setFaults({ CARETAKERS: { message: 'Broken' } });
  expect([(await objectCalls(80_000)).length, await isWaiting()]).toEqual([1, 1]);
  await server.setFaults();
  const standing = { rank: 1001, total: COUNTED_AT_ONCE - 1 };
  expect((await player.submit(date, solved(date, 50_000))).json).toMatchObject(standing);
  await expect.poll(isWaiting, { timeout: 30_000 }).toBe(0);
  expect(await player.standing(date)).toMatchObject(standing);
  await expectCountersToEqualRecount(server);
});

test('many entries at once leave no row too long for a backup', async () => {
  await seed(
    '2026-02-10',
    Array.from({ length: 12_000 }, (_, at) => packScore({ stars: 2, peak: 4, ms: at })),
  );
  expect(await count(server, 'uncounted where length(scores) > 60000')).toBe(0);
  await countScores();
  expect(await count(server, 'counters where length(scores) > 99000')).toBe(0);
  await expectCountersToEqualRecount(server);
});

test('moves are kept only for an entry among the best 300, and the list stops at 100', async () => {
  const date = '2026-03-20';
  await server.setNow(noonOf(date));
  await seed(date, Array(299).fill(packScore({ stars: 3, peak: dailyLevel(date).minBays, ms: 30_000 })));
  const kept = async (player, ms: number) => {
    await player.submit(date, solved(date, ms));
    return (
      (await server.sql('select run from entries where player_id = ?', player.id)).results[0].run !== null
    );
  };
  const [last, next, late] = [await signUp(server), await signUp(server), await signUp(server)];
  expect([await kept(last, 40_000), await kept(next, 40_000)]).toEqual([true, false]);
  const { total, top } = (await next.get(`/api/daily/${date}/ranking`)).json;
  expect([total, top.length]).toEqual([301, 100]);
  expect(await kept(next, 39_999)).toBe(true);

  await server.sql("delete from entries where player_id like 'seed%' or player_id = ?", next.id);
  expect(await kept(late, 90_000)).toBe(true);
});
