import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { deploy } from '../../../cli/deploy/deployment.ts';
import { SetupError } from '../../../cli/errors.ts';
import { backUp } from '../../../cli/operator/backup.ts';
import { restoreRemote } from '../../../cli/operator/restore.ts';
import { findIdleAccounts } from '../../../cli/operator/sweep.ts';
import { findShards } from '../../../cli/remote/shards.ts';
import { fromEveryShard } from '../../../cli/shards/shard.ts';
import { PROGRESS_LIMITS } from '../../../engine/park/progress.ts';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { addDays, daysBetween, FIRST_PARK_DATE } from '../../../engine/site/calendar.ts';
import * as schema from '../../../worker/db/schema.ts';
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

const players: Visitor[] = [];
beforeAll(async () => {
  for (const [at, name] of ODD_NAMES.entries()) {
    const player = await signUp(server, name);
    await player.submit(TODAY, solved(TODAY, 50_000 + at));
    players.push(player);
  }
  await sendProgress(players[0], LARGEST);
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
  const exported: number[] = [];
  const shards = (failing?: number) =>
    [0, 1].map((shard) => ({
      async exportTo(file: string) {
        if (shard === failing) throw new SetupError('fetch failed');
        exported.push(shard);
        await copyFile(join(folder, `shard-${shard}.sql`), file);
      },
    }));
  await expect(backUp(shards(0), partial, 0)).rejects.toThrow('Shard 0 failed: fetch failed');
  await expect(restoreRemote((await mockCloudflare()).account, partial, undefined, () => {})).rejects.toThrow(
    /interrupted/,
  );
  await backUp(shards(), partial, 0);
  expect([exported, existsSync(join(partial, 'shard-0.sql'))]).toEqual([[1, 0], true]);
});

test('a deployment restores beside what it has, finishes after a lost answer, grows, and never shrinks', async () => {
  const { cloud, account, bindings } = await mockCloudflare();
  await account.createDatabase('bustle-park');
  const names = () => cloud.databases.map(({ name }) => name);
  const restore = () => restoreRemote(account, folder, undefined, () => {});
  cloud.losesAnswer = true;
  await expect(restore()).rejects.toThrow('The answer was lost');
  await restore();
  expect(names()).toEqual(['bustle-park', 'bustle-park-r1', 'bustle-park-1-r1']);
  expect((await findShards(account, 'in use')).map(({ listed }) => listed.name)).toEqual(['bustle-park']);

  const say = () => {};
  // The parks of the backup's ten years would take long to make.
  await deploy(account, { today: FIRST_PARK_DATE, say, shards: 3 });
  const [, first, second, third] = cloud.databases.map(({ uuid }) => uuid);
  expect(bindings('d1')).toEqual({ DB: first, DB_1: second, DB_2: third });
  const shards = await findShards(account, 'in use');
  const restoredNames = await fromEveryShard(shards, (db) => db.select().from(schema.players));
  expect(restoredNames.map(({ name }) => name).sort()).toEqual([...ODD_NAMES].sort());

  await expect(deploy(account, { today: TODAY, say, shards: 2 })).rejects.toThrow(/There are 3 shards/);
  cloud.databases = cloud.databases.filter(({ name }) => name !== 'bustle-park-1-r1');
  await expect(deploy(account, { today: TODAY, say })).rejects.toThrow(/bustle-park-1 is missing/);
}, 300_000);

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
