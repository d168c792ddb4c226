import type { Context } from 'hono';
import type { Database } from './db/database.ts';
import type { Env } from './env.ts';

/** What one request or cron run works with. Whatever outlives it belongs to the objects that `createWorker` makes. */
export interface Scope {
  readonly env: Env;
  readonly db: Database;
  /** Read once, so that a request never sees both sides of midnight. */
  readonly nowMs: number;
  /** Lets work finish after the answer has gone, or after the visitor has. */
  readonly defer: (work: Promise<unknown>) => void;
}

export interface AppEnv {
  Bindings: Scope;
}

export type AppContext = Context<AppEnv>;
