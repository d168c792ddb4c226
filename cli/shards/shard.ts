// The one way that the command line reaches a database, on this machine or deployed, and how it works through several.
import { shardOf } from '../../worker/db/shard-names.ts';
import { reasonOf, SetupError } from '../errors.ts';
import type { Orm } from './orm.ts';

export interface Shard {
  /** A `batch` runs whole or not at all. */
  readonly db: Orm;
  /** Runs statements of any length, triggers too, whole or not at all. Each ends in a semicolon. */
  load(statements: readonly string[]): Promise<void>;
  metrics(): Promise<Metrics>;
}

/** What the platform says of a database. Only Cloudflare counts rows, over the last 24 hours. */
export interface Metrics {
  readonly bytes: number;
  readonly rowsRead?: number;
  readonly rowsWritten?: number;
}

/** All the shards in their order, for work that only queries them. */
export type Shards = readonly Pick<Shard, 'db'>[];

/** Each import or export of a deployed shard is a wrangler process. */
const AT_ONCE = 4;

/** Few enough that a batch which names them several times fits in one query, and does not hold the shard up. */
const IDS_A_QUERY = 100;

/** A shard that fails does not stop the others. It is named at the end, and the command can be run again. */
export async function onEveryShard<Each, Value>(
  shards: readonly Each[],
  work: (shard: Each, number: number) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  const failures: string[] = [];
  const waiting = shards.entries();
  async function workThrough(): Promise<void> {
    for (const [number, shard] of waiting) {
      try {
        values[number] = await work(shard, number);
      } catch (error) {
        const reason = reasonOf(error);
        if (shards.length === 1) throw new SetupError(reason);
        failures.push(`Shard ${number} failed: ${reason}`);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, workThrough));
  if (failures.length > 0)
    throw new SetupError([...failures, 'The other shards are done. Run the command again.'].join('\n'));
  return values;
}

/** The rows of one query from all the shards. */
export async function fromEveryShard<Row>(
  shards: Shards,
  query: (db: Orm) => PromiseLike<Row[]>,
): Promise<Row[]> {
  return (await onEveryShard(shards, async ({ db }) => query(db))).flat();
}

/** Runs a query about some players in the shards where they live, a few players at a time. */
export async function inTheirShards<Row>(
  shards: Shards,
  playerIds: readonly string[],
  query: (db: Orm, ids: string[]) => PromiseLike<Row[]>,
  idsAQuery = IDS_A_QUERY,
): Promise<Row[]> {
  const rows = await onEveryShard(shards, async ({ db }, shard) => {
    const own = [...new Set(playerIds)].filter((id) => shardOf('playerId', id) === shard);
    const found: Row[] = [];
    for (const ids of inChunks(own, idsAQuery)) found.push(...(await query(db, ids)));
    return found;
  });
  return rows.flat();
}

export function inChunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
