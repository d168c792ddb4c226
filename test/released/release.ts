// What the release at aff633b wrote, which every later one must open. docs/testing.md says how it was recorded.
import { mkdirSync, readFileSync } from 'node:fs';
import { shardFileOf, shardFolderOf } from '../../cli/local/shard-files.ts';
import { withSqlite } from '../../cli/local/sqlite-file.ts';
import { useServerOn } from './support.ts';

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

export const useReleasedDatabase = () => useServerOn(restore, SERVICE.now);

/** Opens the file directly, because the project's own way of opening it would migrate it first. */
async function restore(dataDir: string): Promise<void> {
  mkdirSync(shardFolderOf(dataDir), { recursive: true });
  const statements = read('database.sql').split('--> statement-breakpoint');
  await withSqlite(shardFileOf(dataDir, 0), (shard) =>
    shard.load(statements.map((each) => each.trim().replace(/;?$/, ';'))),
  );
}
