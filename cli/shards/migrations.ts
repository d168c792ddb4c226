// Migrates a local shard and a deployed one alike. The record is the table that wrangler uses.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { PACKAGE_ROOT, readWorkerConfig } from '../package/config.ts';
import { statementOf } from './orm.ts';
import { dropMark } from './restore-mark.ts';
import type { Shard } from './shard.ts';

const record = sqliteTable('d1_migrations', { name: text('name').notNull() });

export const CREATE_RECORD = sql`create table if not exists ${record} (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

const FIRST_MIGRATION = '0000_init.sql';

export interface Migration {
  readonly name: string;
  /** To be run whole or not at all. The last one records the migration. */
  readonly statements: readonly string[];
}

/**
 * `wrangler d1 migrations apply` has the server split a file into statements, which can cut a trigger short. A load
 * is read properly, and carries each migration's own record, so a migration is never applied without being recorded.
 * A restored database counts as in use from here on.
 */
export async function migrate(shard: Pick<Shard, 'db' | 'load'>): Promise<void> {
  const { db } = shard;
  const [, , applied] = await db.batch([dropMark(db), db.run(CREATE_RECORD), db.select().from(record)]);
  const statements = (await pendingMigrations(applied)).flatMap((migration) => migration.statements);
  if (statements.length > 0) await shard.load(statements);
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

function statementsOf(name: string, file: string): string[] {
  const statements = file
    // D1 misreads a trigger with CRLF, and a checkout older than .gitattributes may still have it.
    .replaceAll('\r\n', '\n')
    .split('--> statement-breakpoint')
    .map((statement) => statement.trim())
    .filter((statement) => statement !== '');
  return [
    ...(name === FIRST_MIGRATION ? statements.map(unlessItExists) : statements),
    statementOf(sql`insert into ${record} (name) values (${name})`),
  ];
}

/** wrangler's own attempt at the first migration can stop at its triggers, and leave any part of it unrecorded. */
function unlessItExists(statement: string): string {
  return statement.replace(/^CREATE (TABLE|INDEX|UNIQUE INDEX|TRIGGER) /, '$&IF NOT EXISTS ');
}
