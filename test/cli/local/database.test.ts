import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabases } from '../../../cli/local/database.ts';
import { backUp } from '../../../cli/operator/backup.ts';
import { restoreLocal } from '../../../cli/operator/restore.ts';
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

  const { shards } = await open(undefined, 2);
  for (const [at, { db }] of shards.entries())
    await db.insert(settings).values({ name: 'mark', value: `민아\nCREATE ${at};` });
  await backUp(shards, join(root, 'backup'), 0);
  await restoreLocal(join(root, 'restored'), join(root, 'backup'), () => {});

  const restored = await open(join(root, 'restored'));
  expect(await fromEveryShard(restored.shards, marksIn)).toEqual([
    { value: '민아\nCREATE 0;' },
    { value: '민아\nCREATE 1;' },
  ]);
});

test("SQL that another program sends to the databases' port is refused", async () => {
  const { shards, url } = await open();
  const body = JSON.stringify({ binding: 'DB', queries: ["insert into settings values ('mark', 'a')"] });
  expect((await fetch(url, { method: 'POST', body })).status).toBe(403);
  expect(await marksIn(shards[0].db)).toEqual([]);
});
