import { sql } from 'drizzle-orm';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { counters, dailies, entries, fullMark, players, uncounted, upkeep } from '../db/schema.ts';
import { LEAF } from '../ranking/counters.ts';
import type { UpkeepRow } from './outlook.ts';

const TRIGGERS_ON_ENTRIES = 11;

/** Reads a row of `entries` by its index and by its key, every column of it, and what must stand with it. */
const selectSoundness = compile<{ day: number }>(sql`
  with best as (
    select player_id, day, score from ${entries} where day = ${sql.placeholder('day')} order by score limit 1)
  select
    (select count(*) from sqlite_master where type = 'trigger' and tbl_name = 'entries') >= ${TRIGGERS_ON_ENTRIES}
    and not exists (
      select 1 from best where
        not exists (
          select 1 from ${entries} as own where own.player_id = best.player_id and own.day = best.day
            and own.score = best.score and coalesce(arrival, run, tries, regular) is not null)
        or not exists (
          select 1 from ${counters} where day = best.day and ${sql.raw(`shift = ${LEAF.shift} and bucket = best.score >> ${LEAF.shift}
            and count > 0 and scores ->> ('$.' || (best.score % ${2 ** LEAF.shift})) > 0`)})
          and not exists (select 1 from ${uncounted} where day = best.day and instr(scores, best.score))
    ) as isSound,
    (select state from ${upkeep}) as state, exists (select 1 from ${fullMark}) as isFull,
    (select 1 from ${players} limit 1), (select 1 from ${dailies} limit 1)`);

/** Nothing unless the shard could rank a score today. It reads a few rows, so it misses damage far from them. */
export async function readIfSound(db: Database, day: number): Promise<UpkeepRow | undefined> {
  const rows = rowsOf<UpkeepRow & { isSound: 0 | 1 }>(await db((orm) => selectSoundness(orm, { day }).all()));
  return rows.find(({ isSound }) => isSound);
}
