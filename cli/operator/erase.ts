// Erasing accounts. Triggers clear a player's own shard, and this clears what the others hold: reports and seats in clubs.
import { and, inArray, type SQL } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import { players, reports } from '../../worker/db/schema.ts';
import { vacateSeats } from '../shards/clubs.ts';
import type { Orm } from '../shards/orm.ts';
import { inTheirShards, type Shards } from '../shards/shard.ts';
import { logCount } from './log.ts';

interface Erasure {
  readonly loggedAs: string;
  readonly nowMs: number;
  /** The deleting statement checks this, so a player of whom it has stopped being true is spared. */
  readonly onlyIf?: (db: Orm) => SQL | undefined;
}

/** A name may be 400 code units long, and a query must fit a command line. */
const NAMES_A_QUERY = 50;

/** Answers how many were erased. */
export async function erase(shards: Shards, ids: readonly string[], erasure: Erasure): Promise<number> {
  const first = present(shards[0]).db;
  async function eraseSome(db: Orm, own: string[]): Promise<string[]> {
    const which = and(inArray(players.id, own), erasure.onlyIf?.(db));
    const [, gone] = await db.batch([
      logCount(db, erasure.loggedAs, erasure.nowMs, which),
      db.delete(players).where(which).returning({ name: players.name }),
    ]);
    const names = gone.map(({ name }) => name);
    if (names.length > 0) await first.delete(reports).where(inArray(reports.name, names));
    return names;
  }
  const erased = await inTheirShards(shards, ids, eraseSome, NAMES_A_QUERY);
  await vacateSeats(shards);
  return erased.length;
}
