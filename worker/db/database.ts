import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1';
import { causeOf, log } from '../log.ts';

export type Orm = DrizzleD1Database & { readonly $client: D1Database };

/** Runs one call to D1. It may run more than once, and after it took effect, so the work must be idempotent. */
export type Database = <Value>(work: (orm: Orm) => Promise<Value>) => Promise<Value>;

export class DatabaseUnavailable extends Error {}

const ATTEMPTS = 3;
const BACKOFF_MS = 25;
const SHED_MS = 1000;
const TRANSIENT = /network connection lost|reset|transient|database is locked/i;
const OVERLOADED = /overloaded/i;

/** Retries what D1 calls transient. Once it is overloaded, this isolate leaves it alone for a second. */
export function createDatabases(clock: () => number): (binding: D1Database) => Database {
  let overloadedAtMs = Number.NEGATIVE_INFINITY;

  return (binding) => async (work) => {
    for (let attempt = 1; ; attempt++) {
      if (Math.abs(clock() - overloadedAtMs) < SHED_MS) throw new DatabaseUnavailable('Shedding load');
      try {
        return await work(drizzle(binding));
      } catch (error) {
        const cause = causeOf(error);
        log('warn', 'database-failed', { attempt, cause });
        if (OVERLOADED.test(cause)) overloadedAtMs = clock();
        if (OVERLOADED.test(cause) || !TRANSIENT.test(cause) || attempt === ATTEMPTS) {
          throw new DatabaseUnavailable(cause);
        }
        await scheduler.wait(Math.random() * BACKOFF_MS * 2 ** attempt);
      }
    }
  };
}
