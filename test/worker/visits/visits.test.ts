// The answers that stand for several requests, and the stored copies that make them cheap.
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { addDays, parkNumber } from '../../../engine/site/calendar.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import { addPlayers, addResults, leagueOf } from '../leagues/support.ts';
import { count, expectRefusal, noonOf, solved, TODAY, useServer, Visitor } from '../support.ts';

const server = useServer();
beforeEach(() => Promise.all([server.setNow(noonOf(TODAY)), server.setFaults()]));

const SYNC = { since: 0, facts: { 'park.cleared': { campaign: 3 } } };
const names = (length: number) => Array.from({ length }, (_, at) => `Guest ${at}`);
const rowsRead = async (work) => (await server.meter(work)).reduce((sum, call) => sum + call.rowsRead, 0);

test('a visit and a result hold what their own routes answer', async () => {
  const [player] = await addPlayers(server, ['Mina']);
  const answerOf = async (path: string) => (await player.get(`/api/${path}`)).json;
  await player.send('POST', '/api/clubs', { name: 'Larks' });
  const { json: card } = await player.submit(TODAY, { ...solved(TODAY), with: 'card', sync: SYNC });
  const { json: sync } = await player.send('POST', '/api/me/sync', { since: 0, facts: {} });
  expect([sync.facts, card.clubs[0].rank, card.league.table.length]).toEqual([SYNC.facts, 1, 1]);
  const shown = {
    ...(await player.standing(TODAY)),
    ...(await answerOf('me')),
    ...(await answerOf('me/league')),
    ...(await answerOf(`me/clubs?date=${TODAY}`)),
    ranking: await answerOf(`daily/${TODAY}/ranking?list=both`),
  };
  expect(card).toEqual({ ...shown, sync });
  expect(await answerOf(`daily/${TODAY}/ranking/me?with=card`)).toEqual(shown);

  const session = await answerOf('session');
  const [daily, tier] = [await answerOf('daily'), await answerOf('me/tier')];
  expect(await answerOf('visit?opens&since=0')).toEqual({ ...session, sync, daily, tier });
  expect(await answerOf(`visit?opens&since=${sync.revision}`)).toEqual({
    ...session,
    sync: { ...sync, facts: {} },
    daily,
  });
  expectRefusal(await player.get('/api/visit?since=soon'), 400, 'malformed', /"since"/);
  expectRefusal(await player.get(`/api/daily/${TODAY}/ranking/me?with=all`), 400, 'malformed', /"with"/);

  await player.send('DELETE', '/api/session', undefined);
  const signedOut = new Visitor(server, { Cookie: `session=${player.id}.${player.id.padEnd(32, 'T')}` });
  expect((await signedOut.get('/api/visit?opens&since=0')).json).toEqual({ player: null });
});

test.each([
  ['ranking', 'day_lists" where'],
  ['league', 'league_days'],
  ['clubs', 'memberships'],
  ['sync', 'fact_pages'],
])('a run is ranked, with the rest of its card, when its %s cannot be read', async (part, matching) => {
  const [player] = await addPlayers(server, ['Jun']);
  await server.restart();
  await server.setNow(noonOf(TODAY) + 60_000);
  await server.setFaults({ DB: { message: 'Broken', matching } });
  const { json } = await player.submit(TODAY, { ...solved(TODAY), with: 'card', sync: SYNC });
  const missing = ['best', 'ranking', 'league', 'clubs', 'sync'].filter((each) => !(each in json));
  expect(missing).toEqual([part]);
});

test.each([7, { since: 0, facts: { 'no.such': { a: 1 } } }])(
  'a run stands beside the bad sync %j',
  async (sync) => {
    const [player] = await addPlayers(server, ['Jun']);
    const { json } = await player.submit(TODAY, { ...solved(TODAY), sync });
    expect([json.best.ms, json.sync]).toEqual([60_000, undefined]);
  },
);

test('the stored lists equal those read afresh, through any changes, and cost a few rows', async () => {
  const date = '2026-02-20';
  const day = parkNumber(date);
  const ids = (await addPlayers(server, names(320))).map(({ id }) => id);
  const regulars = ids.slice(0, 240);
  await addResults(
    server,
    regulars.flatMap((id) => [1, 2, 3, 4, 5].map((ago) => ({ id, date: addDays(date, -ago) }))),
  );
  await addResults(
    server,
    ids.slice(60, 300).map((id, at) => ({ id, date, ms: 30_000 + ((at * 7919) % 9000) })),
  );
  await server.sql('update entries set regular = 1 where day = ?', day);

  const best = packScore({ stars: 3, peak: 2, ms: 0 });
  const own = `where player_id = ?1 and day = ${day}`;
  const changes = [
    `insert or ignore into entries (player_id, day, score, arrival, regular) values (?1, ${day}, ${best + 29_000} + ?2, ?2, 1)`,
    `update entries set score = score - ?2 % 3000 - 1 ${own}`,
    `update entries set score = score - ?2 % 3000 - 1, regular = null ${own}`,
    `update entries set score = score + ?2 ${own}`,
    `delete from entries ${own} and ?2`,
    `delete from entries where player_id = ?1 and day = ${day - 1} and ?2`,
    `insert or ignore into entries (player_id, day, score, arrival) values (?1, ${day - 9}, 1, ?2)`,
    `update players set name = 'Renamed ' || ?2, avatar = 1 where id = ?1`,
    'delete from players where id = ?1 and ?2',
  ];
  let nowMs = noonOf(TODAY);
  async function lists() {
    nowMs += 20_000;
    await server.setNow(nowMs);
    return (await new Visitor(server).get(`/api/daily/${date}/ranking?list=both`)).json;
  }
  const steps = fc.sample(fc.tuple(fc.nat(319), fc.integer({ min: 1, max: 9000 })), { seed: 6, numRuns: 54 });
  await lists();
  for (const [at, [player, amount]] of steps.entries()) {
    await server.sql(changes[at % changes.length], ids[player], amount);
    const stored = await lists();
    await server.sql('delete from day_lists');
    expect(stored, changes[at % changes.length]).toEqual(await lists());
  }
  const { top, regulars: topRegulars } = await lists();
  expect([top.length, topRegulars.length]).toEqual([100, 100]);
  expect(await rowsRead(lists)).toBeLessThan(15);

  for (let round = 0; round < 3; round++)
    await server.sql('update entries set score = score - 1 where day = ?', day);
  expect(await count(server, `day_lists where day = ${day}`)).toBe(0);
});

test("a league's stored days follow late results, erasures and new seats, and halve the rows read", async () => {
  const [monday, sunday] = ['2026-04-06', '2026-04-12'];
  await server.setNow(noonOf(sunday));
  const players = await addPlayers(server, names(29));
  const days = [0, 1, 2, 3, 4, 6].map((after) => addDays(monday, after));
  const results = ({ id }, at: number) =>
    days.map((date) => ({ id, date, ms: 40_000 + at, tries: 1 + (at % 2) }));
  await addResults(server, players.flatMap(results));
  for (const player of players) await leagueOf(player);
  const [first] = players;
  async function expectFresh() {
    const stored = await leagueOf(first);
    await server.sql('delete from league_days');
    expect(stored).toEqual(await leagueOf(first));
  }
  await expectFresh();
  expect(await rowsRead(() => leagueOf(first))).toBeLessThan(140);

  await addResults(server, [{ id: players[5].id, date: addDays(monday, 5), ms: 20_000, tries: 1 }]);
  await expectFresh();
  await server.sql('update entries set first_try = 1 where player_id = ?', players[3].id);
  await expectFresh();
  await server.sql('delete from entries where player_id = ? and day < ?', players[2].id, parkNumber(sunday));
  await expectFresh();
  // The first newcomer takes the seat of the player who is erased.
  await players[28].send('DELETE', '/api/me');
  for (const newcomer of await addPlayers(server, ['Late', 'Later'])) {
    await addResults(server, [{ id: newcomer.id, date: monday }]);
    await leagueOf(newcomer);
    await expectFresh();
  }
  expect((await leagueOf(first)).table).toHaveLength(30);
});
