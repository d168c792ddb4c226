/** The migrations as statements, for a local database and a deployed one alike. Their record is the table wrangler uses. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_ROOT, readWorkerConfig } from '../package/config.ts';

export const CREATE_MIGRATIONS_TABLE = `create table if not exists d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

export const APPLIED_MIGRATIONS = 'select name from d1_migrations';

const FIRST_MIGRATION = '0000_init.sql';

export interface Migration {
  readonly name: string;
  /** To be run whole or not at all. The last one records the migration. */
  readonly statements: readonly string[];
}

export async function pendingMigrations(
  applied: readonly { readonly name: string }[],
  directory = join(PACKAGE_ROOT, readWorkerConfig().d1_databases[0].migrations_dir),
): Promise<Migration[]> {
  const done = new Set(applied.map(({ name }) => name));
  const names = (await readdir(directory)).filter((name) => name.endsWith('.sql') && !done.has(name)).sort();
  return Promise.all(
    names.map(async (name) => ({
      name,
      statements: statementsOf(name, await readFile(join(directory, name), 'utf8')),
    })),
  );
}

function statementsOf(name: string, text: string): string[] {
  const statements = text
    // D1 misreads a trigger with CRLF, and a checkout older than .gitattributes may still have it.
    .replaceAll('\r\n', '\n')
    .split('--> statement-breakpoint')
    .map((statement) => statement.trim())
    .filter((statement) => statement !== '');
  return [
    ...(name === FIRST_MIGRATION ? statements.map(unlessItExists) : statements),
    `insert into d1_migrations (name) values ('${name.replaceAll("'", "''")}');`,
  ];
}

/** wrangler's own attempt at the first migration can stop at its triggers, and leave any part of it unrecorded. */
function unlessItExists(statement: string): string {
  return statement.replace(/^CREATE (TABLE|INDEX|UNIQUE INDEX|TRIGGER) /, '$&IF NOT EXISTS ');
}
