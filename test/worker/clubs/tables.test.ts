import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { vacateSeats } from '../../../cli/shards/clubs.ts';
import { avatarOf } from '../../../engine/park/avatar.ts';
import { compareScores } from '../../../engine/park/score.ts';
import { addDays, closesAtMs, mondayOf, parkNumber } from '../../../engine/site/calendar.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import { shardsOf } from '../../cli/support.ts';
import { Racer } from '../../support/racer.ts';
import { count, expectRefusal, noonOf, signUp, solved, TODAY, Visitor } from '../support.ts';
import { clubsOf, found, homeOf, join, leave, open, SHARDS, useClubs } from './support.ts';

const { server, operate, down, rowsHolding, playerIn, clubOf } = useClubs();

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
    { ...club, rank: 2, played: 2, members: 4 },
    { ...other, rank: 1, played: 1, members: 2 },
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
