import { afterEach, describe, expect, test } from 'vitest';
import { sendProgress } from '../../support/progress.ts';
import {
  count,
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

const server = useServer();
const NOON = noonOf(TODAY);
const TABLES = ['players', 'sessions', 'links', 'fact_pages', 'entries'];
const dump = async () =>
  JSON.stringify(
    await Promise.all(TABLES.map(async (table) => (await server.sql(`select * from ${table}`)).results)),
  );
const signIn = async (body: object) => {
  const visitor = new Visitor(server);
  return { visitor, ...(await visitor.send('POST', '/api/session', body)) };
};

afterEach(() => server.setNow(NOON));

describe('sessions', () => {
  test('signing up gives a player, a recovery code and a cookie that scripts cannot read', async () => {
    const visitor = new Visitor(server);
    expect((await visitor.get('/api/session')).json).toEqual({ player: null });
    const { status, json, headers } = await visitor.send('POST', '/api/players', { name: ' 민아 ' });
    expect([status, json.player.name]).toEqual([201, '민아']);
    expect(json.recoveryCode).toMatch(/^\w{4}(-\w{4}){3}$/);
    expect(headers.get('Set-Cookie').split('; ').slice(1).sort()).toEqual([
      'HttpOnly',
      'Max-Age=34560000',
      'Path=/',
      'SameSite=Lax',
    ]);
    for (const path of ['/api/me', '/api/session']) {
      const answer = await visitor.get(path);
      expect([answer.json, answer.headers.get('Cache-Control')]).toEqual([
        { player: json.player },
        'no-store',
      ]);
    }
  });

  test('a sign-up sent again with its key, even twice at once, finds the same account', async () => {
    const send = (body) => new Visitor(server).send('POST', '/api/players', body);
    const key = '0123456789abcdef'.repeat(2);
    const [first, second] = await Promise.all([send({ name: 'Jin', key }), send({ name: 'Jin', key })]);
    expect([second.status, second.json]).toEqual([201, first.json]);
    expect((await signIn({ recoveryCode: first.json.recoveryCode })).json.player).toEqual(first.json.player);
    expect((await send({ name: 'Jin', key: 'f'.repeat(32) })).json.player.id).not.toBe(first.json.player.id);
    expect(await dump()).not.toContain(key);
    expect((await send({ name: 'Jin', key: 'short' })).json.error.message).toBe(
      '"key" must be 32 hex digits.',
    );

    await server.sql('update players set barred = 1 where id = ?', first.json.player.id);
    expect((await send({ name: 'Another', key })).json.player).toEqual(first.json.player);
  });

  test('a player can ask whether a recovery code is still their own', async () => {
    const join = async () => {
      const visitor = new Visitor(server);
      return {
        visitor,
        code: (await visitor.send('POST', '/api/players', { name: 'Ha' })).json.recoveryCode,
      };
    };
    const [own, other] = [await join(), await join()];
    const works = async (recoveryCode) =>
      (await own.visitor.send('POST', '/api/me/recovery-code/check', { recoveryCode })).json.works;
    expect([await works(own.code), await works(other.code)]).toEqual([true, false]);
    await own.visitor.send('POST', '/api/me/recovery-code');
    expect(await works(own.code)).toBe(false);
  });

  test('over HTTPS the cookie is Secure', async () => {
    const response = await server.miniflare.dispatchFetch('https://park.test/api/players', {
      method: 'POST',
      body: '{"name":"Jun"}',
    });
    await response.text();
    expect(response.headers.get('Set-Cookie')).toContain('; Secure');
  });

  test('no secret and no address is stored or logged', async () => {
    const player = await signUp(server, 'Logged Name');
    const { token } = (await player.send('POST', '/api/me/link')).json;
    await server.setFaults({ DB: { message: 'D1_ERROR: disk', matching: 'update' } });
    expect((await player.send('PATCH', '/api/me', { name: 'Logged Name' })).status).toBe(503);
    await server.setFaults();
    await expect.poll(() => server.logs.join()).toContain('"route":"PATCH /api/me"');

    const [stored, logs] = [await dump(), server.logs.join()];
    const secrets = [
      player.cookie.split('.')[1],
      player.recoveryCode,
      player.recoveryCode.replaceAll('-', ''),
      token,
      '127.0.0.1',
    ];
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
    expect([...secrets, player.id, 'Logged Name'].filter((secret) => logs.includes(secret))).toEqual([]);
    for (const line of server.logs)
      expect(JSON.parse(line)).toMatchObject({ level: expect.any(String), event: expect.any(String) });
  });

  test('a session lasts 400 days from its last use', async () => {
    const [active, idle] = [await signUp(server), await signUp(server)];
    await server.setNow(NOON + 399 * DAY_MS);
    expect((await active.get('/api/me')).headers.get('Set-Cookie')).toContain('Max-Age=34560000');
    await server.setNow(NOON + 400 * DAY_MS);
    expectRefusal(await idle.get('/api/me'), 401, 'not-signed-in');
    await server.setNow(NOON + 798 * DAY_MS);
    expect((await active.get('/api/me')).status).toBe(200);
  });

  test('signing out ends that session on the server, and no other', async () => {
    const player = await signUp(server);
    const { visitor: other } = await signIn({ recoveryCode: player.recoveryCode });
    const { cookie } = player;
    expect((await player.send('DELETE', '/api/session')).status).toBe(204);
    expect(player.cookie).toBe('session=');
    expectRefusal(await player.get('/api/me', { Cookie: cookie }), 401, 'not-signed-in');
    expect((await other.get('/api/me')).status).toBe(200);
  });
});

describe('moving to another device', () => {
  test('a recovery code forgives case, spaces, dashes and look-alikes', async () => {
    const { recoveryCode: code, id } = await signUp(server);
    const typed = [
      code.toLowerCase(),
      code.replaceAll('-', ''),
      ` ${code.replaceAll('-', ' – ')}\n`,
      code.replaceAll('0', 'o').replaceAll('1', 'l'),
    ];
    for (const recoveryCode of typed)
      expect((await (await signIn({ recoveryCode })).visitor.get('/api/me')).json.player.id).toBe(id);
  });

  test('a new recovery code retires the old one', async () => {
    const player = await signUp(server);
    const { json } = await player.send('POST', '/api/me/recovery-code');
    const refused = await signIn({ recoveryCode: player.recoveryCode });
    expectRefusal(refused, 401, 'unknown-recovery-code');
    expect(refused.visitor.cookie).toBe('');
    expect((await signIn(json)).json.player.id).toBe(player.id);
  });

  test('a link signs in once, even when raced', async () => {
    const { token } = (await (await signUp(server)).send('POST', '/api/me/link')).json;
    const answers = await Promise.all(Array.from({ length: 10 }, () => signIn({ token })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(401)]);
  });

  test('a link expires after ten minutes', async () => {
    const { token, expiresAt } = (await (await signUp(server)).send('POST', '/api/me/link')).json;
    expect(Date.parse(expiresAt)).toBe(NOON + 600_000);
    await server.setNow(expiresAt);
    expectRefusal(await signIn({ token }), 401, 'unknown-link');
  });

  test('signing up and redeeming a link survive an answer lost after the write', async () => {
    const lost = { DB: { message: 'Network connection lost.', when: 'after', times: 1 } } as const;
    const before = await count(server, 'players');
    await server.setFaults(lost);
    const player = await signUp(server);
    expect(await count(server, 'players')).toBe(before + 1);
    const { token } = (await player.send('POST', '/api/me/link')).json;
    await server.setFaults(lost);
    expect((await signIn({ token })).json.player.id).toBe(player.id);
  });
});

describe('the account', () => {
  test.each(['<img src=x onerror=1>'.slice(0, 20), `"'); drop table x;--`, '$& \\u0041 %00'])(
    'the name %s stays text',
    async (name) => {
      const player = await signUp(server);
      await player.submit(TODAY, solved(TODAY));
      await player.get(`/api/daily/${TODAY}/ranking`);
      expect((await player.send('PATCH', '/api/me', { name })).json.player).toMatchObject({
        id: player.id,
        name,
      });
      const { json, headers } = await player.get(`/api/daily/${TODAY}/ranking`);
      expect(json.top.at(-1).name).toBe(name);
      expect([headers.get('Content-Type'), headers.get('X-Content-Type-Options')]).toEqual([
        'application/json',
        'nosniff',
      ]);
    },
  );

  test('a refused name stores nothing', async () => {
    const player = await signUp(server);
    const before = await dump();
    expectRefusal(
      await player.send('POST', '/api/players', { name: 'x'.repeat(21) }),
      400,
      'bad-name',
      /1 to 20/,
    );
    expectRefusal(await player.send('PATCH', '/api/me', { name: '씨발' }), 400, 'obscene-name');
    expect((await player.send('PATCH', '/api/me', { name: '운영자' })).json.error.reason).toBe('staff');
    expectRefusal(
      await player.send('POST', '/api/players', { name: 7 }),
      400,
      'malformed',
      /"name" must be text/,
    );
    expect(await dump()).toBe(before);
  });

  test("erasing leaves no row about the player, and corrects every day's ranks", async () => {
    const [leaver, stayer] = [await signUp(server, 'Leaver'), await signUp(server)];
    const dates = ['2026-04-01', '2026-04-02'];
    for (const date of dates) {
      await server.setNow(noonOf(date));
      await leaver.submit(date, solved(date, 30_000));
      expect((await stayer.submit(date, solved(date, 40_000))).json.rank).toBe(2);
    }
    await leaver.send('POST', '/api/me/link');
    await sendProgress(leaver, { cleared: 3 });

    expect((await leaver.send('DELETE', '/api/me')).status).toBe(204);
    expect(await dump()).not.toContain(leaver.id);
    for (const date of dates) expect(await stayer.standing(date)).toMatchObject({ rank: 1, total: 1 });
    await expectCountersToEqualRecount(server);
  });

  test.each([
    [{ Origin: 'https://elsewhere.test' }],
    [{ Origin: 'null' }],
    [{ Origin: 'http://127.0.0.1:1' }],
    [{ 'Sec-Fetch-Site': 'cross-site' }],
  ])('a write with %j is refused', async (headers) => {
    const player = await signUp(server);
    const before = await dump();
    expectRefusal(await player.send('DELETE', '/api/me', undefined, headers), 403, 'foreign-origin');
    expectRefusal(await player.send('POST', '/api/players', { name: 'Jun' }, headers), 403, 'foreign-origin');
    expectRefusal(await player.submit(TODAY, solved(TODAY), headers), 403, 'foreign-origin');
    expect(await dump()).toBe(before);
    expect((await player.get('/api/me', headers)).status).toBe(200);
    const own = { Origin: server.url, 'Sec-Fetch-Site': 'same-origin' };
    expect((await player.send('PATCH', '/api/me', { name: 'Jun' }, own)).status).toBe(200);
  });
});
