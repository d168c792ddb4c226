import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { act } from '../../../cli/operator/moderation.ts';
import { vacateSeats } from '../../../cli/shards/clubs.ts';
import { avatarOf } from '../../../engine/park/avatar.ts';
import { compareScores } from '../../../engine/park/score.ts';
import { addDays, closesAtMs, mondayOf, parkNumber } from '../../../engine/site/calendar.ts';
import { bindingOf, shardOf } from '../../../worker/db/shard-names.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import { shardsOf } from '../../cli/support.ts';
import { Racer } from '../../support/racer.ts';
import { startServer } from '../../support/server.ts';
import { count, expectRefusal, noonOf, signUp, solved, TODAY, useServer, Visitor } from '../support.ts';

const SHARDS = 3;
const server = useServer({ shards: SHARDS });
beforeEach(() => server.setNow(noonOf(TODAY)));
afterEach(() => server.setFaults());

const homeOf = ({ id }: Visitor) => shardOf('playerId', id);
const found = async (player: Visitor, name = 'Family') =>
  (await player.send('POST', '/api/clubs', { name })).json.club;
const join = (player: Visitor, invite: string) => player.send('POST', '/api/clubs/join', { invite });
const open = (player: Visitor, { id }, query = '') => player.get(`/api/clubs/${id}${query}`);
const namesIn = async (player: Visitor, club) =>
  (await open(player, club)).json.table.map(({ name }) => name);
const clubsOf = async (player: Visitor) => (await player.get('/api/me/clubs')).json.clubs;
const leave = (player: Visitor, { id }) => player.send('DELETE', `/api/clubs/${id}/members/me`);
const operate = (type: 'bar' | 'unbar' | 'erase', { id }: Visitor) =>
  act(shardsOf(server, SHARDS), { type }, [id], 0);

const down = (player: Visitor) =>
  server.setFaults({ [bindingOf(homeOf(player))]: { message: 'D1_ERROR: broken' } });

async function rowsHolding(text: string) {
  const counts = [0, 1, 2].map((shard) => count(server.shard(shard), `clubs where instr(club, '${text}')`));
  return (await Promise.all(counts)).reduce((sum, each) => sum + each);
}

async function playerIn(shard: number, name: string) {
  for (let tries = 0; tries < 300; tries++) {
    const player = await signUp(server, name);
    if (homeOf(player) === shard) return player;
  }
  throw new Error(`Shard ${shard} takes no players`);
}

/** A club whose members, in the order of joining, live in shards 1, 2, 0, 1… */
async function clubOf(...names: string[]) {
  const members = [];
  for (const [at, name] of names.entries()) members.push(await playerIn((at + 1) % SHARDS, name));
  const club = await found(members[0]);
  for (const member of members.slice(1)) expect((await join(member, club.invite)).json).toEqual({ club });
  return { club, members };
}

test('members in any shard see one table, at one call for each shard, and nobody else sees it', async () => {
  const { club, members } = await clubOf('Mina', 'Jun', 'Mina', 'Sol');
  await members[1].submit(TODAY, { ...solved(TODAY, 50_000), tries: 1 });
  await members[2].submit(TODAY, solved(TODAY, 40_000));
  await join(members[1], club.invite);

  const calls = await server.meter(() => open(members[1], club));
  const answer = (await open(members[1], club)).json;
  expect(calls.map(({ binding }) => binding).sort()).toEqual(['DB', 'DB_1', 'DB_2']);
  expect(answer).toMatchObject({
    club,
    date: TODAY,
    founder: 1,
    table: [
      { name: 'Mina', member: 3, you: false, rank: 1, result: { ms: 40_000 } },
      { name: 'Jun', member: 2, you: true, rank: 2, result: { ms: 50_000, tries: 1 } },
      { name: 'Mina', member: 1, rank: null, result: null },
      { name: 'Sol', member: 4, rank: null, result: null },
    ],
    week: [
      { member: 3, rank: 1, points: 4 },
      { member: 2, rank: 2, points: 4 },
      { points: 0 },
      { points: 0 },
    ],
  });
  for (const { id } of members) expect(JSON.stringify(answer)).not.toContain(id);
  expect([await clubsOf(members[2]), (await members[2].get('/api/session')).json.isInClubs]).toEqual([
    [club],
    true,
  ]);

  expectRefusal(await open(await playerIn(1, 'Outsider'), club), 404, 'not-found');
  expectRefusal(await open(new Visitor(server), club), 401, 'not-signed-in');
  expectRefusal(await open(members[0], { id: 'nothing' }), 404, 'not-found');
  expectRefusal(await open(members[0], club, `?date=${addDays(TODAY, 1)}`), 404, 'not-found', /no park/);
});

test('tables, points and past winners equal a plain calculation', async () => {
  await server.setNow(noonOf('2026-02-16'));
  const { club, members } = await clubOf('A', 'B', 'C', 'D');
  await server.setNow(noonOf('2026-03-15'));
  const dates = Array.from({ length: 35 }, (_, day) => addDays('2026-02-09', day));
  const result = fc.record({
    stars: fc.integer({ min: 2, max: 3 }),
    peak: fc.constant(2),
    ms: fc.nat(1),
    tries: fc.integer({ min: 1, max: 2 }),
  });
  const histories = fc.array(
    fc.dictionary(fc.constantFrom(...dates), result, { minKeys: 0, maxKeys: 30, size: 'large' }),
    { minLength: 4, maxLength: 4 },
  );

  await fc.assert(
    fc.asyncProperty(histories, fc.constantFrom(...dates), async (played, date) => {
      for (const [at, member] of members.entries()) {
        const rows = Object.entries(played[at]).map(([day, each]) => [
          parkNumber(day),
          packScore(each),
          each.tries,
        ]);
        const { sql } = server.shard(homeOf(member));
        await sql("update clubs set club = json_remove(club, '$.wins')");
        await sql('delete from entries where player_id = ?', member.id);
        await sql(
          'insert into entries (player_id, day, score, arrival, tries) select ?, value ->> 0, value ->> 1, ?, value ->> 2 from json_each(?)',
          member.id,
          at,
          JSON.stringify(rows),
        );
      }
      const rankOn = (day: string, at: number) =>
        1 + played.filter((other) => other[day] && compareScores(other[day], played[at][day]) < 0).length;
      const weekFrom = (start: number) =>
        played
          .map((own, at) => {
            const days = dates.slice(start, start + 7).filter((day) => own[day]);
            const counted = days
              .map((day) => [
                own[day].stars + Number(own[day].tries === 1) + Number(rankOn(day, at) === 1),
                own[day].ms,
              ])
              .sort((a, b) => b[0] - a[0] || a[1] - b[1])
              .slice(0, 5);
            const [points, ms] = [0, 1].map((column) => counted.reduce((sum, day) => sum + day[column], 0));
            return { member: at + 1, points, bays: 2 * counted.length, ms };
          })
          .sort((a, b) => b.points - a.points || a.bays - b.bays || a.ms - b.ms);
      const isLevel = (a, b) => a.points === b.points && a.bays === b.bays && a.ms === b.ms;
      const monday = dates.findLastIndex((day) => day <= date && new Date(day).getUTCDay() === 1);
      const { table, week, pastWeeks } = (await open(members[0], club, `?date=${date}`)).json;

      const rows = played.map((own, at) => ({
        member: at + 1,
        rank: own[date] ? rankOn(date, at) : null,
        result: own[date] ? { ...own[date] } : null,
      }));
      expect(table).toMatchObject(rows.sort((a, b) => (a.rank ?? 9) - (b.rank ?? 9)));
      expect(week).toMatchObject(weekFrom(monday));
      const past = [21, 14, 7].filter((start) => start < monday && weekFrom(start)[0].points > 0);
      expect(pastWeeks.map(({ monday, winners }) => [monday, winners.map(({ member }) => member)])).toEqual(
        past.map((start) => [
          dates[start],
          weekFrom(start).flatMap((row, _, [top]) => (isLevel(row, top) ? [row.member] : [])),
        ]),
      );
    }),
    { seed: 16, numRuns: 15 },
  );
});

test('the week begins at midnight on Monday in Korea, and counts what was played before joining', async () => {
  const sunday = '2026-03-15';
  await server.setNow(closesAtMs(sunday) - 1);
  const [founder, late] = [await signUp(server), await signUp(server, 'Late')];
  await late.submit(sunday, solved(sunday));
  const club = await found(founder);
  await join(late, club.invite);
  expect((await open(founder, club)).json).toMatchObject({
    week: [{ name: 'Late', points: 4 }, { points: 0 }],
    pastWeeks: [],
  });
  await server.setNow(closesAtMs(sunday));
  expect((await open(founder, club)).json).toMatchObject({
    week: [{ points: 0 }, { points: 0 }],
    pastWeeks: [{ monday: '2026-03-09', winners: [{ name: 'Late', points: 4 }] }],
  });
});

test('a clear with help is told apart from no clear, and a summary gives the place in every club at once', async () => {
  const { club, members } = await clubOf('Ranked', 'Helped', 'Later', 'Slower');
  const other = await found(members[2], 'Other');
  await join(members[3], other.invite);
  const best = { stars: 1, peak: 3, ms: 9000 };
  await members[1].send('POST', '/api/me/sync', {
    since: 0,
    facts: { 'park.day': { [TODAY]: { best, streak: true } } },
  });
  const begun = { [TODAY]: { begun: { abcdef: 1 }, cleared: {}, isHelped: true } };
  await members[2].send('POST', '/api/me/sync', { since: 0, facts: { 'park.tries': begun } });
  await members[0].submit(TODAY, solved(TODAY, 40_000));
  await members[3].submit(TODAY, solved(TODAY, 50_000));
  const { table } = (await open(members[0], club)).json;
  expect(table.map(({ name, rank, isHelped }) => [name, rank ?? isHelped])).toEqual([
    ['Ranked', 1],
    ['Slower', 2],
    ['Helped', true],
    ['Later', undefined],
  ]);
  expect((await members[3].get(`/api/me/clubs?date=${TODAY}`)).json.clubs).toEqual([
    { ...club, rank: 2, played: 2 },
    { ...other, rank: 1, played: 1 },
  ]);

  // A closed month's facts are stored packed.
  const date = '2026-01-20';
  const day = { best: { ...best, stars: 2 }, streak: true };
  const facts = { 'park.day': { [date]: day }, 'park.tries': { [date]: begun[TODAY] } };
  await members[1].send('POST', '/api/me/sync', { since: 0, facts });
  await members[2].send('POST', '/api/me/sync', { since: 0, facts: { 'park.day': facts['park.day'] } });
  const { table: past } = (await open(members[0], club, `?date=${date}`)).json;
  expect(past.filter(({ isHelped }) => isHelped).map(({ name }) => name)).toEqual(['Helped']);
});

describe('a finished week', () => {
  const NEXT_WEEK = addDays(TODAY, 7);
  const winnersSeenBy = async (player: Visitor, club) =>
    (await open(player, club)).json.pastWeeks.flatMap(({ winners }) =>
      winners.map(({ name, points }) => `${name} ${points}`),
    );
  const deleteEntries = () =>
    Promise.all([0, 1, 2].map((shard) => server.shard(shard).sql('delete from entries')));

  async function wonByJun() {
    const { club, members } = await clubOf('Mina', 'Jun', 'Sol');
    await members[0].submit(TODAY, solved(TODAY, 50_000));
    await members[1].submit(TODAY, solved(TODAY, 40_000));
    return { club, members };
  }

  test('keeps its winner through joining, leaving and the loss of its entries, until a bar or an erasure', async () => {
    const { club, members } = await wonByJun();
    const [mina, jun, sol] = members;
    const [late, early] = [await signUp(server, 'Late'), await signUp(server, 'Early')];
    for (const player of [late, early]) await player.submit(TODAY, { ...solved(TODAY, 30_000), tries: 1 });
    await join(early, club.invite);
    await leave(early, club);
    await server.setNow(noonOf(NEXT_WEEK));
    for (const player of [jun, sol]) await leave(player, club);
    await join(late, club.invite);

    expect([await winnersSeenBy(late, club), await clubsOf(jun)]).toEqual([['Jun 4'], []]);
    expect([await rowsHolding(sol.id), await rowsHolding(early.id)]).toEqual([0, 0]);
    expectRefusal(await open(jun, club), 404, 'not-found');
    expect((await open(late, club, `?date=${TODAY}`)).json.week).toMatchObject([
      { name: 'Jun', rank: 1, points: 4 },
      { name: 'Mina', rank: 2, points: 3 },
    ]);
    await deleteEntries();
    await jun.send('PATCH', '/api/me', { name: 'June' });
    expect(await winnersSeenBy(mina, club)).toEqual(['June 4']);
    expect((await jun.get('/api/me/data')).json.clubs).toMatchObject([{ wins: [{ week: 0, points: 4 }] }]);

    await operate('bar', jun);
    expect(await winnersSeenBy(mina, club)).toEqual([]);
    await operate('unbar', jun);
    await join(jun, club.invite);
    expect([await winnersSeenBy(mina, club), await clubsOf(jun)]).toEqual([['June 4'], [club]]);
    await leave(jun, club);
    await jun.send('DELETE', '/api/me');
    expect([await winnersSeenBy(mina, club), await rowsHolding(jun.id)]).toEqual([[], 0]);
  });

  test('is settled by the cron if nobody opens the club', async () => {
    // The clubs of earlier tests would come first.
    for (const shard of [0, 1, 2]) await server.shard(shard).sql('delete from clubs');
    const { club, members } = await wonByJun();
    await server.setNow(noonOf(NEXT_WEEK));
    await leave(members[1], club);
    await server.runCron(noonOf(NEXT_WEEK));
    await deleteEntries();
    await server.setNow(noonOf(addDays(TODAY, 7 * 30)));
    expect(await winnersSeenBy(members[2], club)).toEqual(['Jun 4']);
    const [{ wins }] = (await server.shard(1).sql("select club -> 'wins' as wins from clubs")).results;
    expect(wins).toBe(`[[4,2]${',[]'.repeat(29)}]`);
    await operate('erase', members[1]);
    await vacateSeats(shardsOf(server, SHARDS));
    expect(await rowsHolding(members[1].id)).toBe(0);
  });

  test('is not settled while its Sunday takes scores, or while a member’s shard is down', async () => {
    const { club, members } = await wonByJun();
    const sunday = addDays(mondayOf(TODAY), 6);
    await server.setNow(closesAtMs(sunday));
    expect(await winnersSeenBy(members[0], club)).toEqual(['Jun 4']);
    await members[2].submit(sunday, { ...solved(sunday), tries: 1 });
    await server.setNow(noonOf(NEXT_WEEK));
    await down(members[2]);
    expect(await winnersSeenBy(members[0], club)).toEqual([]);
    await server.setFaults();
    expect(await winnersSeenBy(members[0], club)).toEqual(['Sol 5']);
    expect(await server.meter(() => open(members[0], club))).toHaveLength(SHARDS);
  });
});

describe('running a club', () => {
  test('only the founder renames it, removes a member and replaces the invitation', async () => {
    const {
      club,
      members: [founder, second, third],
    } = await clubOf('Mina', 'Jun', 'Sol');
    const path = `/api/clubs/${club.id}`;
    const requests = [
      ['PATCH', path, { name: '우리 가족' }],
      ['DELETE', `${path}/members/3`],
      ['POST', `${path}/invite`],
    ] as const;
    for (const [method, url, body] of requests)
      expectRefusal(await second.send(method, url, body), 403, 'not-founder');
    expectRefusal(await founder.send('PATCH', path, { name: ' ' }), 400, 'bad-name');
    for (const [method, url, body] of requests)
      expect((await founder.send(method, url, body)).status).toBeLessThan(300);

    const [changed] = await clubsOf(second);
    expect((await join(second, club.invite)).json.club).toEqual(changed);
    expect([changed.name, await namesIn(second, club), await clubsOf(third)]).toEqual([
      '우리 가족',
      ['Mina', 'Jun'],
      [],
    ]);
    expectRefusal(await open(third, club), 404, 'not-found');
    expectRefusal(await join(third, club.invite), 404, 'not-found', /replaced/);
    expect(
      (await join(third, `Join us! https://park.test/club/${changed.invite.toLowerCase()}?lang=ko`)).status,
    ).toBe(200);
  });

  test('leaving, erasing and barring pass it on, and show in it, as renaming does', async () => {
    const { club, members } = await clubOf('A', 'B', 'C', 'D', 'E');
    const seen = async () => {
      const { founder, table } = (await open(members[4], club)).json;
      return `${founder} ${table.map(({ name }) => name).join('')}`;
    };
    await leave(members[0], club);
    expect([await seen(), (await leave(members[0], club)).status]).toEqual(['2 BCDE', 204]);
    await members[1].send('DELETE', '/api/me');
    expect(await seen()).toBe('3 CDE');
    await operate('bar', members[2]);
    expect(await seen()).toBe('4 DE');
    await operate('erase', members[3]);
    await members[4].send('PATCH', '/api/me', { name: 'Z' });
    expect(await seen()).toBe('5 Z');
    expect((await members[4].send('PATCH', `/api/clubs/${club.id}`, { name: 'Mine' })).status).toBe(200);
  });

  test('a removed member cannot come back with the link, which still works for others', async () => {
    const { club, members } = await clubOf('Mina', 'Jun', 'Sol');
    await members[0].send('DELETE', `/api/clubs/${club.id}/members/2`);
    await leave(members[2], club);
    expectRefusal(await join(members[1], club.invite), 403, 'removed-from-club');
    await join(members[2], club.invite);
    expect(await namesIn(members[0], club)).toEqual(['Mina', 'Sol']);
    expect(await rowsHolding(members[1].id)).toBe(0);
  });

  test('an ended club leaves no row, and a shard that missed its end cannot bring it back', async () => {
    const { club, members } = await clubOf('A', 'B', 'C');
    await down(members[1]);
    await members[0].send('DELETE', `/api/clubs/${club.id}/members/2`);
    for (const member of [members[0], members[2]]) await leave(member, club);
    await server.runCron(noonOf(TODAY));
    await server.setFaults();
    expect(await rowsHolding(club.id)).toBe(2);
    await server.runCron(noonOf(TODAY));
    expect([await rowsHolding(club.id), await clubsOf(members[1])]).toEqual([0, []]);
    expectRefusal(await join(members[0], club.invite), 404, 'not-found');
  });
});

describe('limits and faults', () => {
  test('joins at once stop at 50 members, and the seats of erased and barred accounts are free again', async () => {
    const players = await Promise.all(Array.from({ length: 53 }, () => signUp(server)));
    const club = await found(players[0]);
    for (const player of players.slice(1, 44)) await join(player, club.invite);
    const answers = await Promise.all(players.slice(44).map((player) => join(player, club.invite)));
    expect(answers.map(({ json }) => json.error?.code ?? 'in').sort()).toEqual([
      ...Array(3).fill('club-full'),
      ...Array(6).fill('in'),
    ]);
    for (const [type, player] of [
      ['erase', players[1]],
      ['bar', players[2]],
    ] as const) {
      const fullness = async () => [
        (await open(players[0], club)).json.isFull,
        (await player.get(`/api/invitations/${club.invite}`)).json.club.isFull,
        (await player.get(`/club/${club.invite}?lang=en`)).text.includes('This club is full'),
      ];
      expect(await fullness()).toEqual([true, true, true]);
      await operate(type, player);
      expect(await fullness()).toEqual([undefined, undefined, false]);
      expect((await join(await signUp(server), club.invite)).status).toBe(200);
    }
    expect(await namesIn(players[0], club)).toHaveLength(50);
  });

  test('requests at once stop at 10 clubs a player, and one sent again with its key founds no second', async () => {
    const player = await signUp(server);
    const request = { name: 'Once', key: 'a'.repeat(32) };
    const [first, again] = await Promise.all([1, 2].map(() => player.send('POST', '/api/clubs', request)));
    expect([first.status, again.json]).toEqual([201, first.json]);
    const answers = await Promise.all(
      Array.from({ length: 11 }, () => player.send('POST', '/api/clubs', { name: 'More' })),
    );
    expect(answers.filter(({ json }) => json.error?.code === 'too-many-clubs')).toHaveLength(2);
    expect(await clubsOf(player)).toHaveLength(10);
    expect((await join(player, first.json.club.invite)).status).toBe(200);
  });

  test("an erasure forgets a reported name, and the cron frees a seat that it could not while the club's home was down", async () => {
    const [founder, member] = [await playerIn(1, 'Founder'), await playerIn(2, 'Vanishing')];
    const club = await found(founder);
    await join(member, club.invite);
    await founder.send('POST', '/api/reports', { name: 'Vanishing', place: 'club' });
    const copiesWithSeat = async () => {
      const shards = [0, 1, 2].map((shard) => server.shard(shard));
      return Promise.all(shards.map((shard) => count(shard, `clubs where instr(club, '${member.id}')`)));
    };
    await server.setFaults({ DB_1: { message: 'D1_ERROR: broken' } });
    expect((await member.send('DELETE', '/api/me')).status).toBe(204);
    await server.setFaults();
    expect([await copiesWithSeat(), await count(server, 'reports')]).toEqual([[0, 1, 1], 0]);

    await server.runCron(noonOf(TODAY));
    expect([await copiesWithSeat(), await count(server.shard(2), 'clubs_to_vacate')]).toEqual([[0, 0, 0], 0]);
    expect(await namesIn(founder, club)).toEqual(['Founder']);
  });

  test('with the home shard down the others still see their table, and a shard that missed a change catches up', async () => {
    const {
      club,
      members: [founder, second, third],
    } = await clubOf('Mina', 'Jun', 'Sol');
    await down(founder);
    expect((await open(second, club)).json).toMatchObject({
      table: [{ name: 'Jun' }, { name: 'Sol' }],
      founder: 1,
      provisional: true,
    });

    await down(third);
    expect((await founder.send('DELETE', `/api/clubs/${club.id}/members/3`)).status).toBe(204);
    await server.setFaults();
    expect(await clubsOf(third)).toEqual([]);
    expectRefusal(await open(third, club), 404, 'not-found');
  });

  test('a member who left while another’s shard was down is not put back by that shard’s old copy', async () => {
    const {
      club,
      members: [founder, second, third],
    } = await clubOf('Mina', 'Jun', 'Sol');
    await leave(founder, club);
    await server.setFaults({ [bindingOf(homeOf(third))]: { message: 'D1_ERROR: broken' } });
    await leave(second, club);
    await server.setFaults();
    expect([await namesIn(third, club), await clubsOf(second)]).toEqual([['Sol'], []]);
  });

  test('a club outlives a restore of its home to before it was founded', async () => {
    const {
      club,
      members: [founder, second, third],
    } = await clubOf('Mina', 'Jun', 'Sol');
    const { sql } = server.shard(homeOf(founder));
    await sql('delete from players where id = ?', founder.id);
    await sql('delete from clubs where id = ?', club.id);
    await leave(third, club);
    const { invite } = (await second.send('POST', `/api/clubs/${club.id}/invite`)).json.club;
    await join(third, invite);
    expect(await namesIn(second, club)).toEqual(['Jun', 'Sol']);
  });

  test('a join whose answer was lost in the player’s own shard is finished by the next', async () => {
    const { club } = await clubOf('Mina');
    const player = await playerIn(2, 'Jun');
    await server.setFaults({ DB_2: { message: 'D1_ERROR: broken', matching: 'insert into "clubs"' } });
    expectRefusal(await join(player, club.invite), 503, 'unavailable');
    await server.setFaults();
    await join(player, club.invite);
    expect([await namesIn(player, club), await clubsOf(player)]).toEqual([['Mina', 'Jun'], [club]]);
  });

  test('a join that only its home took keeps its place, and one that nobody took gives it back', async () => {
    const [founder, player] = [await playerIn(1, 'Mina'), await playerIn(2, 'Jun')];
    const [taken, untaken] = [await found(founder, 'Taken'), await found(founder, 'Untaken')];
    for (let each = 0; each < 8; each++) await found(player);
    for (const [binding, club] of [
      ['DB_2', taken],
      ['DB_1', untaken],
    ]) {
      await server.setFaults({ [binding]: { message: 'D1_ERROR: broken', matching: 'insert into "clubs"' } });
      expectRefusal(await join(player, club.invite), 503, 'unavailable');
    }
    await server.setFaults();
    await server.setNow(noonOf(TODAY) + 61_000);
    expect([await found(player, 'Tenth'), await found(player, 'Eleventh')]).toMatchObject([
      { name: 'Tenth' },
      undefined,
    ]);
    expect((await clubsOf(player)).map(({ name }) => name).slice(8)).toEqual(['Taken', 'Tenth']);
  });

  test('guessing invitations and reporting names are rate limited', async () => {
    const limited = await startServer({ rateLimits: true });
    const visitor = new Visitor(limited);
    const statuses = async (times: number, send) =>
      new Set((await Promise.all(Array.from({ length: times }, send))).map(({ status }) => status));
    try {
      expect(await statuses(125, () => visitor.get(`/api/invitations/${'A'.repeat(28)}`))).toEqual(
        new Set([404, 429]),
      );
      expect(
        await statuses(11, () => visitor.send('POST', '/api/reports', { name: 'Rude', place: 'club' })),
      ).toEqual(new Set([204, 429]));
    } finally {
      await limited.close();
    }
  });
});

test('an invitation unfurls with the club’s name, as text, and a card; a dead one opens the game', async () => {
  const club = await found(await signUp(server), '<b>"우리" 반');
  const visitor = new Visitor(server);
  const { text } = await visitor.get(`/club/${club.invite}?lang=en`);
  expect(text).toContain('og:title" content="&lt;b&gt;&quot;우리&quot; 반 · Bustle Park"');
  expect(text).not.toContain('<b>"우리');
  const card = await fetch(/og:image" content="([^"]*)/.exec(text)[1].replaceAll('&amp;', '&'));
  expect([card.status, card.headers.get('Content-Type')]).toEqual([200, 'image/png']);
  expect((await visitor.get(`/api/invitations/${club.invite}`)).json).toEqual({
    club: { id: club.id, name: club.name, members: 1 },
  });

  const dead = await visitor.get(`/club/${'A'.repeat(16)}${club.id}`);
  expect([dead.status, dead.text.includes('우리'), dead.text.includes('id="app"')]).toEqual([
    404,
    false,
    true,
  ]);
});

test('a request whose address holds a secret logs nothing, and one beside it still does', async () => {
  const { invite } = await found(await signUp(server));
  const visitor = new Visitor(server);
  await server.restart();
  const fault = { message: 'D1_ERROR: no such table: clubs' };
  await server.setFaults({ DB: fault, DB_1: fault, DB_2: fault });
  const start = server.logs.length;
  const paths = [`/club/${invite}`, `/api/invitations/${invite}`, '/api/races/bcdfghjkmn/socket?key=1'];
  const answers = await Promise.all(paths.map((path) => visitor.get(path)));
  answers.push(await visitor.send('POST', '/api/invitations', { invite }));
  expect(answers.map(({ status }) => status)).toEqual([200, 503, 400, 503]);
  await expect
    .poll(() => server.logs.slice(start).map((line) => JSON.parse(line)))
    .toMatchObject([
      { event: 'database-failed' },
      { event: 'request-failed', route: 'POST /api/invitations' },
    ]);
});

describe('an avatar', () => {
  const choose = (player: Visitor, avatar: unknown) => player.send('PUT', '/api/me/avatar', { avatar });

  test('goes wherever its name does, and costs a table no call', async () => {
    const date = addDays(TODAY, 700);
    await server.setNow(noonOf(date));
    const { club, members } = await clubOf('Mina', 'Jun');
    const [mina, jun] = members;
    for (const member of members) await member.submit(date, solved(date, member === mina ? 50_000 : 60_000));
    await open(jun, club);
    const callsBefore = await server.meter(() => open(jun, club));
    // 0 is a choice like any other.
    const player = { id: mina.id, name: 'Mina', avatar: 0 };
    expect((await choose(mina, 0)).json).toEqual({ player });
    expect(await server.meter(() => open(jun, club))).toHaveLength(callsBefore.length);

    const signIn = await new Visitor(server).send('POST', '/api/session', {
      recoveryCode: mina.recoveryCode,
    });
    expect([signIn.json.player, (await mina.get('/api/session')).json.player]).toEqual([player, player]);
    await server.setNow(noonOf(date) + 3_600_000);
    const { table, week } = (await open(jun, club)).json;
    const { top } = (await jun.get(`/api/daily/${date}/ranking`)).json;
    for (const rows of [table, week, top]) expect(rows.map(({ avatar }) => avatar)).toEqual([0, undefined]);
    expect((await mina.get('/api/me/league')).json.league.table).toMatchObject([{ avatar: 0 }]);
    expect((await mina.get('/api/me/data')).json.players).toMatchObject([{ avatar: 0 }]);

    const { code } = (await jun.get(`/api/clubs/${club.id}/race`)).json.race;
    const guest = await Racer.join(server.url, code, 'Guest');
    const racer = await new Racer(server.url, code).until(() => true);
    racer.send({ type: 'join', name: 'Mina', avatar: 0 });
    await guest.until(({ seats }) => seats.length === 2);
    expect(guest.room.seats.map(({ avatar }) => avatar)).toEqual([undefined, 0]);
    expect((await jun.get(`/api/clubs/${club.id}/race`)).json.race.avatars).toEqual([
      avatarOf({ name: 'Guest' }),
      0,
    ]);
    for (const each of [guest, racer]) each.socket.close();
  });

  test('that the name picked outlasts the name, and only the park’s own can be chosen', async () => {
    const player = await signUp(server, 'Mina');
    const { json } = await player.send('PATCH', '/api/me', { name: 'Jun' });
    expect(avatarOf({ name: 'Jun' })).not.toBe(avatarOf({ name: 'Mina' }));
    expect(json.player.avatar).toBe(avatarOf({ name: 'Mina' }));
    for (const avatar of [-1, 48, 1.5, '3', null])
      expectRefusal(await choose(player, avatar), 400, 'malformed', /avatar.*0 to 47/);
  });

  test('waits for others before it costs the journal a write', async () => {
    const player = await playerIn(1, 'Mina');
    await player.send('POST', '/api/me/recovery-code');
    const calls = await server.meter(async () => {
      for (let avatar = 0; avatar < 21; avatar++) await choose(player, avatar);
    });
    expect(calls.filter(({ detail }) => /delete from "journal_outbox"/.test(detail))).toHaveLength(1);
    expect(await count(server.shard(1), 'journal_outbox')).toBe(1);
  });
});
