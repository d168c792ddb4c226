import type { Context } from 'hono';
import type { Database } from '../db/database.ts';
import type { Shards } from '../db/shards.ts';
import type { Env } from '../runtime/env.ts';

/** What the service can do without when the day's requests are running out. */
export type Shed = 'counts' | 'cards';

/**
 * What one request or cron run works with, which a route has as `c.env`: the bindings, and what is made from them.
 * Whatever outlives it belongs to the objects that `createWorker` makes.
 */
export interface Scope extends Env {
  readonly shards: Shards;
  /** The first shard, which also holds what belongs to no player, such as the daily boards. */
  readonly db: Database;
  /** Read once, so that a request never sees both sides of midnight. */
  readonly nowMs: number;
  /** Lets work finish after the answer has gone, or after the visitor has. */
  readonly defer: (work: Promise<unknown>) => void;
  /** Only a request has it. */
  readonly shed?: Promise<readonly Shed[]>;
}

export interface AppEnv {
  Bindings: Scope;
}

export type AppContext = Context<AppEnv>;
