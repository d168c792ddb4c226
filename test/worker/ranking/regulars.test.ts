import { expect, test } from 'vitest';
import { pendingMigrations } from '../../../cli/shards/migrations.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { isAtHandPace } from '../../../engine/park/pace.ts';
import { acceptsUntilMs, addDays, closesAtMs, parkNumber } from '../../../engine/site/calendar.ts';
import { shardOf } from '../../../worker/db/shard-names.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import { expectRefusal, noonOf, signUp, solved, timed, useServer, Visitor } from '../support.ts';

const server = useServer({ shards: 2 });
const anyone = new Visitor(server);

/** A player who was ranked so many days before a date. */
async function ranked(name: string, date: string, daysAgo: number[]) {
  const player = await signUp(server, name);
  await server
    .shard(shardOf('playerId', player.id))
    .sql(
      'insert into entries (player_id, day, score, arrival) select ?, ? - value, 1, 1 from json_each(?)',
      player.id,
      parkNumber(date),
      JSON.stringify(daysAgo),
    );
  return player;
}

async function namesAt(nowMs: number, date: string, list: 'ranking' | 'runs', query = '?list=regulars') {
  await server.setNow(nowMs);
  const { top, runs } = (await anyone.get(`/api/daily/${date}/${list}${query}`)).json;
  return (top ?? runs).map(({ rank, name }) => `${rank} ${name}`);
}

test('regulars were ranked on 5 of the 14 days before, and play at a hand’s pace', async () => {
  const date = '2026-04-20';
  await server.setNow(noonOf(date));
  const { moves, times } = solved(date, 9000);
  const runs = [
    ['Script', [1, 2, 3, 4, 5], { moves, times: times.map((ms, at) => (at === times.length - 1 ? ms : 0)) }],
    ['Four days', [1, 2, 3, 4], solved(date, 30_000)],
    ['Too long ago', [2, 3, 4, 5, 15], solved(date, 31_000)],
    ['Regular', [2, 3, 4, 5, 14], { ...solved(date, 40_000), tries: 1 }],
  ] as const;
  for (const [name, days, run] of runs)
    expect((await (await ranked(name, date, [...days])).submit(date, run)).status).toBe(200);

  expect(await namesAt(noonOf(date) + 15_000, date, 'ranking')).toEqual(['1 Regular']);
  expect(await namesAt(noonOf(date) + 15_000, date, 'ranking', '')).toEqual(
    runs.map(([name], at) => `${at + 1} ${name}`),
  );
  expect((await anyone.get(`/api/daily/${date}/ranking?list=regulars`)).json.top[0].tries).toBe(1);
  expectRefusal(await anyone.get(`/api/daily/${date}/ranking?list=friends`), 400, 'malformed', /"friends"/);
});

test('a fifth day that is sent after midnight, and after the new day’s run, still counts', async () => {
  const date = '2026-05-20';
  const eve = addDays(date, -1);
  await server.setNow(closesAtMs(eve) + 60_000);
  const [late, never] = [await ranked('Late', date, [2, 3, 4, 5]), await ranked('Never', date, [2, 3, 4, 5])];
  for (const player of [late, never]) await player.submit(date, solved(date));
  await late.submit(eve, solved(eve));
  expect(await namesAt(noonOf(date), date, 'ranking')).toEqual(['1 Late']);
});

test('behind a flood of any size, a regular is first on their list and keeps their moves', async () => {
  const date = '2026-06-20';
  await server.setNow(noonOf(date));
  const flood = packScore({ stars: 3, peak: dailyLevel(date).minBays, ms: 5000 });
  for (const shard of [0, 1]) {
    await server
      .shard(shard)
      .sql(
        'insert into entries (player_id, day, score, arrival) select key, ?, ?, key from json_each(?)',
        parkNumber(date),
        flood,
        JSON.stringify(Array(1000).fill(0)),
      );
  }
  for (let each = 0; each < 4; each++) await (await signUp(server)).submit(date, solved(date, 20_000));
  await (await ranked('Regular', date, [1, 2, 3, 4, 5])).submit(date, solved(date));
  expect(await namesAt(acceptsUntilMs(date), date, 'runs')).toEqual(['1 Regular']);
});

test.each([
  ['a steady third of a second a ride', timed('a b c d e f', 2000), true],
  ['an even 200 ms', timed('a b c d e f', 1200), false],
  [
    'five rides in one instant',
    { moves: 'a b c d e f', times: [5000, 5000, 5010, 5020, 5030, 20_000] },
    false,
  ],
  ['two thumbs at once', { moves: 'a b c d e f', times: [900, 910, 1500, 1510, 2200, 2210] }, true],
  [
    'a held key that slides a ride',
    { moves: 'a+1 a+1 a+1 a+1 a+1 b', times: [900, 933, 966, 999, 1032, 2000] },
    true,
  ],
])('tells whether a hand could play %s', (_, run, isHand) => expect(isAtHandPace(run)).toBe(isHand));

test('the migration lists the first release’s runs of the open days, if a hand played them', async () => {
  const date = '2026-07-20';
  await server.setNow(noonOf(date));
  const { moves, times } = solved(date, 9000);
  const burst = { moves, times: times.map((ms, at) => (at < 5 ? 0 : ms)) };
  await (await ranked('Script', date, [1, 2, 3, 4, 5])).submit(date, burst);
  await (await ranked('Hand', date, [1, 2, 3, 4, 5])).submit(date, solved(date));
  const [, { statements }] = await pendingMigrations([]);
  for (const shard of [0, 1]) {
    await server.shard(shard).sql('update entries set regular = null');
    await server.shard(shard).sql(statements.find((statement) => statement.startsWith('UPDATE `entries`')));
  }
  expect(await namesAt(noonOf(date), date, 'ranking')).toEqual(['1 Hand']);
});
