import { expect, test } from 'vitest';
import { act } from '../../../cli/operator/moderation.ts';
import { prune } from '../../../cli/operator/prune.ts';
import { Random } from '../../../engine/core/random.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { addDays, closesAtMs, parkNumber } from '../../../engine/site/calendar.ts';
import { bindingOf } from '../../../worker/db/shard-names.ts';
import { shardsOf } from '../../cli/support.ts';
import { expectRefusal, noonOf, solved, timed, useServer, Visitor } from '../support.ts';
import { endWeek, plainTable } from './plain-leagues.ts';
import { addPlayers, addResults, leagueOf, tierOf } from './support.ts';

const server = useServer({ shards: 3 });
const MINUTE_MS = 60_000;

let weeksUsed = 0;

/** Starts on the Monday of weeks that no other test uses, and gives the dates counted from it. */
async function freshWeeks(weeks: number) {
  const monday = addDays('2026-01-05', 7 * weeksUsed);
  weeksUsed += weeks;
  await server.setNow(noonOf(monday));
  return (days: number) => addDays(monday, days);
}

/** The players clear these days in the order given, and take their seats. */
async function play(players, dates: string[]) {
  const results = players.flatMap(({ id }, at) => dates.map((date) => ({ id, date, ms: 60_000 + at })));
  await addResults(server, results);
  for (const player of players) await leagueOf(player);
}

const linesOf = async (player) =>
  (await leagueOf(player)).table.map(
    ({ rank, name, you, points }) => `${rank} ${name}${you ? '*' : ''} ${points}`,
  );
const takePart = (player, takesPart) => player.send('PATCH', '/api/me/tier', { takesPart });

test('a first clear seats a player in one call to D1, and a league of three has a winner', async () => {
  const day = await freshWeeks(2);
  const [ann, bo, cy] = await addPlayers(server, ['Ann', 'Bo', 'Cy'], 1);
  expectRefusal(await new Visitor(server).get('/api/me/league'), 401, 'not-signed-in');
  expect((await ann.get('/api/me/league')).json).toEqual({ league: null });
  expect(await tierOf(ann)).toEqual({ tier: 1, from: day(0), takesPart: true, lastWeek: null });

  const ownCalls = async (work) =>
    (await server.meter(work)).filter(({ binding, caller }) => binding === 'DB_1' && caller === 'worker');
  await tierOf(bo);
  expect(await ownCalls(() => bo.submit(day(0), { ...solved(day(0)), tries: 1 }))).toHaveLength(1);
  await cy.submit(day(0), solved(day(0), 70_000));
  await ann.submit(day(0), solved(day(0), 80_000));
  expect(await leagueOf(ann)).toMatchObject({ tier: 1, from: day(0), gained: 0 });
  expect(await linesOf(ann)).toEqual(['1 Bo 5', '2 Cy 3', '3 Ann* 3']);
  expect(await ownCalls(() => leagueOf(ann))).toMatchObject([{ rowsWritten: 0 }]);

  await server.setNow(noonOf(day(1)));
  await ann.submit(day(1), solved(day(1)));
  await bo.send('PATCH', '/api/me', { name: 'Bob' });
  expect(await linesOf(cy)).toEqual(['1 Ann 7', '2 Bob 5', '3 Cy* 3']);
  expect((await leagueOf(ann)).gained).toBe(2);

  await addResults(server, [{ id: ann.id, date: day(6) }]);
  await server.setNow(noonOf(day(7)));
  expect(await leagueOf(cy)).toBeNull();
  // The week is history now, so an erasure changes no place in it.
  await bo.send('DELETE', '/api/me');
  const lastWeek = { from: day(0), tier: 1, rank: 1, size: 3, points: 11, change: 1 };
  expect(await tierOf(ann)).toEqual({ tier: 2, from: day(7), takesPart: true, lastWeek });
  expect(await tierOf(cy)).toMatchObject({ tier: 1, lastWeek: { rank: 3, size: 3, change: 0 } });
  expect((await ann.get('/api/me/data')).json).toMatchObject({
    league_seats: [{ monday: day(0), tier: 1 }],
    league_outcomes: [{ monday: day(0), rank: 1, points: 11, change: 1 }],
  });
  expect(
    (await server.shard(1).sql('select * from league_seats where player_id = ?', bo.id)).results,
  ).toEqual([]);
});

test('a Sunday run counts for an hour into Monday, and a seat taken in that hour is put right', async () => {
  const day = await freshWeeks(2);
  const [ann, bo, late] = await addPlayers(server, ['Ann', 'Bo', 'Late']);
  await play([ann, bo], [day(0), day(1), day(2)]);

  await server.setNow(closesAtMs(day(6)) + 10 * MINUTE_MS);
  expect(await tierOf(ann)).toMatchObject({ tier: 1, lastWeek: null, provisional: true });
  for (const player of [ann, bo, late]) await player.submit(day(7), solved(day(7)));
  expect([(await leagueOf(ann)).tier, (await leagueOf(bo)).tier]).toEqual([2, 1]);
  // An outbox sends the later day first.
  await bo.submit(day(6), { ...solved(day(6)), tries: 1 });
  await late.submit(day(6), solved(day(6), 90_000));

  await server.setNow(closesAtMs(day(6)) + 60 * MINUTE_MS);
  expectRefusal(await ann.submit(day(6), solved(day(6))), 409, 'day-closed');
  expect(await tierOf(ann)).toEqual({
    tier: 1,
    from: day(7),
    takesPart: true,
    lastWeek: { from: day(0), tier: 1, rank: 2, size: 3, points: 12, change: 0 },
  });
  expect(await leagueOf(bo)).toMatchObject({ tier: 2, table: [{ name: 'Bo' }] });
  expect(await linesOf(ann)).toEqual(['1 Late 4', '1 Ann* 4']);
  expect((await tierOf(late)).lastWeek).toMatchObject({ rank: 3, points: 3 });
});

test('the cron puts such a seat right for a player who does not come back that week', async () => {
  const day = await freshWeeks(3);
  const [ann, bo, cy, di] = await addPlayers(server, ['Ann', 'Bo', 'Cy', 'Di']);
  await play([ann, bo], [day(0), day(1), day(2)]);

  await server.setNow(closesAtMs(day(6)) + 10 * MINUTE_MS);
  for (const player of [ann, bo, cy, di]) await player.submit(day(7), solved(day(7)));
  await bo.submit(day(6), solved(day(6)));
  // Sunday still takes scores, so this one must leave the week open.
  await server.runCron(closesAtMs(day(6)) + 20 * MINUTE_MS);
  await server.runCron(closesAtMs(day(6)) + 185 * MINUTE_MS);

  await server.setNow(noonOf(day(14)));
  expect(await tierOf(ann)).toMatchObject({ tier: 1, lastWeek: { tier: 1, size: 3 } });
  expect(await tierOf(bo)).toMatchObject({ tier: 2, lastWeek: { tier: 2, size: 1 } });
});

test('a player who keeps out or is barred leaves the table at once, and comes back to the same seat', async () => {
  const day = await freshWeeks(3);
  const [ann, bo, shy] = await addPlayers(server, ['Ann', 'Bo', 'Shy']);
  expect((await takePart(shy, false)).json).toMatchObject({ takesPart: false });
  expectRefusal(await takePart(shy, 'no'), 400, 'malformed', /takesPart/);
  await play([ann, bo, shy], [day(0), day(1), day(2)]);
  expect([await leagueOf(shy), await linesOf(bo)]).toEqual([null, ['1 Ann 12', '2 Bo* 9']]);

  await takePart(ann, false);
  expect([await leagueOf(ann), await linesOf(bo)]).toEqual([null, ['1 Bo* 12']]);
  await takePart(ann, true);
  await act(shardsOf(server, 3), { type: 'bar' }, [bo.id], 0);
  expect([await leagueOf(bo), await linesOf(ann)]).toEqual([null, ['1 Ann* 12']]);
  await act(shardsOf(server, 3), { type: 'unbar' }, [bo.id], 0);
  await takePart(shy, true);
  expect(await linesOf(shy)).toEqual(['1 Ann 12', '2 Bo 9', '3 Shy* 9']);

  // Leaving after the week's end takes nothing from it, though nobody had settled it.
  await server.setNow(noonOf(day(7)));
  expect((await takePart(ann, false)).json).toMatchObject({ tier: 2, lastWeek: { change: 1 } });
  await takePart(ann, true);
  // Leaving before the end is no way to keep a tier.
  await play([ann], [day(7)]);
  await takePart(ann, false);
  await server.setNow(noonOf(day(14)));
  expect(await tierOf(ann)).toMatchObject({ tier: 1, takesPart: false, lastWeek: null });
});

test('a lone player climbs to the top, and neither a long absence nor pruning costs more than a tier', async () => {
  const day = await freshWeeks(6);
  const [ann] = await addPlayers(server, ['Ann'], 2);
  const tiers = [];
  for (let week = 0; week < 5; week++) {
    await server.setNow(noonOf(day(7 * week)));
    await play(
      [ann],
      [0, 1, 2].map((days) => day(7 * week + days)),
    );
    tiers.push((await leagueOf(ann)).tier);
  }
  expect(tiers).toEqual([1, 2, 3, 4, 5]);

  await server.setNow(noonOf(day(300)));
  await prune(shardsOf(server, 3)[2].db, day(200), noonOf(day(300)));
  // Only a day's best stay listed, and the week must be judged without them.
  await server.shard(2).sql('delete from entries where player_id = ?', ann.id);
  expect(await tierOf(ann)).toMatchObject({ tier: 4, lastWeek: { from: day(28), points: 12, change: 0 } });
  expect((await server.shard(2).sql('select * from league_seats')).results).toHaveLength(2);
});

test('a seat costs two rows written a week, and a full table a bounded number read', async () => {
  const day = await freshWeeks(2);
  const players = await addPlayers(server, Array(31).fill('Mina'));
  await play(players, [0, 1, 2, 3, 4, 5, 6].map(day));
  // However many sit in other leagues, none of their seats is read.
  await server.sql(
    `with recursive every(n) as (select 0 union all select n + 1 from every where n < 999)
     insert into league_seats select 'other' || n, key, value, 0, n from every, json_each(?)`,
    JSON.stringify([0, 7].map((after) => parkNumber(day(after)))),
  );
  const [first, second] = players;
  const costOf = async (work) => {
    const calls = await server.meter(work);
    const total = (key) => calls.reduce((sum, call) => sum + call[key], 0);
    return { calls: calls.length, read: total('rowsRead'), written: total('rowsWritten') };
  };
  await server.setNow(noonOf(day(6)));
  const firstTable = await costOf(() => leagueOf(first));
  const table = await costOf(() => leagueOf(first));
  expect((await leagueOf(players[30])).table).toHaveLength(1);
  await server.setNow(noonOf(day(7)));
  const settling = await costOf(() => tierOf(first));
  await tierOf(second);
  const tier = await costOf(() => tierOf(second));
  await addResults(server, [{ id: second.id, date: day(7) }]);
  const seating = await costOf(() => tierOf(second));
  const seated = await costOf(() => tierOf(second));
  await server.sql('delete from league_seats where tier = 0');
  const within = (calls, read, written) => ({
    calls,
    read: expect.toSatisfy((rows) => rows <= read),
    written,
  });
  expect({ firstTable, table, settling, tier, seating, seated }).toEqual({
    firstTable: within(2, 580, 2),
    table: within(1, 115, 0),
    settling: within(4, 340, 2),
    tier: within(1, 25, 0),
    seating: within(1, 25, 2),
    seated: within(1, 25, 0),
  });
});

test('twelve weeks on three shards, with racing first clears, erasures and a shard down, match a plain calculation', async () => {
  const day = await freshWeeks(13);
  const random = new Random('leagues');
  let players = [];
  for (const [shard, length] of [44, 9, 3].entries()) {
    const names = Array.from({ length }, (_, at) => `P${shard}-${at}`);
    for (const visitor of await addPlayers(server, names, shard))
      players.push(
        Object.assign(visitor, { shard, tier: 1, lastWeek: null, keenness: 25 + random.below(75) }),
      );
  }
  const seen = new Set<string>();

  for (let week = 0; week < 12; week++) {
    const monday = day(7 * week);
    const { solution, minBays } = dailyLevel(monday);
    await server.setNow(noonOf(monday));
    // Few different results, so that dead heats happen.
    const resultOn = (id, date) => ({
      id,
      date,
      stars: 3,
      peak: minBays,
      ms: 60_000 + 1000 * random.below(2),
      tries: 1 + random.below(2),
    });
    const active = players.filter((player) => week === 0 || random.chance(player.keenness + 25));
    for (const player of active) player.results = [resultOn(player.id, monday)];
    const clear = async (player) => {
      const [{ ms, tries }] = player.results;
      return (await player.submit(monday, { ...timed(solution, ms), tries })).status;
    };

    if (week === 4 || week === 8) {
      // First the shard is down. Later it takes scores, but loses the answer to each settling.
      const lost = { matching: 'insert or ignore into "league_outcomes"', when: 'after' };
      await server.setFaults({ [bindingOf(1)]: { message: 'Down', ...(week === 8 && lost) } });
    }
    const statuses = await Promise.all([...active, ...active.slice(0, 3)].map(clear));
    const failed = active.filter((_, at) => statuses[at] !== 200);
    expect(failed.map(({ name }) => name)).toEqual(
      active.filter(({ shard }) => week === 4 && shard === 1).map(({ name }) => name),
    );
    await server.setFaults();
    await Promise.all(failed.map(clear));

    for (const player of players.filter((each) => (week === 8 && each.shard === 1) || random.chance(25))) {
      const { tier, lastWeek } = player;
      expect(await tierOf(player), `${player.name} in week ${week}`).toMatchObject({ tier, lastWeek });
    }

    // Racing leaves the order of the seats to chance, so that alone is taken from the database.
    const seated = [];
    for (const shard of [0, 1, 2]) {
      const own = active.filter((player) => player.shard === shard);
      const { results } = await server
        .shard(shard)
        .sql(
          'select player_id as id, tier from league_seats where monday = ? order by seat',
          parkNumber(monday),
        );
      expect(Object.fromEntries(results.map(({ id, tier }) => [id, tier]))).toEqual(
        Object.fromEntries(own.map(({ id, tier }) => [id, tier])),
      );
      for (const tier of [1, 2, 3, 4, 5]) {
        const queue = results
          .filter((seat) => seat.tier === tier)
          .map(({ id }) => own.find((each) => each.id === id));
        while (queue.length > 0) seated.push(queue.splice(0, 30));
      }
      for (const player of own) {
        for (let days = 1; days < 7; days++) {
          const result = { ...resultOn(player.id, addDays(monday, days)), stars: 2 + random.below(2) };
          if (random.chance(player.keenness)) player.results.push(result);
        }
      }
      await addResults(
        server,
        own.flatMap(({ results }) => results.slice(1)),
      );
    }

    await server.setNow(noonOf(addDays(monday, 6)));
    const erased = week % 2 === 1 ? active[random.below(active.length)] : undefined;
    if (erased) expect((await erased.send('DELETE', '/api/me')).status).toBe(204);
    players = players.filter((player) => player !== erased);
    const leagues = seated
      .map((all) => all.filter((each) => each !== erased))
      .filter(({ length }) => length > 0);
    for (const members of leagues) {
      const rows = plainTable(members).sort((a, b) => a.rank - b.rank);
      const asker = members.at(-1);
      expect(await leagueOf(asker)).toMatchObject({
        tier: asker.tier,
        from: monday,
        table: rows.map(({ member, rank, points }) => ({
          name: member.name,
          you: member === asker,
          rank,
          points,
        })),
      });
      seen.add(`size ${members.length}`).add(`tier ${asker.tier} in shard ${asker.shard}`);
    }
    endWeek(players, leagues, monday);
    for (const { lastWeek } of leagues.flat()) seen.add(`change ${lastWeek.change}`);
  }

  await server.setNow(noonOf(day(84)));
  for (const { tier, lastWeek, ...player } of players)
    expect(await tierOf(player)).toMatchObject({ tier, lastWeek });
  expect(server.logs.join()).toContain('league-seating-failed');
  expect([...seen]).toEqual(
    expect.arrayContaining(['size 1', 'size 30', 'tier 5 in shard 1', 'change -1', 'change 1']),
  );
}, 120_000);
