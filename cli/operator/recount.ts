import { addDays, FIRST_PARK_DATE, parkNumber } from '../../engine/site/calendar.ts';
import { LEAF_SHIFT, LOWER_SHIFTS, TOP_SHIFT } from '../../worker/ranking/packed-score.ts';
import type { Sql } from '../remote/account.ts';
import type { Shards } from './moderation.ts';
import { fromEveryShard } from './shards.ts';

/** The dates that have entries or counters, oldest first. */
export async function rankedDates(shards: Shards): Promise<string[]> {
  const rows = await fromEveryShard<{ day: number }>(
    shards,
    'select day from entries union select day from counters',
  );
  return [...new Set(rows.map(({ day }) => addDays(FIRST_PARK_DATE, day - 1)))].sort();
}

/**
 * Makes a day's counters equal to its entries, and answers how many were wrong. One statement both counts and corrects,
 * so a score that arrives meanwhile is neither lost nor counted twice. Counters that are right are not written.
 */
export async function recount(sql: Sql, date: string): Promise<number> {
  const wrong = wrongCounters(parkNumber(date));
  const [{ count = 0 } = {}] = await sql<{ count: number }>(`select count(*) as count from (${wrong})`);
  if (count > 0) {
    await sql(
      `insert into counters (day, shift, bucket, count, scores) ${wrong}
       on conflict (day, shift, bucket) do update set count = excluded.count, scores = excluded.scores`,
    );
  }
  return count;
}

/**
 * Selects each counter that differs from the entries, as it should be. A bucket's own count is compared in the rows with
 * no `distance`, and each of a leaf's scores in a row with one.
 */
function wrongCounters(day: number): string {
  const compared = `select shift, bucket, distance, sum(actual) as actual, sum(kept) as kept from (
      select value as shift, score >> value as bucket, null as distance, 1 as actual, 0 as kept
      from entries, json_each('${JSON.stringify([TOP_SHIFT, ...LOWER_SHIFTS])}') where day = ${day}
      union all select ${LEAF_SHIFT}, score >> ${LEAF_SHIFT}, cast(score % ${2 ** LEAF_SHIFT} as text), 1, 0
      from entries where day = ${day}
      union all select shift, bucket, null, 0, count from counters where day = ${day}
      union all select shift, bucket, key, 0, value from counters, json_each(scores) where day = ${day})
    group by shift, bucket, distance`;
  return `select ${day}, shift, bucket, sum(actual) filter (where distance is null),
      iif(shift = ${LEAF_SHIFT}, json_group_object(distance, actual) filter (where distance is not null and actual > 0), null)
    from (${compared}) group by shift, bucket having max(actual != kept)`;
}
