// What a player's day weighs once it is compacted (`upkeep:daily`, `upkeep:casual`), and three years with no command run (`upkeep:years`).

import { SQLiteAsyncDialect } from 'drizzle-orm/sqlite-core';
import { withSqlite } from '../../cli/local/sqlite-file.ts';
import { migrate } from '../../cli/shards/migrations.ts';
import { Random } from '../../engine/core/random.ts';
import { addDays, closesAtMs, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { ALPHABET } from '../../worker/db/shard-names.ts';
import { foldStep } from '../../worker/upkeep/folding.ts';
import { type PageKey, packStep } from '../../worker/upkeep/page-packing.ts';
import { startServer } from '../support/server.ts';
import { count } from '../worker/support.ts';
import { playDay, rowsOf, storingOf } from '../worker/upkeep/play.ts';
import { lateOn, openYears } from '../worker/upkeep/years.ts';
import { Report } from './report.ts';

const PLAYERS_A_DAY = 5000;
/** All of February, which lies within one run of 32 days. */
const [FIRST_DAY, LAST_DAY] = [32, 59];
const YEARS = { accounts: 300, days: 3 * 365, megabytes: 80 };

const dateOf = (day: number) => addDays(FIRST_PARK_DATE, day - 1);

export default async function run(parts: string[]) {
  const report = new Report();
  const isWanted = (part: string) => parts.length === 0 || parts.includes(part);
  if (isWanted('daily')) await weigh(report, 30);
  if (isWanted('casual')) await weigh(report, 11);
  if (isWanted('years')) await liveYears(report);
  return report.met;
}

/** SQLite's pages in use, as D1 bills them, over those of the same accounts before they played. */
function weigh(report: Report, daysAMonth: number) {
  return withSqlite(':memory:', async (file) => {
    await migrate(file);
    const random = new Random('bytes');
    const ids = Array.from({ length: Math.round((PLAYERS_A_DAY * 30) / daysAMonth) }, () =>
      Array.from({ length: 12 }, () => random.pick([...ALPHABET])).join(''),
    );
    file.exec(
      `insert into players (id, name, recovery_hash) select value, 'Guest', value from json_each('${JSON.stringify(ids)}')`,
    );
    const bytes = () =>
      file.all<{ bytes: number }>(
        'select (page_count - freelist_count) * page_size as bytes from pragma_page_count, pragma_freelist_count, pragma_page_size',
      )[0].bytes;
    const empty = bytes();

    let playerDays = 0;
    for (let day = FIRST_DAY; day <= LAST_DAY; day++) {
      const plays = ids
        .filter(() => random.below(30) < daysAMonth)
        .map((id) => ({
          id,
          isRegular: random.chance(daysAMonth === 30 ? 100 : 60),
          ...playDay(random, Number.parseInt(id.slice(0, 4), 36).toString(16).padStart(6, '0')),
        }));
      playerDays += plays.length;
      for (const statement of storingOf(day, dateOf(day), closesAtMs(dateOf(day)) / 1000, rowsOf(plays)))
        file.exec(statement);
    }
    // Each week's leagues leave their outcomes. Seats are overwritten, so they belong to the account.
    file.exec(`
      insert into league_outcomes select 33 + 7 * week, 1, seat / 30, json_group_array(json_array(1 + seat % 30, 18, 0))
      from (select row_number() over (partition by value) - 1 as seat, value as week from players, json_each('[0, 1, 2, 3]')) group by 1, 3`);
    const before = bytes();

    const dialect = new SQLiteAsyncDialect();
    const runAll = async (...statements) =>
      statements
        .map((statement) => file.all(dialect.sqlToQuery(statement.inlineParams()).sql))
        .at(-1)
        .map(Object.values);
    for (let after: PageKey | undefined = ['', '']; after; )
      after = await packStep(runAll, dateOf(200), after);
    while (await foldStep(runAll, 200));

    const label = `${daysAMonth} days a month`;
    report.note(`A player's day as it is first stored, ${label}`, (before - empty) / playerDays, 'bytes');
    report.atMost(`A player's day once compacted, ${label}`, (bytes() - empty) / playerDays, 60, 'bytes');
    if (process.env.TABLES)
      console.table(
        file.all(
          `select name, sum(pgsize) * 1.0 / ${playerDays} as bytes, sum(payload) * 1.0 / ${playerDays} as payload from dbstat group by 1 having bytes > 0.2`,
        ),
      );
  });
}

async function liveYears(report: Report) {
  const server = await startServer({ frozen: true, vars: { PLAN: 'free', SHARD_MB: `${YEARS.megabytes}` } });
  try {
    const years = await openYears(server, YEARS.accounts);
    const cron = { rowsWritten: 0, rowsRead: 0, mostQueries: 0 };
    let mostBytes = 0;
    for (let day = 1; day <= YEARS.days; day++) {
      await years.play(dateOf(day));
      await server.setNow(lateOn(dateOf(day + 1)));
      if (day % 30 === 0) await years.eraseSomeone();
      const calls = await server.meter(() => server.runCron(lateOn(dateOf(day + 1))));
      for (const { rowsWritten, rowsRead } of calls) {
        cron.rowsWritten += rowsWritten;
        cron.rowsRead += rowsRead;
      }
      cron.mostQueries = Math.max(cron.mostQueries, calls.filter(({ caller }) => caller === 'worker').length);
      mostBytes = Math.max(mostBytes, (await server.sql('select 1')).meta.size_after);
    }

    // Each of these throws unless the service agrees with the plain record.
    for (const date of years.days.keys()) await years.checkDay(date, 1);
    for (const player of years.players().slice(0, 4)) await years.checkPlayer(player);
    const playerDays = [...years.days.values()].reduce((sum, { size }) => sum + size, 0);
    report.note('Players’ days, of which every day’s lists equal a recount', playerDays);
    report.atLeast('Daily parks made by the cron', await count(server, 'dailies'), YEARS.days);
    report.atLeast('Days folded', await count(server, 'folded_days'), YEARS.days - 47);
    report.atMost('The database at its largest', mostBytes / 1e6, YEARS.megabytes, 'MB');
    report.atMost('Calls that a cron run makes itself', cron.mostQueries, 50);
    report.note('Rows that upkeep writes for a player’s day', cron.rowsWritten / playerDays);
    report.note('Rows that upkeep reads for a player’s day', cron.rowsRead / playerDays);
    report.atMost('Jobs that failed', server.logs.filter((line) => line.includes('-failed')).length, 0);
  } finally {
    await server.close();
  }
}
