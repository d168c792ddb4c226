// What the first release wrote, which every later one must open. docs/saves.md says how it was recorded.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { afterAll, beforeAll } from 'vitest';
import { databaseOptions } from '../../cli/local/options.ts';
import { localShard } from '../../cli/local/shard.ts';
import { readWorkerConfig } from '../../cli/package/config.ts';
import { startServer, type TestServer } from '../support/server.ts';

const read = (name: string) => readFileSync(new URL(`aff633b/${name}`, import.meta.url), 'utf8');

/** Every store that the release's source creates. */
export const RELEASED_STORES = [
  'cat.draft',
  'cat.placed',
  'cat.stars',
  'chunkey.best',
  'chunkey.match',
  'chunkey.tuning',
  'device',
  'dodge.best',
  'dodge.run',
  'outbox',
  'park.daily-runs',
  'park.lessons',
  'park.progress',
  'park.runs',
  'player',
  'prism.stars',
  'prism.taps',
  'settings',
  'workshop.park',
  'workshop.recipe',
];

/** Mina's browser, text for text. */
export const LOCAL_STORAGE: Record<string, string> = JSON.parse(read('local-storage.json'));
/** The time of the recording, and what the release answered then, to anyone and to each player. Mina is the first. */
export const SERVICE = JSON.parse(read('service.json'));
export const LINKS = JSON.parse(read('links.json'));

/** Today's server for a test file, started on the release's database. The object is filled before the first test. */
export function useReleasedDatabase() {
  const server = {} as TestServer;
  let dataDir: string;
  beforeAll(async () => {
    dataDir = mkdtempSync(join(tmpdir(), 'released-'));
    await restore(dataDir);
    Object.assign(server, await startServer({ dataDir, now: SERVICE.now }));
  });
  afterAll(async () => {
    await server.close?.();
    rmSync(dataDir, { recursive: true });
  });
  return server;
}

/** Opens D1 directly, because the project's own way of opening it would migrate it first. */
async function restore(dataDir: string): Promise<void> {
  const miniflare = new Miniflare(databaseOptions(readWorkerConfig(), dataDir));
  try {
    await localShard(miniflare, 0).load(
      read('database.sql')
        .split('--> statement-breakpoint')
        .map((each) => each.trim().replace(/;?$/, ';')),
    );
  } finally {
    await miniflare.dispose();
  }
}
