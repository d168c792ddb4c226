import { describe, expect, test } from 'vitest';
import { bindingOf } from '../../../worker/db/shard-names.ts';
import { startServer } from '../../support/server.ts';
import { count, expectRefusal, noonOf, signUp, TODAY, Visitor } from '../support.ts';
import { clubsOf, found, homeOf, join, leave, namesIn, open, useClubs } from './support.ts';

const { server, operate, down, rowsHolding, playerIn, clubOf } = useClubs();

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
