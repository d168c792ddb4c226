import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Miniflare } from 'miniflare';

export type LocalDatabase = Awaited<ReturnType<Miniflare['getD1Database']>>;

/** Applies each migration that has not been, whole or not at all, and records it in the table that wrangler uses. */
export async function migrate(db: LocalDatabase, directory: string): Promise<void> {
  const [, applied] = await db.batch<{ name: string }>([
    db.prepare(`create table if not exists d1_migrations (
      id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`),
    db.prepare('select name from d1_migrations'),
  ]);
  const done = new Set(applied?.results.map(({ name }) => name));
  const pending = (await readdir(directory))
    .filter((name) => name.endsWith('.sql') && !done.has(name))
    .sort();

  for (const name of pending) {
    const statements = (await readFile(join(directory, name), 'utf8')).split('--> statement-breakpoint');
    await db.batch([
      ...statements.filter((statement) => statement.trim() !== '').map((statement) => db.prepare(statement)),
      db.prepare('insert into d1_migrations (name) values (?)').bind(name),
    ]);
  }
}
