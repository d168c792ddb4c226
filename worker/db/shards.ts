import type { Env } from '../runtime/env.ts';
import { createDatabases, type Database } from './database.ts';
import { DatabaseUnavailable } from './retry.ts';
import { bindingOf, shardOf } from './shard-names.ts';

/** The databases. Each has the whole schema, and a player lives wholly in one. */
export interface Shards {
  readonly count: number;
  at(shard: number): Database;
  of(playerId: string): Database;
}

/** The shards are as many as the bindings `DB`, `DB_1`, `DB_2` and so on. Each sheds its own load. */
export function createShards(clock: () => number): (bindings: Env) => Shards {
  const databases: ReturnType<typeof createDatabases>[] = [];

  return (bindings) => {
    const bound = (shard: number) => bindings[bindingOf(shard) as 'DB' | `DB_${number}`];
    let count = 1;
    while (bound(count)) count++;

    function at(shard: number): Database {
      const binding = shard < count && bound(shard);
      // While a deployment spreads, a newer isolate may have put a player in a shard that this one lacks.
      if (!binding) return () => Promise.reject(new DatabaseUnavailable(`Shard ${shard} is not bound`));
      databases[shard] ??= createDatabases(clock, shard);
      return databases[shard](binding);
    }
    return { count, at, of: (playerId) => at(shardOf('playerId', playerId)) };
  };
}

/** A shard that takes longer than this is left out, so that it cannot hold up the players of the others. */
const PATIENCE_MS = 2000;
/** Cloudflare makes six calls to D1 at a time, so the last of many starts late. */
const QUEUEING_MS_A_SHARD = 25;

/** Asks some shards at once, by default all. Those that fail or are slow give `undefined`. */
export function askShards<Value>(
  shards: Shards,
  ask: (db: Database, shard: number) => Promise<Value>,
  asked: readonly number[] = Array.from({ length: shards.count }, (_, shard) => shard),
): Promise<(Value | undefined)[]> {
  return Promise.all(
    asked.map(async (shard) => {
      const waiting = new AbortController();
      try {
        const timeUp = scheduler
          .wait(PATIENCE_MS + QUEUEING_MS_A_SHARD * asked.length, waiting)
          .then(() => undefined);
        return await Promise.race([ask(shards.at(shard), shard), timeUp]);
      } catch (error) {
        if (error instanceof DatabaseUnavailable) return undefined;
        throw error;
      } finally {
        waiting.abort();
      }
    }),
  );
}
