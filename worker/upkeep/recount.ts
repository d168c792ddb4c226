import { type SQL, sql } from 'drizzle-orm';
import { parkNumber } from '../../engine/site/calendar.ts';
import type { Run } from '../db/run.ts';
import { counters, entries, foldedDays } from '../db/schema.ts';
import { countScores, LEAF, MIDDLE, TOP } from '../ranking/counters.ts';

/**
 * Makes a day's counters equal to its entries, and answers how many were wrong. One batch both counts and corrects,
 * so a score that arrives meanwhile is neither lost nor counted twice. Counters that are right are not written.
 */
export async function recount(run: Run, date: string): Promise<number> {
  const day = parkNumber(date);
  const wrong = sql`from (${wrongCounters(day)}) where not exists (select 1 from ${foldedDays} where day = ${day})`;
  const [[found] = [0]] = await run<[number]>(countScores(day), sql`select count(*) as found ${wrong}`);
  if (found > 0) await run(countScores(day), sql`insert or replace into ${counters} select * ${wrong}`);
  return found;
}

/**
 * Selects each counter that differs from the entries, as it should be. A bucket's own count is compared in the rows with
 * no `distance`, and each of its children in a row with one.
 */
function wrongCounters(day: number): SQL {
  const { score } = entries;
  const { shift, bucket } = counters;
  const levels = JSON.stringify([TOP, MIDDLE, LEAF]);
  const eachLevel = sql`(select value ->> 'shift' as size, value ->> 'childShift' as child from json_each(${levels}))
    cross join ${entries} where ${entries.day} = ${day}`;
  const compared = sql`select shift, bucket, distance, sum(actual) as actual, sum(kept) as kept from (
      select size as shift, ${score} >> size as bucket, null as distance, 1 as actual, 0 as kept from ${eachLevel}
      union all select size, ${score} >> size, cast((${score} % (1 << size)) >> child as text), 1, 0 from ${eachLevel}
      union all select ${shift}, ${bucket}, null, 0, ${counters.count} from ${counters} where ${counters.day} = ${day}
      union all select ${shift}, ${bucket}, key, 0, value
      from ${counters}, json_each(${counters.scores}) where ${counters.day} = ${day})
    group by shift, bucket, distance`;
  return sql`select ${day}, shift, bucket, sum(actual) filter (where distance is null),
      json_group_object(distance, actual) filter (where distance is not null and actual > 0)
    from (${compared}) group by shift, bucket having max(actual != kept)`;
}
