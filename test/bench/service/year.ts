// A crowd's days in plain SQLite, with the real schema and the real upkeep, for weighing what they leave.
import { SQLiteAsyncDialect } from 'drizzle-orm/sqlite-core';
import type { SqliteFile } from '../../../cli/local/sqlite-file.ts';
import { migrate } from '../../../cli/shards/migrations.ts';
import { Random } from '../../../engine/core/random.ts';
import { closesAtMs } from '../../../engine/site/calendar.ts';
import { ALPHABET } from '../../../worker/db/shard-names.ts';
import { dateOfPark } from '../../../worker/leagues/settling.ts';
import { REGULAR } from '../../../worker/ranking/lists.ts';
import { UNFOLDED_DAYS } from '../../../worker/ranking/past-queries.ts';
import { firstOpenPage } from '../../../worker/sync/packing.ts';
import { foldStep } from '../../../worker/upkeep/folding.ts';
import { type PageKey, packStep } from '../../../worker/upkeep/page-packing.ts';
import { playDay, rowsOf, storingOf } from '../../worker/upkeep/play.ts';

/** A day's board, and its anonymous counts with every name in use. */
const A_DAY = { boardBytes: 1700, countsBytes: 4000 };
const CLUB_SIZE = 8;
const FIRST_MONDAY = 5;

export async function openCrowd(file: SqliteFile, playersADay: number, daysAMonth: number) {
  await migrate(file);
  const random = new Random('bytes');
  const ids = Array.from({ length: Math.round((playersADay * 30) / daysAMonth) }, () =>
    Array.from({ length: 12 }, () => random.pick([...ALPHABET])).join(''),
  );
  file.exec(`
    insert into players (id, name, recovery_hash) select value, 'Guest', value from json_each('${JSON.stringify(ids)}');
    insert into clubs select id, 1, json_object('seats', json_array(hex(zeroblob(250))), 'wins', json_array())
    from players limit ${Math.ceil(ids.length / CLUB_SIZE)}`);

  const dialect = new SQLiteAsyncDialect();
  const run = async (...statements) =>
    statements
      .map((statement) => file.all(dialect.sqlToQuery(statement.inlineParams()).sql))
      .at(-1)
      .map(Object.values);
  const rankedDays = new Map(ids.map((id) => [id, []]));
  let [playerDays, packedBefore] = [0, ''];

  return {
    playerDays: () => playerDays,

    /** Everyone is in a club and a league. Seats are overwritten, so they belong to the account. */
    play(day: number) {
      const date = dateOfPark(day);
      const plays = ids
        .filter(() => random.below(30) < daysAMonth)
        .map((id) => ({
          id,
          isRegular: rankedDays.get(id).at(-REGULAR.rankedDays) >= day - REGULAR.ofDaysBefore,
          ...playDay(random, Number.parseInt(id.slice(0, 4), 36).toString(16).padStart(6, '0')),
        }));
      playerDays += plays.length;
      for (const { id } of plays) rankedDays.get(id).push(day);
      for (const statement of storingOf(day, date, closesAtMs(date) / 1000, rowsOf(plays)))
        file.exec(statement);
      // The cron counts a day's last scores once it has closed.
      file.exec(`
        delete from uncounted;
        insert into dailies values ('${date}', hex(zeroblob(${A_DAY.boardBytes / 2})));
        insert into daily_counts values (${day}, 0, hex(zeroblob(${A_DAY.countsBytes / 2})), '[]')`);
      if (day % 7 === FIRST_MONDAY)
        file.exec(`
          insert into league_outcomes select ${day}, 1, seat / 30, json_group_array(json_array(1 + seat % 30, 18, 0))
          from (select row_number() over () - 1 as seat from players) group by 3;
          update clubs set club = json_insert(club, '$.wins[#]', json_array(18, 1))`);
    },

    async compact(today: number) {
      const date = dateOfPark(today);
      if (packedBefore !== firstOpenPage(date))
        for (let after: PageKey | undefined = ['', '']; after; ) after = await packStep(run, date, after);
      packedBefore = firstOpenPage(date);
      while (await foldStep(run, today - UNFOLDED_DAYS));
    },

    /** Whole pages in use, slack included, with each table's indexes. */
    bytesByTable(): Record<string, number> {
      const rows = file.all<{ name: string; bytes: number }>(
        'select tbl_name as name, sum(pgsize) as bytes from dbstat join sqlite_master using (name) group by 1',
      );
      const all = rows.reduce((sum, { bytes }) => sum + bytes, 0);
      return { all, ...Object.fromEntries(rows.map(({ name, bytes }) => [name, bytes])) };
    },
  };
}
