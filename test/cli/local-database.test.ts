import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabases } from '../../cli/local/database.ts';
import { backUp } from '../../cli/operator/backup.ts';
import { restoreLocal } from '../../cli/operator/restore.ts';
import { fromEveryShard, localShard } from '../../cli/operator/shards.ts';

const root = mkdtempSync(join(tmpdir(), 'bustle-database-'));
afterAll(() => rmSync(root, { recursive: true }));

async function open(dataDir?: string, count?: number) {
  const { shards, miniflare } = await openDatabases(dataDir, root, count);
  onTestFinished(() => miniflare.dispose());
  return { shards: shards.map(localShard), url: await miniflare.ready };
}

test('databases are migrated, queried, backed up and restored though blocking waits end early, as on a busy machine', async () => {
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('ok');
  onTestFinished(() => wait.mockRestore());

  const { shards } = await open(undefined, 2);
  for (const [at, { sql }] of shards.entries())
    await sql(`insert into settings values ('mark', '민아 ${at}')`);
  await backUp(shards, join(root, 'backup'), 0);
  await restoreLocal(join(root, 'restored'), join(root, 'backup'), () => {});

  const restored = await open(join(root, 'restored'));
  expect(await fromEveryShard(restored.shards, "select value from settings where name = 'mark'")).toEqual([
    { value: '민아 0' },
    { value: '민아 1' },
  ]);
});

test("a query that fails changes nothing and gives SQLite's reason", async () => {
  const [{ sql }] = (await open()).shards;
  await expect(sql("insert into settings values ('mark', 'a'); select * from nowhere")).rejects.toThrow(
    /no such table: nowhere/,
  );
  expect(await sql("select * from settings where name = 'mark'")).toEqual([]);
});

test("SQL that another program sends to the databases' port is refused", async () => {
  const { shards, url } = await open();
  const body = JSON.stringify({ binding: 'DB', queries: ["insert into settings values ('mark', 'a')"] });
  expect((await fetch(url, { method: 'POST', body })).status).toBe(403);
  expect(await shards[0].sql("select * from settings where name = 'mark'")).toEqual([]);
});
