// drizzle over anything that runs SQL text. A batch of D1's HTTP API, like a file to load, binds no parameters, so values are written into the text.
import { eq, getTableName, type SQL, type Table } from 'drizzle-orm';
import { SQLiteAsyncDialect, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { SQLiteRemoteSession, SqliteRemoteDatabase } from 'drizzle-orm/sqlite-proxy';
import type { Run } from '../../worker/db/run.ts';
import { SetupError } from '../errors.ts';

/**
 * D1 answers with objects, and drizzle reads their values in order. So no two columns of one query may share a name,
 * and none may be a bare number.
 */
export type Orm = SqliteRemoteDatabase<Record<string, unknown>>;

/** Runs statements whole or not at all, and answers with the rows of each. */
export type RunQuery = (statements: readonly string[]) => Promise<object[][]>;

/** D1 takes 100 KB of SQL at a time, and a character may take three bytes. */
export const LONGEST_QUERY = 24_000;

/** wrangler refuses SQL that holds these words anywhere, even in a player's name. */
export function hideTransactionWords(quotedText: string): string {
  return quotedText.replaceAll('BEGIN TRANSACTION', "BEGIN '||'TRANSACTION");
}

class InliningDialect extends SQLiteAsyncDialect {
  override sqlToQuery(query: SQL) {
    return super.sqlToQuery(query.inlineParams());
  }

  /** A NUL would end the statement, and SQLite's driver reads no further. The service never stores one. */
  override escapeString(text: string): string {
    if (text.includes('\0')) throw new SetupError('A text cannot hold the character NUL (U+0000).');
    const quoted = super.escapeString(text);
    const pieces = hideTransactionWords(quoted);
    return pieces === quoted ? quoted : `(${pieces})`;
  }
}

const dialect = new InliningDialect();

/** A query as a statement of a file to load. */
export function statementOf(query: { getSQL(): SQL }): string {
  return `${dialect.sqlToQuery(query.getSQL()).sql};`;
}

/** For the work that the command line shares with the Worker. */
export function runOn(db: Orm): Run {
  return async <Row>(...statements: SQL[]) => {
    const [first, ...rest] = statements.map((statement) => db.values(statement));
    return (first ? (await db.batch([first, ...rest])).at(-1) : []) as Row[];
  };
}

export const catalogue = sqliteTable('sqlite_master', { name: text('name').notNull() });

export async function hasTable(db: Orm, table: Table): Promise<boolean> {
  return (
    (
      await db
        .select()
        .from(catalogue)
        .where(eq(catalogue.name, getTableName(table)))
    ).length > 0
  );
}

export function createOrm(runQuery: RunQuery): Orm {
  async function runBatch(queries: readonly { sql: string; method: string }[]) {
    const statements = queries.map(({ sql }) => sql);
    // Only a deployed shard has this limit. A local one is held to it too, so that whatever works there works deployed.
    const { length } = statements.join(';\n');
    if (length > LONGEST_QUERY)
      throw new RangeError(`A query of ${length} characters passes the limit of ${LONGEST_QUERY}.`);
    const answers = await runQuery(statements);
    if (answers.length !== queries.length)
      throw new Error(`The database answered ${answers.length} of ${queries.length} statements.`);
    return answers.map((objects, index) => {
      const rows = objects.map(Object.values);
      return { rows: (queries[index]?.method === 'get' ? rows[0] : rows) as unknown[] };
    });
  }
  const runOne = async (sql: string, _: unknown, method: string) =>
    (await runBatch([{ sql, method }]))[0] ?? { rows: [] };
  const session = new SQLiteRemoteSession(runOne, dialect, undefined, runBatch);
  return new SqliteRemoteDatabase('async', dialect, session, undefined);
}
