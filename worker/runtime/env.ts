/** The bindings that wrangler.toml declares. A Durable Object adds its own here, from the file of its class. */
export interface Env {
  /** The first shard, and then the others from 1. */
  readonly DB: D1Database;
  readonly [shard: `DB_${number}`]: D1Database;
  readonly BOARDS: KVNamespace;
  readonly ASSETS: Fetcher;
  readonly SIGN_UP_LIMIT: RateLimit;
  readonly SIGN_IN_LIMIT: RateLimit;
  readonly RACE_LIMIT: RateLimit;
  readonly COUNT_LIMIT: RateLimit;
  readonly WRITE_LIMIT: RateLimit;
  readonly CLUB_LIMIT: RateLimit;
  readonly REPORT_LIMIT: RateLimit;
  readonly HISTORY_LIMIT: RateLimit;
  readonly PLAN: 'free' | 'paid' | 'local';
  /** How much a shard holds, if not what the plan says. It may be empty. */
  readonly SHARD_MB: string;
  /** The operator's mail or web address, for the privacy notice. It may be empty. */
  readonly CONTACT: string;
  /** One device in this many is counted, or none for 0. */
  readonly COUNT_ONE_IN: string;
  /** Where the databases are. An object that talks to them is asked to start there, and not beside its first caller. */
  readonly REGION: DurableObjectLocationHint;
  /** The address that the owner chose, to which the game's other addresses lead their players. It may be empty. */
  readonly HOME_ORIGIN: string;
  readonly COUNTS_GATHER_MS: string;
  readonly COUNTS_WRITE_MS: string;
}
