import { fillPlaceholders, type SQL } from 'drizzle-orm';
import { SQLiteAsyncDialect } from 'drizzle-orm/sqlite-core';
import type { Orm } from './database.ts';

export type Statement<Values> = (orm: Orm, values: Values) => D1PreparedStatement;

/**
 * Builds a query's text once, for D1's own `batch()`. drizzle's `batch()` takes neither placeholders nor raw SQL with
 * parameters, and building a query costs more than running these.
 */
export function compile<Values extends object>(query: SQL): Statement<Values> {
  const { sql, params } = new SQLiteAsyncDialect().sqlToQuery(query);
  return (orm, values) =>
    orm.$client.prepare(sql).bind(...fillPlaceholders(params, values as Record<string, unknown>));
}

/** The caller names the shape that its own SQL selects. */
export function rowsOf<Row>(result: D1Result | undefined): Row[] {
  return (result?.results ?? []) as Row[];
}
