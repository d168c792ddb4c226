import { count, type SQL, sql } from 'drizzle-orm';
import { addDays, FIRST_PARK_DATE, parkNumber } from '../../engine/site/calendar.ts';
import { counters, entries } from '../../worker/db/schema.ts';
import { CHILD_BITS, LEAF_SHIFT, TOP_SHIFT } from '../../worker/ranking/packed-score.ts';
import type { Orm } from '../shards/orm.ts';
import { fromEveryShard, type Shards } from '../shards/shard.ts';

/** The dates that have entries or counters, oldest first. */
export async function rankedDates(shards: Shards): Promise<string[]> {
  const rows = await fromEveryShard(shards, (db) =>
    db
      .select({ day: entries.day })
      .from(entries)
      .union(db.select({ day: counters.day }).from(counters)),
  );
  return [...new Set(rows.map(({ day }) => addDays(FIRST_PARK_DATE, day - 1)))].sort();
}

/**
 * Makes a day's counters equal to its entries, and answers how many were wrong. One statement both counts and corrects,
 * so a score that arrives meanwhile is neither lost nor counted twice. Counters that are right are not written.
 */
export async function recount(db: Orm, date: string): Promise<number> {
  const wrong = wrongCounters(parkNumber(date));
  const found = await db.select({ count: count() }).from(sql`(${wrong})`).get();
  if (!found?.count) return 0;
  const excluded = ({ name }: { name: string }) => sql`excluded.${sql.identifier(name)}`;
  await db
    .insert(counters)
    .select(wrong)
    .onConflictDoUpdate({
      target: [counters.day, counters.shift, counters.bucket],
      set: { count: excluded(counters.count), scores: excluded(counters.scores) },
    });
  return found.count;
}

/**
 * Selects each counter that differs from the entries, as it should be. A bucket's own count is compared in the rows with
 * no `distance`, and each of its children in a row with one.
 */
function wrongCounters(day: number): SQL {
  const { score } = entries;
  const { shift, bucket } = counters;
  const eachLevel = sql`${entries}, json_each(${JSON.stringify([TOP_SHIFT, LEAF_SHIFT])}) where ${entries.day} = ${day}`;
  const compared = sql`select shift, bucket, distance, sum(actual) as actual, sum(kept) as kept from (
      select value as shift, ${score} >> value as bucket, null as distance, 1 as actual, 0 as kept from ${eachLevel}
      union all select value, ${score} >> value, cast((${score} >> (value - ${CHILD_BITS})) % ${2 ** CHILD_BITS} as text), 1, 0
      from ${eachLevel}
      union all select ${shift}, ${bucket}, null, 0, ${counters.count} from ${counters} where ${counters.day} = ${day}
      union all select ${shift}, ${bucket}, key, 0, value
      from ${counters}, json_each(${counters.scores}) where ${counters.day} = ${day})
    group by shift, bucket, distance`;
  return sql`select ${day}, shift, bucket, sum(actual) filter (where distance is null),
      json_group_object(distance, actual) filter (where distance is not null and actual > 0)
    from (${compared}) group by shift, bucket having max(actual != kept)`;
}
