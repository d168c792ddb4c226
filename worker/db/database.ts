import { fillPlaceholders, type Query, type SQL } from 'drizzle-orm';
import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1';
import { SQLiteAsyncDialect } from 'drizzle-orm/sqlite-core';
import { causeOf, log } from '../runtime/log.ts';
import { DatabaseUnavailable, retry, ShardFull, TryAgain } from './retry.ts';
import type { Run } from './run.ts';

export type Orm = DrizzleD1Database & { readonly $client: D1Database };

/** Runs one call to D1. It may run more than once, and after it took effect, so the work must be idempotent. */
export type Database = <Value>(work: (orm: Orm) => Promise<Value>) => Promise<Value>;

const RETRIES = { attempts: 3, backoffMs: 50 };
const SHED_MS = 1000;

/** The errors that D1's own list says to retry. They carry no code, so their words are all there is to go by. */
const TRANSIENT_ERRORS = [
  'reset because its code was updated',
  'storage caused object to be reset',
  'Network connection lost',
  'Replica disconnected from primary',
  'transient issue on remote node',
  'because client disconnected',
  // Only on a local server, while an operator's command is writing.
  'database is locked',
];

/** The errors for which D1's list advises less load. A retry would only cause them again. */
const OVERLOAD_ERRORS = [
  'is overloaded',
  'storage operation exceeded timeout',
  'exceeded its memory limit',
  'exceeded its CPU time limit',
];

/** D1's words, SQLite's, and those of the triggers that guard the reserve. */
const FULL_ERRORS = ['Exceeded maximum DB size', 'database or disk is full', 'The shard is full'];

/**
 * Retries a transient error. After an overload, this isolate leaves the shard alone for a second. Any other error, such as a
 * spent quota or a full database, fails only its own call, because reads may still work.
 */
export function createDatabases(clock: () => number, shard: number): (binding: D1Database) => Database {
  let overloadedAtMs = Number.NEGATIVE_INFINITY;

  return (binding) => (work) =>
    retry(RETRIES, async (attempt) => {
      if (Math.abs(clock() - overloadedAtMs) < SHED_MS) throw new DatabaseUnavailable('Shedding load');
      try {
        return await work(drizzle(binding));
      } catch (error) {
        const cause = causeOf(error);
        log('warn', 'database-failed', { shard, attempt, cause });
        const isAmong = (errors: readonly string[]): boolean => errors.some((words) => cause.includes(words));
        if (isAmong(OVERLOAD_ERRORS)) overloadedAtMs = clock();
        if (isAmong(TRANSIENT_ERRORS)) return new TryAgain(cause);
        throw isAmong(FULL_ERRORS) ? new ShardFull(cause) : new DatabaseUnavailable(cause);
      }
    });
}

type Statement<Values> = (orm: Orm, values: Values) => D1PreparedStatement;

/**
 * Builds a query's text once, at its first use, for D1's own `batch()`. drizzle's `batch()` takes neither placeholders nor raw SQL with
 * parameters, and building a query costs more than running these.
 */
export function compile<Values extends object>(query: SQL): Statement<Values> {
  let built: Query | undefined;
  return (orm, values) => {
    built ??= new SQLiteAsyncDialect().sqlToQuery(query);
    return orm.$client
      .prepare(built.sql)
      .bind(...fillPlaceholders(built.params, values as Record<string, unknown>));
  };
}

/** The caller names the shape that its own SQL selects. */
export function rowsOf<Row>(result: D1Result | undefined): Row[] {
  return (result?.results ?? []) as Row[];
}

export function runIn(db: Database, onResult: (meta: D1Meta) => void = () => {}): Run {
  const dialect = new SQLiteAsyncDialect();
  return async <Row>(...statements: SQL[]) => {
    const queries = statements.map((statement) => dialect.sqlToQuery(statement.inlineParams()));
    const results = await db(({ $client }) =>
      $client.batch<object>(queries.map(({ sql }) => $client.prepare(sql))),
    );
    for (const { meta } of results) onResult(meta);
    return (results.at(-1)?.results ?? []).map(Object.values) as Row[];
  };
}
