// What a player's day weighs once it is compacted (`upkeep:daily`, `upkeep:casual`), the rows that
// compacting it costs (`upkeep:rows`), and three years with no command run (`upkeep:years`).

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shardFileOf } from '../../cli/local/shard-files.ts';
import { withSqlite } from '../../cli/local/sqlite-file.ts';
import { addDays, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { startServer } from '../support/server.ts';
import { count } from '../worker/support.ts';
import { lateOn, openYears } from '../worker/upkeep/years.ts';
import { Report } from './report.ts';
import { openCrowd } from './service/year.ts';

const PLAYERS_A_DAY = 5000;
/** The last days of March and of December. The first months also pay for the room that every later month uses again. */
const [SETTLED_DAY, LAST_DAY] = [90, 365];
/** As many as the free plan is meant to carry. */
const METERED_PLAYERS_A_DAY = 13_000;
const YEARS = { accounts: 300, days: 3 * 365, megabytes: 80 };

const dateOf = (day: number) => addDays(FIRST_PARK_DATE, day - 1);

export default async function run(parts: string[]) {
  const report = new Report();
  const isWanted = (part: string) => parts.length === 0 || parts.includes(part);
  if (isWanted('daily')) await weigh(report, 30);
  if (isWanted('casual')) await weigh(report, 11);
  if (isWanted('rows')) await meterRows(report);
  if (isWanted('years')) await liveYears(report);
  return report.met;
}

/** Plays a year on a shard that is short of room, so each day ends with all the upkeep that is due. */
function weigh(report: Report, daysAMonth: number) {
  return withSqlite(':memory:', async (file) => {
    const crowd = await openCrowd(file, PLAYERS_A_DAY, daysAMonth);
    const empty = crowd.bytesByTable();
    const weighings = [];
    for (let day = 1; day <= LAST_DAY; day++) {
      crowd.play(day);
      await crowd.compact(day + 1);
      if (day !== SETTLED_DAY && day !== LAST_DAY) continue;
      // The latest weeks are compacted only to be weighed.
      file.exec('begin');
      await crowd.compact(day + 64);
      weighings.push({ bytes: crowd.bytesByTable(), playerDays: crowd.playerDays() });
      file.exec('rollback');
    }

    const [settled, last] = weighings;
    const grown = (table: string) =>
      (last.bytes[table] - settled.bytes[table]) / (last.playerDays - settled.playerDays);
    const label = `${daysAMonth} days a month`;
    report.atMost(`A player's day, ${label}: steady growth`, grown('all'), 60, 'bytes');
    for (const table of Object.keys(last.bytes))
      if (table !== 'all' && Math.abs(grown(table)) >= 0.1)
        report.note(`  of which ${table}`, grown(table), 'bytes');
    report.note(
      '  and over the whole year, from its first day',
      (last.bytes.all - empty.all) / last.playerDays,
      'bytes',
    );
  });
}

/** The real cron compacts January, which is both a month of progress and a run of days to fold. Casual players cost most. */
async function meterRows(report: Report) {
  const dataDir = await mkdtemp(join(tmpdir(), 'upkeep-'));
  const start = () => startServer({ dataDir, vars: { PLAN: 'paid', SHARD_MB: '1' } });
  await (await start()).close();
  const playerDays = await withSqlite(shardFileOf(dataDir, 0), async (file) => {
    const crowd = await openCrowd(file, METERED_PLAYERS_A_DAY, 11);
    for (let day = 1; day <= 31; day++) crowd.play(day);
    file.exec('delete from clubs');
    return crowd.playerDays();
  });
  const server = await start();
  try {
    const counters = await count(server, 'counters');
    const calls = await server.meter(async () => {
      for (let run = 0; run < 3; run++) await server.runCron(lateOn('2026-02-20'));
    });
    const each = (field: 'rowsWritten' | 'rowsRead') =>
      calls.reduce((sum, call) => sum + call[field], 0) / playerDays;
    report.atLeast('Days folded and trimmed', await count(server, 'folded_days where lost = 0'), 31);
    report.atMost('Pages left unpacked', await count(server, "fact_pages where facts glob '{*'"), 0);
    report.note("Rows written to compact a player's day", each('rowsWritten'));
    report.note('  of which deleted counters', counters / playerDays);
    report.note("Rows read to compact a player's day", each('rowsRead'));
  } finally {
    await server.close();
    await rm(dataDir, { recursive: true });
  }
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
