import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pendingMigrations } from '../../../cli/shards/migrations.ts';
import { mergeProgress, NO_PROGRESS } from '../../../engine/park/progress.ts';
import { addDays } from '../../../engine/site/calendar.ts';
import { MOST_FACTS_A_SYNC } from '../../../engine/site/facts.ts';
import { progressOf, sendProgress } from '../../support/progress.ts';
import { expectRefusal, noonOf, signUp, TODAY, useServer, Visitor } from '../support.ts';

const server = useServer();
const sync = (player: Visitor, facts: object = {}, since = 0) =>
  player.send('POST', '/api/me/sync', { since, facts });
const best = { stars: 3, peak: 2, ms: 9000 };

const score = fc.record({
  stars: fc.integer({ min: 1, max: 3 }),
  peak: fc.integer({ min: 1, max: 4 }),
  ms: fc.nat(99),
});
const date = fc.nat(68).map((ago) => addDays(TODAY, -ago));
const progresses = fc.record({
  levels: fc.dictionary(fc.integer({ min: 1, max: 9 }).map(String), score),
  cleared: fc.nat(60),
  dailies: fc.dictionary(date, score),
  streakDates: fc.uniqueArray(date),
  spent: fc.dictionary(
    fc.constantFrom('aaaaaaaa', 'constructor'),
    fc.record({ crane: fc.nat(3), bay: fc.nat(3), paint: fc.nat(3) }),
  ),
});

test('syncs at once, from several devices, end as a plain merge does', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(progresses, { minLength: 2, maxLength: 4 }), async (copies) => {
      const player = await signUp(server);
      await Promise.all(copies.map((progress) => sendProgress(player, progress)));
      expect(await progressOf(player)).toEqual(copies.reduce(mergeProgress, NO_PROGRESS));
    }),
    { seed: 14, numRuns: 15 },
  );
});

test('an answer holds only what changed since, and facts already known write nothing', async () => {
  const player = await signUp(server);
  const first = (await sync(player, { 'park.day': { '2026-03-01': { best }, '2026-02-01': { best } } })).json;
  const since = first.revision;
  const news = { 'park.day': { [TODAY]: { best, streak: true } } };
  const written = async (work) =>
    (await server.meter(work)).reduce((sum, { rowsWritten }) => sum + rowsWritten, 0);
  const expected = { facts: news, revision: since + 1 };
  const syncNews = async () => expect((await sync(player, news, since)).json).toEqual(expected);
  expect([await written(syncNews), await written(syncNews)]).toEqual([1, 0]);
});

test('bad facts are refused by name, impossible keys are dropped, and a false cookie reads nothing', async () => {
  const player = await signUp(server);
  expectRefusal(await sync(player, { chess: { a: 1 } }), 400, 'malformed', /"chess"/);
  expectRefusal(
    await sync(player, { 'park.level': { 1: { stars: 9 } } }),
    400,
    'malformed',
    /park.level fact "1"/,
  );
  const many = Object.fromEntries(Array.from({ length: MOST_FACTS_A_SYNC + 1 }, (_, at) => [at, best]));
  expectRefusal(await sync(player, { 'park.level': many }), 413, 'too-large', /at most 200/);
  const impossible = {
    'park.day': { [addDays(TODAY, 1)]: { best }, soon: { best } },
    'park.level': { 61: best, '01': best },
  };
  expect((await sync(player, impossible)).json).toEqual({ facts: {}, revision: 0 });

  await sync(player, { 'park.cleared': { campaign: 5 } });
  const forger = Object.assign(new Visitor(server), { cookie: `session=${player.id}.${'A'.repeat(32)}` });
  expectRefusal(await sync(forger, { 'park.cleared': { campaign: 60 } }), 401, 'not-signed-in');
  expect((await progressOf(player)).cleared).toBe(5);
});

test('devices past the limit do not grow the page', async () => {
  const player = await signUp(server);
  const devices = Array.from({ length: 190 }, (_, at) => [
    `device${1000 + at}`,
    { crane: 1, bay: 0, paint: 0 },
  ]);
  const { facts } = (await sync(player, { 'park.spent': Object.fromEntries(devices) })).json;
  expect(facts['park.spent']).toEqual(Object.fromEntries(devices.slice(-150)));
});

test('the migration turns any row of the first release into pages, without its impossible dates', async () => {
  const [, { statements }] = await pendingMigrations([]);
  const moves = statements.filter((statement) => statement.startsWith('INSERT INTO `fact_pages`'));
  const future = Array.from({ length: 1800 }, (_, day) => addDays('9000-01-01', day));
  await server.sql('create table progress (player_id text primary key, facts text, revision integer)');
  const accounts = [];
  for (const progress of [NO_PROGRESS, ...fc.sample(progresses, { seed: 14, numRuns: 8 })]) {
    const player = await signUp(server);
    const stored = { ...progress, streakDates: [...progress.streakDates, ...future] };
    await server.sql('insert into progress values (?, ?, 7)', player.id, JSON.stringify(stored));
    accounts.push({ player, progress });
  }
  for (const statement of moves) await server.sql(statement);
  for (const { player, progress } of accounts)
    expect(await progressOf(player)).toEqual(mergeProgress(progress, NO_PROGRESS));
  expect((await server.sql("select page from fact_pages where page glob '9*'")).results).toEqual([]);
});

test('ten years of daily play still sync, and sending them again writes nothing', async () => {
  await server.setNow(noonOf('2036-01-01'));
  const player = await signUp(server);
  const streakDates = Array.from({ length: 3650 }, (_, day) => addDays('2026-01-01', day));
  const progress = { streakDates, dailies: Object.fromEntries(streakDates.map((date) => [date, best])) };
  await sendProgress(player, progress);
  expect(await progressOf(player)).toEqual({ ...NO_PROGRESS, ...progress });
  const calls = await server.meter(() => sendProgress(player, progress));
  expect(calls.filter(({ rowsWritten }) => rowsWritten > 0)).toEqual([]);
  expect(await progressOf(await signUp(server))).toEqual(NO_PROGRESS);
});
