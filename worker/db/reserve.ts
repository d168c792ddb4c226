// A full database refuses every write, even the one that signs a player in or that would free room. So a shard that is
// filling holds some megabytes of filler. When it is full the filler goes, and triggers keep that room from scores and progress.
import { sql } from 'drizzle-orm';
import { type Database, runIn } from './database.ts';
import { ShardFull } from './retry.ts';
import { fullMark, reserve } from './schema.ts';

/** An export cannot be restored if a row has over 100 KB. */
const BYTES_A_ROW = 64_000;
/** Room for some 15,000 sign-ins, and for the first step of folding. */
const ROWS = 64;

/** Does work that must succeed in a full shard too. */
export async function withReserve<Value>(db: Database, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ShardFull)) throw error;
    await spendReserve(db);
    return work();
  }
}

/** Lays the filler unless it is there. A shard counts as full until it has room for twice as much. */
export async function layReserve(db: Database): Promise<void> {
  try {
    await runIn(db)(
      sql`with recursive numbers (id) as (select 1 union all select id + 1 from numbers where id < ${2 * ROWS})
        insert into ${reserve} select id, hex(zeroblob(${BYTES_A_ROW / 2})) from numbers
        where not exists (select 1 from ${reserve})`,
      sql`delete from ${reserve} where id > ${ROWS}`,
      sql`delete from ${fullMark}`,
    );
  } catch (error) {
    if (!(error instanceof ShardFull)) throw error;
    await spendReserve(db);
  }
}

async function spendReserve(db: Database): Promise<void> {
  await runIn(db)(sql`delete from ${reserve}`, sql`insert or ignore into ${fullMark} values (1)`);
}
