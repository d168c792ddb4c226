// Every command that ends by itself, as a user runs it: those for levels on a small and a large board, and the operator's
// on a small and a large database. `backup` and `campaign` time the others.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabases } from '../../cli/local/database.ts';
import { shardFileOf } from '../../cli/local/shard-files.ts';
import { withSqlite } from '../../cli/local/sqlite-file.ts';
import { dateOfPark } from '../../worker/leagues/settling.ts';
import { median, Report } from './report.ts';
import { openCrowd } from './service/year.ts';

const PLAYERS_A_DAY = { small: 400, large: 20_000 };
const DAYS = 10;
/** In multiples of `--version`, which only starts the program. */
const MOST_FOR_A_LEVEL = 3;
/** These touch a few rows, so fifty times the players must hardly show. */
const MOST_GROWTH = 2;

function msOf(...args: string[]): number {
  const startedAtMs = performance.now();
  execFileSync(process.execPath, ['dist/cli/main.js', ...args], { stdio: 'pipe' });
  return performance.now() - startedAtMs;
}

const usualMsOf = (...args: string[]) => median([msOf(...args), msOf(...args), msOf(...args)]);

export default async function run(): Promise<boolean> {
  const report = new Report();
  const startMs = usualMsOf('--version');
  report.note('--version', startMs, 'ms');
  for (const args of [
    ['daily', '2031-07-09'],
    ['endless', '1', '77'],
    ['endless', '10', '77'],
    ['endless', '15', '77'],
    ...['002', '059'].flatMap((level) => {
      const file = `levels/park/${level}.json`;
      const { solution } = JSON.parse(readFileSync(file, 'utf8'));
      return [
        ['replay', file, solution],
        ['solve', file],
        ['check', file],
      ];
    }),
    ['check', 'levels/prism/240.json'],
    ['check', 'levels/cat/cat-20.json'],
  ])
    report.atMost(args.join(' ').slice(0, 40), usualMsOf(...args) / startMs, MOST_FOR_A_LEVEL, '×');

  const [small, large] = [await timeOperator(PLAYERS_A_DAY.small), await timeOperator(PLAYERS_A_DAY.large)];
  for (const [name, { ms, readsAll }] of Object.entries(large)) {
    const most = readsAll ? PLAYERS_A_DAY.large / PLAYERS_A_DAY.small : MOST_GROWTH;
    report.atMost(
      `operator ${name}: ${Math.round(ms)} ms, over a small database`,
      ms / small[name].ms,
      most,
      '×',
    );
  }
  return report.met;
}

async function timeOperator(playersADay: number) {
  const data = mkdtempSync(join(tmpdir(), 'bustle-bench-'));
  try {
    (await openDatabases(data)).close();
    const id = await withSqlite(shardFileOf(data, 0), async (file) => {
      const crowd = await openCrowd(file, playersADay, 30);
      for (let day = 1; day <= DAYS; day++) crowd.play(day);
      file.exec('delete from clubs; delete from dailies; delete from daily_counts');
      return file.all<{ id: string }>('select id from players limit 1')[0].id;
    });
    const date = dateOfPark(DAYS);
    const time = (readsAll: boolean) => (args: string[]) => [
      args[0],
      { ms: msOf('operator', '--data', data, ...args), readsAll },
    ];
    return Object.fromEntries([
      ...[
        ['top', date],
        ['suspects', date],
        ['reports'],
        ['remove', date, id, '--yes'],
        ['reinstate', date, id, '--yes'],
        ['bar', id, '--yes'],
        ['unbar', id, '--yes'],
        ['reset-name', id, '--yes'],
        ['erase', id, '--yes'],
        ['log'],
      ].map(time(false)),
      ...[
        ['stats'],
        ['find', 'nobody'],
        ['sweep', '--yes'],
        ['recount'],
        ['prune', dateOfPark(40), '--yes'],
      ].map(time(true)),
    ]);
  } finally {
    rmSync(data, { recursive: true });
  }
}
