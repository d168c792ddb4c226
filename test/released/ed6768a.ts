// What the release at ed6768a wrote, which every later one must open. docs/testing.md says how it was recorded.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { useServerOn } from './support.ts';

const FOLDER = 'test/released/ed6768a';
const read = (name: string) => JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));

/** Every store that the release's source creates. Each draft adds `:` and a name of its own to its editor's key. */
export const STORES = `
  cat.challenges cat.draft cat.placed cat.stars chunkey.best chunkey.challenges chunkey.choices chunkey.ladder
  chunkey.match chunkey.matches chunkey.tuning clock count-one-in counting counts device dodge.best dodge.challenges
  dodge.run hinted outbox park.attractions-seen park.daily-runs park.endless park.endless-tallies park.help park.lessons
  park.milestones park.progress park.race park.racer park.runs park.tries player prism.challenges prism.stars prism.taps
  profile profile-owners settings sign-up synced told-to-keep turns vibration workshop.park workshop.recipe`
  .trim()
  .split(/\s+/);

/** Every kind of fact that the release syncs. */
export const FACT_KINDS = `
  cat.stars chunkey.best chunkey.ladder dodge.best park.cleared park.day park.ladder park.level park.spent park.tally
  park.tries prism.stars`
  .trim()
  .split(/\s+/);

/** Mina's browser, text for text. Sam has a profile in it. */
export const LOCAL_STORAGE: Record<string, string> = read('local-storage.json');
/** The time of the recording, and what the release answered then, to anyone and to each player. Mina is the first. */
export const SERVICE = read('service.json');
export const LINKS = read('links.json');
export const BACKUP = join(FOLDER, 'backup');

export const useReleasedDatabase = () => useServerOn(unpackShards, SERVICE.now);

function unpackShards(dataDir: string): void {
  const folder = join(dataDir, 'd1', 'miniflare-D1DatabaseObject');
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(join(FOLDER, 'database')))
    writeFileSync(
      join(folder, basename(name, '.gz')),
      gunzipSync(readFileSync(join(FOLDER, 'database', name))),
    );
}
