// What changed after a backup, and must not be undone by restoring it.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { FolderJournal } from '../../../cli/local/journal.ts';
import { backUp, folderSource } from '../../../cli/operator/backup/backup.ts';
import { restoreLocal } from '../../../cli/operator/backup/restore-local.ts';
import { act } from '../../../cli/operator/moderation.ts';
import { readPagesAfter } from '../../../cli/shards/journal.ts';
import { addDays, dateInKorea } from '../../../engine/site/calendar.ts';
import { JOURNAL_KEPT_MS, journalKey } from '../../../worker/players/journal-pages.ts';
import { Passkey } from '../../support/passkey.ts';
import { startServer } from '../../support/server.ts';
import {
  count,
  DAY_MS,
  expectCountersToEqualRecount,
  noonOf,
  signUp,
  solved,
  useServer,
  Visitor,
} from '../../worker/support.ts';
import { runOperator, shardsOf } from '../support.ts';

// The journal's files expire by the machine's clock.
const TODAY = dateInKorea(Date.now());
const root = mkdtempSync(join(tmpdir(), 'bustle-journal-'));
const [dataDir, folder] = [join(root, 'data'), join(root, 'backup')];
afterAll(() => rmSync(root, { recursive: true }));
const server = useServer({ dataDir, shards: 2, now: noonOf(TODAY) });

const NAMES = 'Founder Erased Renewer Leaver Ousted Returner Barred Pardoned Removed Reinstated Swept'.split(
  ' ',
);
const who: Record<string, Visitor> = {};
const secrets = { newCode: '', oldCookie: '', link: '', invite: '', keptInvite: '', clubId: '' };
const [keptKey, removedKey] = [new Passkey(), new Passkey()];
const operate = (action, name: string) => act(shardsOf(server, 2), action, [who[name].id], 0);
const neverAsked = { say() {}, ask: () => Promise.reject(new Error('It asked')) };

beforeAll(async () => {
  for (const name of NAMES) {
    who[name] = await signUp(server, name);
    await who[name].submit(TODAY, solved(TODAY));
  }
  const { Founder, Erased, Renewer, Leaver, Ousted, Returner } = who;
  const { club } = (await Founder.send('POST', '/api/clubs', { name: 'Owls' })).json;
  const other = (await Renewer.send('POST', '/api/clubs', { name: 'Larks' })).json.club;
  for (const member of [Ousted, Returner, Erased, who.Swept])
    await member.send('POST', '/api/clubs/join', { invite: club.invite });
  await operate({ type: 'bar' }, 'Pardoned');
  await operate({ type: 'remove', date: TODAY }, 'Reinstated');
  await Founder.send('POST', '/api/reports', { name: 'Erased', place: 'ranking' });
  const link = (await Leaver.send('POST', '/api/me/link')).json.token;
  for (const key of [keptKey, removedKey]) await key.addTo(Founder);
  for (const [name, owner] of Object.entries({ ByKey: Founder, Thief: Renewer, Lost: Ousted }))
    who[name] = Object.assign(new Visitor(server), { id: owner.id, recoveryCode: owner.recoveryCode });
  await removedKey.signIn(who.ByKey);
  await who.Thief.send('POST', '/api/session', { recoveryCode: Renewer.recoveryCode });
  await who.Lost.send('POST', '/api/session', { recoveryCode: Ousted.recoveryCode });
  await backUp(await folderSource(dataDir), folder, Date.now());

  await Founder.send('DELETE', `/api/me/passkeys/${removedKey.id}`);
  await Ousted.send('DELETE', `/api/me/devices/${(await Ousted.get('/api/me/access')).json.devices[1].id}`);
  Object.assign(secrets, { link, oldCookie: Leaver.cookie, clubId: club.id });
  Object.assign(secrets, { invite: club.invite, keptInvite: other.invite });
  await new Visitor(server, { Cookie: Erased.cookie }).send('DELETE', '/api/me');
  await Renewer.send('POST', '/api/me/recovery-code');
  secrets.newCode = (await Renewer.send('POST', '/api/me/recovery-code')).json.recoveryCode;
  await Leaver.send('DELETE', '/api/session');
  await Returner.send('PATCH', '/api/me/tier', { takesPart: false });
  await Returner.send('PUT', '/api/me/avatar', { avatar: 0 });
  for (const member of [2, 3]) await Founder.send('DELETE', `/api/clubs/${club.id}/members/${member}`);
  const { invite } = (await Founder.send('POST', `/api/clubs/${club.id}/invite`)).json.club;
  for (const [member, to] of [
    [Returner, invite],
    [Founder, other.invite],
  ])
    await member.send('POST', '/api/clubs/join', { invite: to });
  await operate({ type: 'remove', date: TODAY }, 'Removed');
  await operate({ type: 'reinstate', date: TODAY }, 'Reinstated');
  await operate({ type: 'erase' }, 'Swept');
  await runOperator(['--data', dataDir, 'bar', who.Barred.id, '--yes']);
  // This one is still in its shard's outbox.
  await operate({ type: 'unbar' }, 'Pardoned');
});

async function restored(from: string, name: string, options = {}) {
  await restoreLocal(join(root, name), from, { ...neverAsked, ...options });
  const game = await startServer({ dataDir: join(root, name), now: noonOf(TODAY) });
  onTestFinished(game.close);
  const as = (player: string) => new Visitor(game, { Cookie: who[player].cookie });
  const signIn = async (body: object) => (await new Visitor(game).send('POST', '/api/session', body)).status;
  return { game, as, signIn };
}

test('whoever was shut out since the backup stays out, and whoever was let back in stays in', async () => {
  expect(await count(server, 'reports')).toBe(0);
  const { game, as, signIn } = await restored(folder, 'restored');
  const statusOf = async (visitor: Visitor, path = '/api/me') => (await visitor.get(path)).status;
  expect({
    erased: [await statusOf(as('Erased')), await signIn({ recoveryCode: who.Erased.recoveryCode })],
    swept: await statusOf(as('Swept')),
    oldCode: await signIn({ recoveryCode: who.Renewer.recoveryCode }),
    newCode: await signIn({ recoveryCode: secrets.newCode }),
    signedOut: await statusOf(new Visitor(game, { Cookie: secrets.oldCookie })),
    ended: [await statusOf(as('ByKey')), await statusOf(as('Thief')), await statusOf(as('Lost'))],
    passkeys: [
      (await keptKey.signIn(new Visitor(game))).status,
      (await removedKey.signIn(new Visitor(game))).status,
    ],
    link: await signIn({ token: secrets.link }),
    ousted: await statusOf(as('Ousted'), `/api/clubs/${secrets.clubId}`),
    replacedInvite: await statusOf(as('Ousted'), `/api/invitations/${secrets.invite}`),
    keptInvite: await statusOf(as('Ousted'), `/api/invitations/${secrets.keptInvite}`),
    reports: await count(game, 'reports'),
    avatar: (await as('Returner').get('/api/me')).json.player.avatar,
    takesPart: (await as('Returner').get('/api/me/tier')).json.takesPart,
  }).toEqual({
    erased: [401, 401],
    swept: 401,
    oldCode: 401,
    newCode: 200,
    signedOut: 401,
    ended: [401, 401, 401],
    passkeys: [200, 401],
    link: 401,
    ousted: 404,
    replacedInvite: 404,
    keptInvite: 200,
    reports: 0,
    avatar: 0,
    takesPart: false,
  });
  const { club } = (await as('Returner').get(`/api/clubs/${secrets.clubId}`)).json;
  expect((await as('Ousted').get(`/api/invitations/${club.invite}`)).json.club.members).toBe(2);

  const { top } = (await as('Founder').get(`/api/daily/${TODAY}/ranking`)).json;
  expect(top.map(({ name }) => name).sort()).toEqual(
    'Founder Leaver Ousted Pardoned Reinstated Renewer Returner'.split(' '),
  );
  const statuses = [];
  for (const name of ['Barred', 'Removed', 'Pardoned', 'Reinstated'])
    statuses.push((await as(name).submit(TODAY, solved(TODAY, 50_000))).status);
  expect(statuses).toEqual([403, 403, 200, 200]);
  for (const shard of [0, 1]) await expectCountersToEqualRecount(game.shard(shard));

  // The restored game keeps the journal going, and its changes come after the old game's.
  const { recoveryCode } = (await as('Renewer').send('POST', '/api/me/recovery-code')).json;
  const again = await restored(folder, 'again', { journal: join(root, 'restored') });
  expect([
    await again.signIn({ recoveryCode }),
    await again.signIn({ recoveryCode: secrets.newCode }),
    await again.signIn({ recoveryCode: who.Erased.recoveryCode }),
  ]).toEqual([200, 401, 401]);
});

test('the journal holds no id, name or secret', () => {
  const { place } = new FolderJournal(dataDir);
  const text = readdirSync(place)
    .map((name) => name + readFileSync(join(place, name), 'utf8'))
    .join();
  expect(text).toContain('"recovery-code"');
  const known = [
    ...NAMES,
    ...Object.values(who).map(({ id }) => id),
    ...Object.values(secrets).flatMap((secret) => secret.replaceAll('-', '').split('.')),
  ];
  expect(known.filter((each) => text.includes(each))).toEqual([]);
});

test('a journal that has moved, is damaged or has expired is asked about, and nothing is written before a yes', async () => {
  const target = join(root, 'asked');
  const { place } = new FolderJournal(dataDir);
  const copy = new FolderJournal(join(root, 'copy'));
  cpSync(place, copy.place, { recursive: true });
  renameSync(place, `${place}.away`);
  await expect(runOperator(['--data', target, 'restore', folder])).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/Not all changes since .* can be read.*may work again.*--journal/s),
    stderr: expect.stringContaining('Add --yes'),
  });
  renameSync(`${place}.away`, place);

  async function refusal(): Promise<string> {
    const lines = [];
    const options = { ...neverAsked, say: (line) => lines.push(line), journal: join(root, 'copy') };
    await expect(restoreLocal(target, folder, options)).rejects.toThrow('It asked');
    return lines[0];
  }
  const keys = await copy.keys();
  writeFileSync(join(copy.place, `${keys.find((key) => /-\d+-\d-\d\d$/.test(key))}.json`), '[{"se');
  expect(await refusal()).toContain('1 damaged page');
  rmSync(join(copy.place, `${keys.find((key) => key.includes('backup'))}.json`));
  expect(await refusal()).toContain('does not reach back so far');
  expect(readdirSync(root)).not.toContain('asked');
});

test('pages are deleted when they expire', async () => {
  const journal = new FolderJournal(join(root, 'expiring'));
  const [old, young] = [-1, 1].map((days) => journalKey(Date.now() - JOURNAL_KEPT_MS + days * DAY_MS, '0-1'));
  await journal.write([old, young].map((key) => ({ key, text: '[]' })));
  expect(await journal.keys()).toEqual([young]);
});

test('deployed, a change that KV refuses can be read from its shard, and outlives it', async () => {
  const game = await startServer({ now: noonOf(TODAY) });
  onTestFinished(game.close);
  const [player, cheat] = [await signUp(game), await signUp(game)];
  await cheat.submit(TODAY, solved(TODAY));
  await act(shardsOf(game), { type: 'remove', date: TODAY }, [cheat.id], 0);
  await game.setFaults({ BOARDS: { message: 'KV put() limit exceeded for the day.' } });
  expect((await player.send('DELETE', '/api/session')).status).toBe(204);
  await cheat.send('POST', '/api/me/recovery-code');
  const kindsIn = (text: string) => JSON.parse(text).map(({ kind }) => kind);
  const kinds = ['recovery-code', 'removed', 'signed-out'];
  const blindKv = {
    keys: async () => [],
    read: async () => [],
    askFeeders: async (_, ask) => [await ask(shardsOf(game)[0].db)],
  };
  const inShard = await readPagesAfter(blindKv, new Map([[0, 0]]));
  expect(inShard.flatMap(({ text }) => kindsIn(text)).sort()).toEqual(kinds);

  await game.setFaults({ DB: { message: 'D1_ERROR: gone' } });
  await game.runCron(noonOf(TODAY));
  const { keys } = await game.kv('list', { prefix: 'journal-' });
  expect(keys).toEqual([{ name: expect.stringMatching(/-0-3$/), expiration: expect.any(Number) }]);
  expect(kindsIn(await game.kv('get', keys[0].name)).sort()).toEqual(kinds);
  await game.setFaults();
  await game.runCron(noonOf(addDays(TODAY, 3)));
  expect([await count(game, 'journal_outbox'), await count(game, 'journal_pages')]).toEqual([0, 0]);
});
