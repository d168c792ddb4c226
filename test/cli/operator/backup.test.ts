import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { deploy } from '../../../cli/deploy/deployment.ts';
import { restoringFlagOf } from '../../../cli/local/data-folder.ts';
import { backUp, deployedSource, folderSource } from '../../../cli/operator/backup/backup.ts';
import { checkBackup } from '../../../cli/operator/backup/restore.ts';
import { restoreLocal } from '../../../cli/operator/backup/restore-local.ts';
import { restoreRemote } from '../../../cli/operator/backup/restore-remote.ts';
import { requireLoaded } from '../../../cli/operator/backup/survey.ts';
import { findIdleAccounts } from '../../../cli/operator/sweep.ts';
import { findShards } from '../../../cli/remote/shards.ts';
import { fromEveryShard } from '../../../cli/shards/shard.ts';
import { PROGRESS_LIMITS } from '../../../engine/park/progress.ts';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { addDays, daysBetween, FIRST_PARK_DATE } from '../../../engine/site/calendar.ts';
import * as schema from '../../../worker/db/schema.ts';
import { BACKUP as RELEASED } from '../../released/ed6768a.ts';
import { progressOf, sendProgress } from '../../support/progress.ts';
import { startServer } from '../../support/server.ts';
import {
  DAY_MS,
  expectCountersToEqualRecount,
  noonOf,
  signUp,
  solved,
  useServer,
  Visitor,
} from '../../worker/support.ts';
import { mockCloudflare } from '../cloudflare/mock.ts';
import { runOperator, shardsOf } from '../support.ts';

const TODAY = addDays(FIRST_PARK_DATE, PROGRESS_LIMITS.days - 1);
const root = mkdtempSync(join(tmpdir(), 'bustle-backup-'));
const [dataDir, folder] = [join(root, 'data'), join(root, 'backup')];
afterAll(() => rmSync(root, { recursive: true }));
const server = useServer({ dataDir, shards: 2, now: noonOf(TODAY) });
const operator = (...args: string[]) => runOperator(args);

const ODD_NAMES = ['BEGIN TRANSACTION', "O'Neil; -- $a$", 'CASE /* END; \\n "`', '민아 🎡'];
const slowest = { stars: 3, peak: 6, ms: PROGRESS_LIMITS.ms };
const dates = Array.from({ length: daysBetween(FIRST_PARK_DATE, TODAY) + 1 }, (_, day) =>
  addDays(FIRST_PARK_DATE, day),
);
const LARGEST = {
  levels: Object.fromEntries(Array.from({ length: LEVEL_COUNT }, (_, at) => [at + 1, slowest])),
  cleared: LEVEL_COUNT,
  dailies: Object.fromEntries(dates.map((date) => [date, slowest])),
  streakDates: dates,
  spent: Object.fromEntries(
    Array.from({ length: PROGRESS_LIMITS.devices }, (_, at) => [
      String(at).padStart(32, 'z'),
      { crane: 9999, bay: 9999, paint: 9999 },
    ]),
  ),
};

const FILLER_ROWS = 1500;
const quiet = { say() {}, ask: () => Promise.reject(new Error('It asked')) };
const players: Visitor[] = [];
beforeAll(async () => {
  for (const [at, name] of ODD_NAMES.entries()) {
    const player = await signUp(server, name);
    await player.submit(TODAY, solved(TODAY, 50_000 + at));
    players.push(player);
  }
  await sendProgress(players[0], LARGEST);
  await server.shard(1).sql(`
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${FILLER_ROWS})
    insert into sessions (token_hash, player_id, expires_at_ms) select printf('%0300d', i), 'nobody', 1 from n`);
  await operator('--data', dataDir, 'backup', folder);
});

test('the largest and oddest data comes back whole in a new folder, which remembers its shards', async () => {
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'));
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThan(20_000);
  await expect(operator('--data', dataDir, 'backup', folder)).rejects.toThrow(/already holds a backup/);

  const restoredDir = join(root, 'restored');
  await operator('--data', restoredDir, 'restore', folder);
  await expect(operator('--data', restoredDir, 'restore', folder)).rejects.toThrow(/already has a database/);
  await expect(startServer({ dataDir: restoredDir, shards: 1 })).rejects.toThrow(
    /There are 2 shards, and 1 would lose/,
  );
  const restored = await startServer({ dataDir: restoredDir, now: noonOf(TODAY) });
  try {
    const visitor = Object.assign(new Visitor(restored), { cookie: players[0].cookie });
    expect(await progressOf(visitor)).toEqual(LARGEST);
    expect((await visitor.get(`/api/daily/${TODAY}/ranking`)).json.top.map(({ name }) => name)).toEqual(
      ODD_NAMES,
    );
    await visitor.submit(TODAY, solved(TODAY, 40_000));
    for (const shard of [0, 1]) await expectCountersToEqualRecount(restored.shard(shard));
  } finally {
    await restored.close();
  }
});

test('a path that cannot take a backup, or holds none, gets one line and loses nothing', async () => {
  const [file, taken] = [join(root, 'notes.txt'), join(root, 'taken')];
  mkdirSync(taken);
  for (const path of [file, join(taken, 'shard-0.sql')]) writeFileSync(path, 'mine');
  for (const [args, says] of [
    [[dataDir, 'backup', file], 'notes.txt is a file'],
    [[dataDir, 'backup', join(file, 'below')], 'not a directory'],
    [[dataDir, 'backup', taken], 'already holds shard-0.sql'],
    [[join(root, 'new'), 'restore', file], 'is not a backup'],
    [[file, 'restore', folder], 'notes.txt'],
  ]) {
    const stderr = expect.stringMatching(`^error: .*${says}.*\n$`);
    await expect(operator('--data', ...args)).rejects.toMatchObject({ code: 1, stderr });
  }
  expect([file, join(taken, 'shard-0.sql')].map((path) => readFileSync(path, 'utf8'))).toEqual([
    'mine',
    'mine',
  ]);
});

test('an interrupted backup cannot be restored, and a second run exports only what is missing', async () => {
  const partial = join(root, 'partial');
  const source = await folderSource(dataDir);
  const exported: number[] = [];
  const failingAt = (failing?: number) => ({
    ...source,
    shards: source.shards.map(({ bytes, dump }, shard) => ({
      bytes,
      dump(write, scratch) {
        if (shard === failing) return write(['CREATE TABLE `d1_migrations` (\n']);
        exported.push(shard);
        return dump(write, scratch);
      },
    })),
  });
  await expect(backUp(failingAt(0), partial, Date.now())).rejects.toThrow(/Shard 0 failed: .* is cut short/);
  await expect(checkBackup(partial)).rejects.toThrow(/interrupted/);
  await backUp(failingAt(), partial, Date.now());
  expect([exported, (await checkBackup(partial)).surveys.size]).toEqual([[1, 0], 2]);
});

const cutAtLine = (text: string, at: number) => text.slice(0, text.lastIndexOf(';\n', at) + 2);

test.each([
  ['cut to a third', folder, (text) => cutAtLine(text, text.length / 3), /has \d+ bytes, and was written/],
  ['with one letter changed', folder, (text) => text.replace('nobody', 'nobodi'), /checksum/],
  ['of a release, cut to a third', RELEASED, (text) => cutAtLine(text, text.length / 3), /cut short/],
  ['of a release, cut in its last trigger', RELEASED, (text) => text.slice(0, -5), /cut short/],
  [
    'of a release, less its last trigger',
    RELEASED,
    (text) => text.slice(0, text.lastIndexOf('CREATE')),
    /lacks count_deleted_entry/,
  ],
  ['of a release, emptied', RELEASED, () => '', /cut short/],
])('a file %s is refused before anything is written', async (name, original, damage, says) => {
  const copy = join(root, name);
  cpSync(original, copy, { recursive: true });
  writeFileSync(join(copy, 'shard-1.sql'), damage(readFileSync(join(copy, 'shard-1.sql'), 'utf8')));
  await expect(restoreLocal(join(copy, 'data'), copy, quiet)).rejects.toThrow(says);
  expect(existsSync(join(copy, 'data'))).toBe(false);
});

test('a database that has not all the rows of its file is found out', async () => {
  const { surveys } = await checkBackup(folder);
  await expect(requireLoaded(shardsOf(server)[0].db, surveys.get(1))).rejects.toThrow(/but \d+ were loaded/);
});

test("a release's backup is asked about, and a restore that failed half way is not served but can be run again", async () => {
  const [copy, target] = [join(root, 'resaved'), join(root, 'half')];
  await expect(restoreLocal(target, RELEASED, quiet)).rejects.toThrow('It asked');
  cpSync(RELEASED, copy, { recursive: true });
  const text = readFileSync(join(copy, 'shard-1.sql'), 'utf8');
  const restore = () => restoreLocal(target, copy, { ...quiet, async ask() {} });
  writeFileSync(join(copy, 'shard-1.sql'), text.replace("'Speedy',", ''));
  await expect(operator('--data', target, 'restore', copy, '--yes')).rejects.toThrow(/could not be loaded/);
  await expect(startServer({ dataDir: target })).rejects.toThrow(/has not finished/);
  writeFileSync(join(copy, 'shard-1.sql'), `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  await restore();
  expect(existsSync(restoringFlagOf(target))).toBe(false);
});

test('a deployment restores in parts beside what it has, within a quota, and deploying applies the journal', async () => {
  const { cloud, account, bindings, sql } = await mockCloudflare();
  await account.createDatabase('bustle-park');
  const names = () => cloud.databases.map(({ name }) => name);
  const said: string[] = [];
  const restore = (options = {}) =>
    restoreRemote(account, folder, { ...quiet, say: (line) => said.push(line), ...options });
  await players[3].send('DELETE', '/api/me');

  cloud.worker = { bindings: [] };
  cloud.databases[0].rowsWritten = 98_000;
  await expect(restore()).rejects.toThrow('It asked');
  expect(said.join('\n')).toMatch(/up to 3,\d{3} rows, and the game wrote 98,000.*would stop the live game/s);
  expect(names()).toEqual(['bustle-park']);
  cloud.worker = undefined;
  cloud.databases[0].rowsWritten = 0;

  cloud.losesAnswer = true;
  await expect(restore({ shard: 1, mostRows: 1000 })).rejects.toThrow('The answer was lost');
  expect(await restore({ shard: 1, mostRows: 1000 })).toBe(false);
  expect(cloud.databases[1].rowsWritten).toBeLessThan(2200);
  expect(await findShards(account, 'to deploy')).toHaveLength(1);
  // What is left of the file takes two parts.
  cloud.largestImportBytes = 130_000;
  expect(statSync(join(folder, 'shard-1.sql')).size).toBeGreaterThan(3 * cloud.largestImportBytes);
  expect(await restore({ shard: 1, charactersAPart: 110_000 })).toBe(true);
  cloud.largestImportBytes = 5e9;
  expect(await restore()).toBe(true);
  expect(names()).toEqual(['bustle-park', 'bustle-park-1-r1', 'bustle-park-r1']);
  expect((await findShards(account, 'in use')).map(({ listed }) => listed.name)).toEqual(['bustle-park']);

  // The old database is in use until the deploy, and this change has not left its outbox.
  const barred = players.slice(0, 3).find(({ id }) => id.length === 12);
  await sql(
    'bustle-park',
    `create table journal_outbox as select 99 as seq, 'barred' as kind, '["${barred.id}"]' as about, null as value`,
  );
  const say = () => {};
  // The parks of the backup's ten years would take long to make.
  await deploy(account, { today: FIRST_PARK_DATE, say, shards: 3 });
  const [, second, first, third] = cloud.databases.map(({ uuid }) => uuid);
  expect(bindings('d1')).toEqual({ DB: first, DB_1: second, DB_2: third });
  const shards = await findShards(account, 'in use');
  const rows = await fromEveryShard(shards, (db) => db.select().from(schema.players));
  expect(rows.map(({ name }) => name).sort()).toEqual(ODD_NAMES.slice(0, 3).sort());
  expect(rows.filter((row) => row.barred).map(({ id }) => id)).toEqual([barred.id]);

  const source = await deployedSource(account);
  await backUp({ ...source, shards: source.shards.slice(0, 1) }, join(root, 'deployed'), Date.now());
  const { manifest } = await checkBackup(join(root, 'deployed'));
  expect(manifest.files[0].rows.players).toBe(rows.filter(({ id }) => id.length === 12).length);
  expect(await source.journal.keys()).toContain(manifest.journal.mark);

  await expect(deploy(account, { today: TODAY, say, shards: 2 })).rejects.toThrow(/There are 3 shards/);
  cloud.databases = cloud.databases.filter(({ name }) => name !== 'bustle-park-1-r1');
  await expect(deploy(account, { today: TODAY, say })).rejects.toThrow(/bustle-park-1 is missing/);
}, 300_000);

test('a restore into an empty account goes to the region that the owner names', async () => {
  const { cloud, account } = await mockCloudflare();
  await restoreRemote(account, folder, { ...quiet, shard: 0, region: 'weur' });
  expect(cloud.databases.map(({ running_in_region }) => running_in_region)).toEqual(['WEUR']);
});

test('sweeping frees throwaway accounts in every shard, and leaves ranked, small and recent ones', async () => {
  const throwaways = [await signUp(server), await signUp(server), await signUp(server)];
  for (const player of throwaways) await sendProgress(player, LARGEST);
  const small = await signUp(server);
  await sendProgress(small, { cleared: 3 });
  const idle = async (afterDays: number) =>
    (
      await findIdleAccounts(
        shardsOf(server, 2),
        { idleDays: 30, minKb: 0 },
        noonOf(TODAY) + afterDays * DAY_MS,
      )
    ).length;
  expect([await idle(29), await idle(38)]).toEqual([0, 4]);

  const said = await operator('--data', dataDir, 'sweep', '--idle-days', '0', '--min-kb', '100', '--yes');
  expect(said).toMatch(/^This erases, for good, 3 accounts with [\d,]+ KB.*Accounts erased: 3\.\n$/s);
  const statuses = await Promise.all(
    [...throwaways, small, players[0]].map(async (player) => (await player.get('/api/me')).status),
  );
  expect(statuses).toEqual([401, 401, 401, 200, 200]);
  const owners = await fromEveryShard(shardsOf(server, 2), (db) =>
    db.selectDistinct({ id: schema.factPages.playerId }).from(schema.factPages),
  );
  expect(owners).toHaveLength(2);
});
