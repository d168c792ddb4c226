import { beforeEach, describe, expect, test } from 'vitest';
import { shardOf } from '../../../worker/db/shard-names.ts';
import { Passkey } from '../../support/passkey.ts';
import { count, DAY_MS, expectRefusal, noonOf, signUp, TODAY, useServer, Visitor } from '../support.ts';

const NOW_MS = noonOf(TODAY);
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1';
const EDGE = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0 Safari/537.36 Edg/126.0';
const KAKAOTALK = 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/126.0 Mobile Safari/537.36 KAKAOTALK/10.8.3';

const server = useServer({ shards: 3 });
beforeEach(() => server.setNow(NOW_MS));

const stranger = (userAgent = 'node') => new Visitor(server, { 'User-Agent': userAgent });
const accessOf = async (visitor) => (await visitor.get('/api/me/access')).json;
const statusOf = async (visitor) => (await visitor.get('/api/me')).status;
const shardOfPlayer = ({ id }) => server.shard(shardOf('playerId', id));
const linkOf = async (visitor) => ({ token: (await visitor.send('POST', '/api/me/link')).json.token });

async function signedIn(proof, userAgent?) {
  const visitor = stranger(userAgent);
  expect((await visitor.send('POST', '/api/session', proof)).status).toBe(200);
  return visitor;
}

async function withPasskey(key = new Passkey()) {
  const player = await signUp(server);
  expect((await key.addTo(player)).status).toBe(201);
  return { player, key };
}

describe('passkeys', () => {
  test('one signs in to its own account on any shard, by either algorithm, until the account is erased', async () => {
    const owners = [await withPasskey(), await withPasskey(new Passkey(-257)), await withPasskey()];
    expect(new Set(owners.map(({ player }) => shardOf('playerId', player.id))).size).toBe(3);
    for (const { player, key } of owners) {
      expect((await key.signIn(stranger())).json.player.id).toBe(player.id);
      const listed = {
        id: key.id,
        domain: new URL(server.url).hostname,
        createdAtMs: NOW_MS,
        usedAtMs: NOW_MS,
      };
      expect((await accessOf(player)).passkeys).toEqual([{ ...listed, provider: null, isSynced: true }]);
      expect((await player.get('/api/me/data')).json.passkeys).toMatchObject([listed]);
      await player.send('DELETE', '/api/me');
      expectRefusal(await key.signIn(stranger()), 401, 'unknown-passkey');
      expect(await count(shardOfPlayer(player), 'passkeys')).toBe(0);
    }
  });

  test('a signature whose first or second number is short is as good as any', async () => {
    const { key } = await withPasskey();
    const isShort = (der, at) => der[at + 1] - Number(der[at + 2] === 0) < 32;
    for (const isWanted of [(der) => isShort(der, 2), (der) => isShort(der, 4 + der[3])])
      expect((await key.signIn(stranger(), {}, isWanted)).status).toBe(200);
  });

  test('a challenge touches no database, works once, and lasts five minutes', async () => {
    const [{ key }, other] = [await withPasskey(), await withPasskey()];
    const calls = await server.meter(() => stranger().send('POST', '/api/session/challenge'));
    expect(calls.filter(({ binding }) => binding !== 'REGISTRAR' && !binding.endsWith('_LIMIT'))).toEqual([]);

    const [answer, inTime, late] = [
      await key.answer(stranger()),
      await key.answer(stranger()),
      await key.answer(stranger()),
    ];
    const send = (body) => stranger().send('POST', '/api/session', body);
    const atOnce = await Promise.all([send(answer), send(answer), send(answer)]);
    expect(atOnce.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    await server.evict('REGISTRAR', 'challenges');
    await server.setNow(NOW_MS + 5 * 60_000 - 1);
    expect((await send(inTime)).status).toBe(200);
    expectRefusal(await send(answer), 401, 'stale-challenge');

    const { challenge } = JSON.parse(
      Buffer.from(answer.passkey.response.clientDataJSON, 'base64url').toString(),
    );
    for (const each of [challenge, `1${challenge.slice(1)}`, 'AAAA'])
      expectRefusal(
        await other.key.signIn(stranger(), { client: { challenge: each } }),
        401,
        'stale-challenge',
      );
    await server.setNow(NOW_MS + 5 * 60_000);
    expectRefusal(await send(late), 401, 'stale-challenge');
  });

  test('an answer for another site, purpose, key or player is refused, with the cause', async () => {
    const [{ player, key }, other] = [await withPasskey(), await withPasskey()];
    const { signature } = (await key.answer(stranger())).passkey.response;
    for (const [lie, cause] of [
      [{ client: { origin: 'https://park.example.com' } }, /origin/],
      [{ domain: 'park.example.com' }, /RpIdHash/],
      [{ client: { type: 'payment.get' } }, /type/],
    ]) {
      expectRefusal(await key.signIn(stranger(), lie), 401, 'bad-passkey', cause);
      expectRefusal(await new Passkey().addTo(player, lie), 401, 'bad-passkey', cause);
    }
    expectRefusal(await key.signIn(stranger(), { flags: 0 }), 401, 'bad-passkey', /userPresent/);
    for (const each of [signature, 'AAAA', '_'.repeat(2000)])
      expectRefusal(await key.signIn(stranger(), { response: { signature: each } }), 401, 'bad-passkey');
    expectRefusal(await new Passkey().addTo(player, { response: { publicKey: 'AAAA' } }), 401, 'bad-passkey');
    for (key.playerId of [other.player.id, `${'A'.repeat(12)}ZZ`])
      expectRefusal(await key.signIn(stranger()), 401, 'unknown-passkey');
  });

  test('removing one ends the sessions that it opened, but not the one that asks', async () => {
    const { player, key } = await withPasskey();
    const [asker, other] = [
      await signedIn(await key.answer(stranger())),
      await signedIn(await key.answer(stranger())),
    ];
    const link = await linkOf(other);
    await (await signUp(server)).send('DELETE', `/api/me/passkeys/${key.id}`);
    expect(await statusOf(other)).toBe(200);

    expect((await asker.send('DELETE', `/api/me/passkeys/${key.id}`)).json.passkeys).toEqual([]);
    expect(await Promise.all([player, asker, other].map(statusOf))).toEqual([200, 200, 401]);
    expectRefusal(await key.signIn(stranger()), 401, 'unknown-passkey');
    expectRefusal(await stranger().send('POST', '/api/session', link), 401, 'unknown-link');
  });

  test('an account has ten at most', async () => {
    const player = await signUp(server);
    for (let added = 0; added < 10; added++) expect((await new Passkey().addTo(player)).status).toBe(201);
    expectRefusal(await new Passkey().addTo(player), 409, 'too-many-passkeys');
  });
});

describe('devices', () => {
  test('each is listed by its browser and last use, and one or all the others can be signed out', async () => {
    const old = await signUp(server);
    await shardOfPlayer(old).sql(
      'update sessions set created_at_ms = null, browser = null where player_id = ?',
      old.id,
    );
    const { recoveryCode } = old;
    await server.setNow(NOW_MS + DAY_MS);
    const laptop = await signedIn({ recoveryCode }, EDGE);
    await server.setNow(NOW_MS + 2 * DAY_MS);
    const [chat, phone] = [
      await signedIn({ recoveryCode }, KAKAOTALK),
      await signedIn({ recoveryCode }, IPHONE),
    ];
    const { devices } = await accessOf(phone);
    expect(devices).toMatchObject([
      { isCurrent: true, browser: 'safari', system: 'iphone' },
      { isCurrent: false, browser: 'kakaotalk', system: 'android' },
      { browser: 'edge', system: 'windows', createdAtMs: NOW_MS + DAY_MS, usedUntilMs: NOW_MS + 2 * DAY_MS },
      { browser: null, createdAtMs: null, usedFromMs: NOW_MS },
    ]);

    await (await signUp(server)).send('DELETE', `/api/me/devices/${devices[1].id}`);
    await phone.send('DELETE', `/api/me/devices/${devices[2].id}`);
    expect(await Promise.all([old, laptop, chat, phone].map(statusOf))).toEqual([200, 401, 200, 200]);

    // A release's session learns its browser from the renewal that it would have had anyway.
    await server.setNow(NOW_MS + 40 * DAY_MS);
    await old.get('/api/me', { 'User-Agent': EDGE });
    expect((await accessOf(phone)).devices[1]).toMatchObject({
      browser: 'edge',
      usedFromMs: NOW_MS + 40 * DAY_MS,
    });
    expect((await phone.send('DELETE', '/api/me/devices')).json.devices).toHaveLength(1);
    expect(await Promise.all([old, chat, phone].map(statusOf))).toEqual([401, 401, 200]);
  });

  test('a new code ends what a leaked one opened, and the journal has that at once, however much it was', async () => {
    const owner = await signUp(server);
    const thief = await signedIn({ recoveryCode: owner.recoveryCode });
    const link = await linkOf(thief);
    await shardOfPlayer(owner).sql(
      "insert into sessions (token_hash, player_id, expires_at_ms) select 'copy' || key, ?, 4e12 from json_each(?)",
      owner.id,
      JSON.stringify(Array(100).fill(0)),
    );
    await owner.send('POST', '/api/me/recovery-code');
    expectRefusal(await thief.send('POST', '/api/me/recovery-code'), 401, 'not-signed-in');
    expectRefusal(await stranger().send('POST', '/api/session', link), 401, 'unknown-link');
    expect((await accessOf(owner)).devices).toHaveLength(1);
    expect(await count(shardOfPlayer(owner), 'journal_outbox')).toBe(0);
  });

  test('of two devices that replace the code at once, one stays signed in, and its code works', async () => {
    const first = await signUp(server);
    const both = [first, await signedIn({ recoveryCode: first.recoveryCode })];
    await server.setServiceTime(20);
    const answers = await Promise.all(both.map((each) => each.send('POST', '/api/me/recovery-code')));
    await server.setServiceTime(0);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
    await signedIn(answers.find(({ status }) => status === 200).json);
  });
});

describe('a pass is backed up', () => {
  const waysOf = async (visitor) => (await accessOf(visitor)).waysBack;

  test('by its current code, once the player has saved it or used it', async () => {
    const player = await signUp(server);
    const save = async (recoveryCode) =>
      (await player.send('POST', '/api/me/recovery-code/saved', { recoveryCode })).json.waysBack;
    expect([await waysOf(player), await save(player.recoveryCode)]).toEqual([[], ['code']]);
    const { recoveryCode } = (await player.send('POST', '/api/me/recovery-code')).json;
    expect(await save(player.recoveryCode)).toEqual([]);
    await signedIn({ recoveryCode }, KAKAOTALK);
    expect(await waysOf(player)).toEqual(['code']);
  });

  test('by a second device that is still in use, but not by a chat app or a lost answer', async () => {
    const [chat, lost, player] = [stranger(KAKAOTALK), stranger(), stranger()];
    await chat.send('POST', '/api/players', { name: 'Cy' });
    expect(await waysOf(await signedIn(await linkOf(chat)))).toEqual([]);
    for (const each of [lost, player])
      await each.send('POST', '/api/players', { name: 'Di', key: 'd'.repeat(32) });
    expect(await waysOf(player)).toEqual([]);

    await signedIn(await linkOf(player));
    expect(await waysOf(player)).toEqual(['device']);
    await server.setNow(NOW_MS + 60 * DAY_MS);
    expect(await waysOf(player)).toEqual([]);
  });

  test('by a passkey, unless that belongs to another domain', async () => {
    const { player } = await withPasskey();
    expect(await waysOf(player)).toEqual(['passkey']);
    await shardOfPlayer(player).sql(
      "update passkeys set domain = 'old.example.com' where player_id = ?",
      player.id,
    );
    expect(await waysOf(player)).toEqual([]);
  });
});
