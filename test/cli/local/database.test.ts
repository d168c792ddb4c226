import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openDatabases } from '../../../cli/local/database.ts';
import { shardFileOf } from '../../../cli/local/shard-files.ts';
import { backUp, folderSource } from '../../../cli/operator/backup/backup.ts';
import { restoreLocal } from '../../../cli/operator/backup/restore-local.ts';
import { fromEveryShard } from '../../../cli/shards/shard.ts';
import { settings } from '../../../worker/db/schema.ts';

const root = mkdtempSync(join(tmpdir(), 'bustle-database-'));
afterAll(() => rmSync(root, { recursive: true }));

/** As bytes, since the driver ends a text at a NUL. */
const marksIn = (db) =>
  db
    .select({ value: sql`hex(${settings.value})`.mapWith((hex) => String(Buffer.from(hex, 'hex'))) })
    .from(settings)
    .where(eq(settings.name, 'mark'));

async function open(dataDir: string, count?: number) {
  const databases = await openDatabases(dataDir, count);
  onTestFinished(databases.close);
  return databases;
}

test('databases are migrated, queried, backed up and restored', async () => {
  const { shards } = await open(join(root, 'data'), 2);
  for (const [at, { db }] of shards.entries())
    await db
      .insert(settings)
      .values({ name: 'mark', value: sql`${`민아\r\nCREATE ${at};\\n`} || char(0) || '.'` });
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
  (await openDatabases(dataDir, 2)).close();
  for (const shard of [1, 0]) {
    rmSync(shardFileOf(dataDir, shard));
    await expect(open(dataDir)).rejects.toThrow(`shard ${shard} is missing`);
    await expect(folderSource(dataDir)).rejects.toThrow(`shard ${shard} is missing`);
    expect(existsSync(shardFileOf(dataDir, shard))).toBe(false);
  }
  rmSync(join(dataDir, 'd1'), { recursive: true });
  await expect(open(dataDir)).rejects.toThrow('shard 0 is missing');
});
