import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabases } from '../../../cli/local/database.ts';
import { shardFileOf } from '../../../cli/local/shard-files.ts';
import { backUp, folderSource } from '../../../cli/operator/backup/backup.ts';
import { restoreLocal } from '../../../cli/operator/backup/restore-local.ts';
import { fromEveryShard } from '../../../cli/shards/shard.ts';
import { settings } from '../../../worker/db/schema.ts';

const root = mkdtempSync(join(tmpdir(), 'bustle-database-'));
afterAll(() => rmSync(root, { recursive: true }));

const marksIn = (db) => db.select({ value: settings.value }).from(settings).where(eq(settings.name, 'mark'));

async function open(dataDir?: string, count?: number) {
  const { shards, miniflare } = await openDatabases(dataDir, root, count);
  onTestFinished(() => miniflare.dispose());
  return { shards, url: await miniflare.ready };
}

test('databases are migrated, queried, backed up and restored though blocking waits end early, as on a busy machine', async () => {
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('ok');
  onTestFinished(() => wait.mockRestore());

  const { shards } = await open(join(root, 'data'), 2);
  for (const [at, { db }] of shards.entries())
    await db.insert(settings).values({ name: 'mark', value: `민아\r\nCREATE ${at};\\n\0.` });
  await backUp(await folderSource(join(root, 'data')), join(root, 'backup'), Date.now());
  await restoreLocal(join(root, 'restored'), join(root, 'backup'), { say() {} });

  const restored = await open(join(root, 'restored'));
  expect(await fromEveryShard(restored.shards, marksIn)).toEqual([
    { value: '민아\r\nCREATE 0;\\n\0.' },
    { value: '민아\r\nCREATE 1;\\n\0.' },
  ]);
});

test('a folder that has lost a shard, or all of them, is refused and gains no empty one', async () => {
  const dataDir = join(root, 'lost');
  await (await openDatabases(dataDir, root, 2)).miniflare.dispose();
  for (const shard of [1, 0]) {
    rmSync(shardFileOf(dataDir, shard));
    await expect(open(dataDir)).rejects.toThrow(`shard ${shard} is missing`);
    await expect(folderSource(dataDir)).rejects.toThrow(`shard ${shard} is missing`);
    expect(existsSync(shardFileOf(dataDir, shard))).toBe(false);
  }
  rmSync(join(dataDir, 'd1'), { recursive: true });
  await expect(open(dataDir)).rejects.toThrow('shard 0 is missing');
});

test("SQL that another program sends to the databases' port is refused", async () => {
  const { shards, url } = await open();
  const body = JSON.stringify({ binding: 'DB', queries: ["insert into settings values ('mark', 'a')"] });
  expect((await fetch(url, { method: 'POST', body })).status).toBe(403);
  expect(await marksIn(shards[0].db)).toEqual([]);
});
