// A restored database names its backup in a table of its own until it goes into use, so that a second run can skip it.
import { getTableName, inArray, sql } from 'drizzle-orm';
import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { players } from '../../worker/db/schema.ts';
import { type Orm, statementOf } from './orm.ts';

const mark = sqliteTable('restore_under_way', { backup: text('backup').notNull() });
const catalogue = sqliteTable('sqlite_master', { name: text('name').notNull() });

/** The statement that ends a restore's file. */
export const markStatement = (backup: string): string =>
  statementOf(sql`create table ${mark} as select ${backup} as backup`);

export const dropMark = (db: Orm) => db.run(sql`drop table if exists ${mark}`);

/** A load is whole or leaves nothing, so a database that has tables has all of them. */
export async function stateOf(db: Orm): Promise<'empty' | 'restored' | 'in use'> {
  const [marked, filled] = [getTableName(mark), getTableName(players)];
  const tables = await db
    .select()
    .from(catalogue)
    .where(inArray(catalogue.name, [marked, filled]));
  if (tables.some(({ name }) => name === marked)) return 'restored';
  return tables.length > 0 ? 'in use' : 'empty';
}

/** Only a `restored` database can say. */
export async function restoredBackup(db: Orm): Promise<string | undefined> {
  return (await db.select().from(mark).get())?.backup;
}
