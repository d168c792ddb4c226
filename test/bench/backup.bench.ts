// Backing up and restoring a data folder, beside SQLite's own dump and load. It needs `sqlite3` and GNU `time`.
// `backup:50` runs one size, in MB.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabases } from '../../cli/local/database.ts';
import { shardFileOf } from '../../cli/local/shard-files.ts';
import { Report } from './report.ts';

const SIZES_MB = [50, 500];
/** What `fill` stores for each. */
const PLAYERS_A_MB = 150;

export default async function run(parts: readonly string[]): Promise<boolean> {
  const report = new Report();
  for (const megabytes of parts.length > 0 ? parts.map(Number) : SIZES_MB) {
    const root = mkdtempSync(join(tmpdir(), 'bustle-bench-'));
    try {
      await compare(report, root, megabytes);
    } finally {
      rmSync(root, { recursive: true });
    }
  }
  return report.met;
}

async function compare(report: Report, root: string, megabytes: number): Promise<void> {
  const [data, folder, dump] = ['data', 'backup', 'dump.sql'].map((name) => join(root, name));
  (await openDatabases(data)).close();
  const file = shardFileOf(data, 0);
  execFileSync('sqlite3', [file], { input: fill(megabytes * PLAYERS_A_MB) });

  function measure(...command: string[]) {
    const figures = join(root, 'time.txt');
    execFileSync('time', ['-o', figures, '-f', '%e %U %S %M', ...command], { stdio: 'pipe' });
    const [seconds, user, system, kilobytes] = readFileSync(figures, 'utf8').split(' ').map(Number);
    return { seconds, cpuSeconds: user + system, megabytes: (kilobytes * 1024) / 1e6 };
  }
  const operator = (...args: string[]) => measure(process.execPath, 'dist/cli/main.js', 'operator', ...args);
  const dumped = measure('sqlite3', file, `.output ${dump}`, '.dump');
  const backedUp = operator('--data', data, 'backup', folder);
  const loaded = measure('sqlite3', join(root, 'loaded.sqlite'), `.read ${dump}`);
  const restored = operator('--data', join(root, 'restored'), 'restore', folder);

  const ratio = (of: 'seconds' | 'cpuSeconds') => (backedUp[of] + restored[of]) / (dumped[of] + loaded[of]);
  report.note('The database', statSync(file).size / 1e6, 'MB');
  report.note("  SQLite's dump and load", dumped.seconds + loaded.seconds, 's');
  report.note('  backup', backedUp.seconds, 's');
  report.note('  restore', restored.seconds, 's');
  report.atMost("  both, in times SQLite's", ratio('seconds'), 3);
  report.note('  the same in processor time', ratio('cpuSeconds'));
  report.atMost('  most memory, backing up', backedUp.megabytes, 400, 'MB');
  report.atMost('  most memory, restoring', restored.megabytes, 400, 'MB');
}

/** Each player has a session, twenty entries and four pages of progress. */
const fill = (players: number): string => `
  pragma cache_size = -500000;
  begin;
  insert into players (id, name, recovery_hash)
    select printf('%012d', value), '민아 ' || value, hex(randomblob(22)) from generate_series(1, ${players});
  insert into sessions (token_hash, player_id, expires_at_ms) select hex(randomblob(22)), id, 2e12 from players;
  insert into entries (player_id, day, score, arrival, tries)
    select id, value, 268435456 + 30000 + abs(random() % 60000), abs(random() % 86400000), 1
    from players cross join generate_series(1, 20);
  insert into fact_pages
    select id, 'park.day:' || page.value, 1773029103, (
      select json_object('park.day', json_group_object(
        date('2026-01-01', day.value || ' days'), json_array(1773029103, json_object('stars', 3, 'peak', 2, 'ms', 61234))))
      from generate_series(1, 15) as day)
    from players cross join generate_series(1, 4) as page;
  commit;`;
