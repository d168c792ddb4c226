import type { Context } from 'hono';
import type { Counter } from '../counts/gatherer.ts';
import type { Database } from '../db/database.ts';
import type { ShardBindings, Shards } from '../db/shards.ts';
import type { Registrar } from '../players/registrar.ts';
import type { RaceRoom } from '../races/race-room.ts';
import type { DayRanking } from '../ranking/day-ranking.ts';

/** The bindings that wrangler.toml declares. */
export interface Env extends ShardBindings {
  readonly DAY_RANKINGS: DurableObjectNamespace<DayRanking>;
  readonly REGISTRAR: DurableObjectNamespace<Registrar>;
  readonly RACES: DurableObjectNamespace<RaceRoom>;
  readonly COUNTERS: DurableObjectNamespace<Counter>;
  readonly BOARDS: KVNamespace;
  readonly ASSETS: Fetcher;
  readonly SIGN_UP_LIMIT: RateLimit;
  readonly SIGN_IN_LIMIT: RateLimit;
  readonly RACE_LIMIT: RateLimit;
  readonly COUNT_LIMIT: RateLimit;
  readonly WRITE_LIMIT: RateLimit;
  readonly CLUB_LIMIT: RateLimit;
  readonly REPORT_LIMIT: RateLimit;
  /** The operator's mail or web address, for the privacy notice. It may be empty. */
  readonly CONTACT: string;
  /** One device in this many is counted, or none for 0. */
  readonly COUNT_ONE_IN: string;
  readonly COUNTS_GATHER_MS: string;
}

/** What one request or cron run works with. Whatever outlives it belongs to the objects that `createWorker` makes. */
export interface Scope {
  readonly env: Env;
  readonly shards: Shards;
  /** The first shard, which also holds what belongs to no player, such as the daily boards. */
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
