// Folds a shard's oldest rankings into a few bytes an entry, in steps. The game is right after each step, and each checks
// in SQL that it is still due, so the cron and an operator may both be at work.
//
// 1. A month is staged: each player's entries are copied into one row, which the view `past_entries` reads.
// 2. Each of its days is folded: its counters give way to `past_scores`.
// 3. The day is trimmed: `entries` keeps only the top of its two lists, with their runs.
import { type SQL, sql } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import { pastEntries } from '../db/past-entries.ts';
import type { Run } from '../db/run.ts';
import {
  counters,
  cutoffs,
  dayLists,
  entries,
  entryMonths,
  foldedDays,
  foldedMonths,
  pastScores,
  players,
  uncounted,
} from '../db/schema.ts';
import { isRegularOn, LISTED, REGULAR, SPARE } from '../ranking/lists.ts';
import { BIN_SHIFT } from '../ranking/packed-score.ts';
import { MONTH_SHIFT, SCORE_AS_TEXT } from '../ranking/past-queries.ts';

/** D1 runs one query at a time, so a step is short. */
const PLAYERS_A_STEP = 1000;
const ENTRIES_A_STEP = 2000;
/** More than both of a day's lists hold. */
const MARGIN = 500;
/** Keeps a row of `past_scores` under the 100 KB that a backup can restore. */
const SCORES_A_PART = 20_000;

/**
 * An entry in seven characters: its day and `regular`, its tries and `first_try`, and five for its score. A large number is
 * still one character, of two bytes. The view and its triggers, in the migration, have the same layout.
 */
const CODE = sql.raw(`char(48 + day % 32 * 2 + (regular is 1), 48 + coalesce(tries, 0) * 2 + (first_try is 1),
  48 + (score >> 24), ${[18, 12, 6, 0].map((shift) => `48 + (score >> ${shift}) % 64`)})`);

type Due = [
  toTrim: number | null,
  toRelist: number | null,
  staging: number | null,
  stagedTo: string | null,
  toFold: number | null,
  toStage: number | null,
];

const firstDayAfter = (day: SQL): SQL =>
  sql`(select min(day) from ${entries} where day > coalesce(${day}, -1))`;
const lastDayOf = (month: SQL | number): SQL => sql`(((${month} + 1) << ${MONTH_SHIFT}) - 1)`;
const daysOf = (month: number): SQL => sql`day between ${month} << ${MONTH_SHIFT} and ${lastDayOf(month)}`;

/** Does the next step, and answers false if there was none. It begins only a month that ends before `beforeDay`. */
export async function foldStep(run: Run, beforeDay: number): Promise<boolean> {
  const [due] = await run<Due>(sql`
    select (select min(day) from ${foldedDays} where lost is null) as toTrim,
      (select min(day) >> ${MONTH_SHIFT} from ${foldedDays} where lost > ${SPARE / 2}) as toRelist,
      month, staged_to, iif(unfolded >> ${MONTH_SHIFT} = month, unfolded, null) as toFold,
      iif(${lastDayOf(sql`(unstaged >> ${MONTH_SHIFT})`)} < ${beforeDay}, unstaged >> ${MONTH_SHIFT}, null) as toStage
    from (
      select *, ${firstDayAfter(lastDayOf(sql`month`))} as unstaged,
        ${firstDayAfter(sql`max(coalesce((select max(day) from ${foldedDays}), -1), (month << ${MONTH_SHIFT}) - 1)`)} as unfolded
      from (select max(month) as month, staged_to from ${foldedMonths}))`);
  const [toTrim, toRelist, staging, stagedTo, toFold, toStage] = present(due, 'the state of folding');

  if (toTrim !== null) await run(...trim(toTrim));
  else if (toRelist !== null) await run(...relist(toRelist));
  else if (staging !== null && stagedTo !== null) await run(...stage(staging, stagedTo));
  else if (toFold !== null) await run(...fold(toFold), ...trim(toFold));
  else if (toStage !== null)
    await run(sql`insert or ignore into ${foldedMonths} values (${toStage}, '')`, ...stage(toStage, ''));
  else return false;
  return true;
}

function stage(month: number, after: string): SQL[] {
  const isDue = sql`month = ${month} and staged_to = ${after}`;
  const next = sql`select id from ${players} where id > ${after} order by id limit ${PLAYERS_A_STEP}`;
  return [
    sql`insert or replace into ${entryMonths} (month, player_id, entries)
      select ${month}, player_id, group_concat(${CODE}, '') from ${entries}
      where player_id in (${next}) and ${daysOf(month)} and exists (select 1 from ${foldedMonths} where ${isDue})
      group by player_id`,
    sql`update ${foldedMonths} set staged_to = (select max(id) from (${next}) having count(*) = ${PLAYERS_A_STEP})
      where ${isDue}`,
  ];
}

/** With the counters gone, deleting an entry writes no other row. */
function fold(day: number): SQL[] {
  const bin = sql.raw(`score >> ${BIN_SHIFT}`);
  return [
    sql`insert into ${pastScores} (day, bin, part, scores)
      select ${day}, bin, place / ${SCORES_A_PART}, group_concat(text, '') from (
        select ${bin} as bin, ${SCORE_AS_TEXT} as text, row_number() over (order by score) as place
        from ${entries} where day = ${day} and not exists (select 1 from ${foldedDays} where day = ${day}))
      group by 2, 3`,
    sql`insert or ignore into ${foldedDays} (day) values (${day})`,
    sql`delete from ${uncounted} where day = ${day}`,
    sql`delete from ${counters} where day = ${day}`,
    sql`delete from ${cutoffs} where day = ${day}`,
    // Each deleted entry's trigger would otherwise read the later ones.
    sql`delete from ${dayLists} where day between ${day} and ${day + REGULAR.ofDaysBefore}`,
  ];
}

/**
 * An entry goes only if its month's row is seen to hold it. Losses are counted only once the day is trimmed, so the worst
 * go first, and every step but the last leaves far more than the lists need.
 */
function trim(day: number): SQL[] {
  const top = (among: SQL) =>
    sql`select player_id from ${entries} as best where day = ${day} and ${among} order by score, arrival limit ${LISTED}`;
  const hasMoreThan = (count: number) =>
    sql`exists (select 1 from ${entries} where day = ${day} limit 1 offset ${count})`;
  return [
    sql`delete from ${entries} where day = ${day} and player_id in (
      select player_id from ${entries} as own where day = ${day}
        and player_id not in (${top(sql`true`)})
        and player_id not in (${top(sql`regular = 1 and ${isRegularOn(sql`best.player_id`, day)}`)})
        and exists (
          select 1 from ${entryMonths} as held
          where month = ${day} >> ${MONTH_SHIFT} and held.player_id = own.player_id and instr(held.entries, ${CODE}))
      order by score desc limit iif(${hasMoreThan(ENTRIES_A_STEP + MARGIN)}, ${ENTRIES_A_STEP}, -1))`,
    sql`update ${foldedDays} set lost = 0 where day = ${day} and lost is null and (changes() = 0 or not ${hasMoreThan(MARGIN)})`,
  ];
}

/** Puts the best of those folded away back on the lists that erasures and bars have shortened. They return without runs. */
function relist(month: number): SQL[] {
  const isShort = sql`${daysOf(month)} and lost > ${SPARE / 2}`;
  return [
    sql`insert or ignore into ${entries} (player_id, day, score, arrival, tries, regular, first_try)
      select player_id, day, score, arrival, tries, regular, first_try from (
        select *, count(*) over best as place, count(regular) over best as regulars
        from ${pastEntries} where month = ${month} and day in (select day from ${foldedDays} where ${isShort})
        window best as (partition by day order by score rows unbounded preceding))
      where place <= ${LISTED} or regular = 1 and regulars <= ${2 * LISTED}`,
    sql`update ${foldedDays} set lost = 0 where ${isShort}`,
  ];
}
