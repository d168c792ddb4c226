// A database that is being restored names its backup in a table of its own until it goes into use, so that a second run
// can take up where the first one stopped.
import { getTableName, inArray, sql } from 'drizzle-orm';
import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { players } from '../../worker/db/schema.ts';
import { catalogue, type Orm, statementOf } from './orm.ts';

const mark = sqliteTable('restore_under_way', { backup: text('backup').notNull() });
const parts = sqliteTable('restore_parts', {
  backup: text('backup').notNull(),
  statements: integer('statements').notNull(),
  rowsWritten: integer('rows_written').notNull(),
});

/** How much of a backup's file is loaded. */
export type Loaded = typeof parts.$inferSelect;

/** The statements that end each part of an import. A part is loaded whole or not at all, so they are always true. */
export const partStatements = ({ backup, statements, rowsWritten }: Loaded): string[] =>
  [
    sql`drop table if exists ${parts}`,
    sql`create table ${parts} as select ${backup} as backup, ${statements} as statements, ${rowsWritten} as rows_written`,
  ].map(statementOf);

/** Only a `loading` database can say. */
export const loadedPart = (db: Orm): Promise<Loaded | undefined> => db.select().from(parts).get();

export const dropMark = (db: Orm) => db.run(sql`drop table if exists ${mark}`);

export const markRestored = (db: Orm, backup: string) =>
  [
    db.run(sql`create table ${mark} as select ${backup} as backup`),
    db.run(sql`drop table ${parts}`),
  ] as const;

export async function stateOf(db: Orm): Promise<'empty' | 'loading' | 'restored' | 'in use'> {
  const tables = await db
    .select()
    .from(catalogue)
    .where(inArray(catalogue.name, [parts, mark, players].map(getTableName)));
  if (tables.some(({ name }) => name === getTableName(parts))) return 'loading';
  if (tables.some(({ name }) => name === getTableName(mark))) return 'restored';
  return tables.length > 0 ? 'in use' : 'empty';
}

/** Only a `restored` database can say. */
export async function restoredBackup(db: Orm): Promise<string | undefined> {
  return (await db.select().from(mark).get())?.backup;
}
