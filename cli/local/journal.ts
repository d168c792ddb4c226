import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type JournalPage, readJournalKey } from '../../worker/players/journal-pages.ts';
import { readText } from '../read-text.ts';
import type { Journal } from '../shards/journal.ts';
import type { Orm } from '../shards/orm.ts';
import { foldersOf } from './data-folder.ts';
import { shardFileOf } from './shard-files.ts';

const PAGE_FILE = /^(journal-[\w-]+)\.json$/;

/** A data folder's journal: a file for each page. */
export class FolderJournal implements Journal {
  readonly place: string;

  constructor(private readonly dataDir: string) {
    this.place = foldersOf(dataDir).journal;
  }

  async keys(): Promise<string[]> {
    return (await readdir(this.place)).flatMap((name) => PAGE_FILE.exec(name)?.[1] ?? []);
  }

  async read(keys: readonly string[]): Promise<JournalPage[]> {
    return keys.map((key) => ({ key, text: readText(this.#fileOf(key)) }));
  }

  /** It also makes the folder, and deletes the pages that have expired. */
  async write(pages: readonly JournalPage[]): Promise<void> {
    await mkdir(this.place, { recursive: true });
    for (const { key, text } of pages) {
      const part = `${this.#fileOf(key)}.${crypto.randomUUID()}`;
      await writeFile(part, text, { flush: true });
      await rename(part, this.#fileOf(key));
    }
    for (const key of await this.keys()) {
      if (readJournalKey(key).expiresAtMs < Date.now()) await rm(this.#fileOf(key), { force: true });
    }
  }

  async askFeeders<Value>(shard: number, ask: (db: Orm) => Promise<Value>): Promise<Value[]> {
    const file = shardFileOf(this.dataDir, shard);
    if (!existsSync(file)) return [];
    // A native addon, which a server should not have to load.
    const { withSqlite } = await import('./sqlite-file.ts');
    return withSqlite(file, async ({ db }) => [await ask(db)]).catch(() => []);
  }

  #fileOf(key: string): string {
    return join(this.place, `${key}.json`);
  }
}
