import { sql } from 'drizzle-orm';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { counters, dailies, entries, players } from '../db/schema.ts';
import { LEAF_SHIFT } from '../ranking/packed-score.ts';

const TRIGGERS_ON_ENTRIES = 4;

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
          select 1 from ${counters} where day = best.day and ${sql.raw(`shift = ${LEAF_SHIFT} and bucket = best.score >> ${LEAF_SHIFT}
            and count > 0 and scores ->> ('$.' || (best.score % ${2 ** LEAF_SHIFT})) > 0`)})
    ) as isSound,
    (select 1 from ${players} limit 1), (select 1 from ${dailies} limit 1)`);

/** Whether a shard could take and rank a score today. It reads a few rows, so it misses damage far from them. */
export async function isSound(db: Database, day: number): Promise<boolean> {
  return rowsOf<{ isSound: 0 | 1 }>(await db((orm) => selectSoundness(orm, { day }).all()))[0]?.isSound === 1;
}
