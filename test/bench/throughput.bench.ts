/** The hot routes beside a route that does nothing and a bare D1 upsert, all in one workerd. */
import { median, Report } from './report.ts';
import {
  DATE,
  meterDatabase,
  seedEntries,
  signIn,
  spreadMs,
  startBenchServer,
  submission,
} from './service/crowd.ts';
import { type Call, drive } from './service/load.ts';

const ROUNDS = 5;
const CONNECTIONS = 16;
const READS_A_ROUND = 2000;
const WRITES_A_ROUND = 500;

const repeated = (path: string): Call[] => Array(READS_A_ROUND).fill({ path });

export default async function run(): Promise<boolean> {
  const report = new Report();
  const server = await startBenchServer();
  try {
    await seedEntries(server, 10_000);
    await server.sql('create table bare (id text primary key, value integer) without rowid');
    const sql = 'insert into bare values (?, ?) on conflict do update set value = excluded.value';
    const [daily, top] = [repeated('/api/daily'), repeated(`/api/daily/${DATE}/ranking`)];

    const rounds: Record<string, number>[] = [];
    // The first round only warms the runtime. Every submission is a new player's first, as most are.
    for (let round = 0; round <= ROUNDS; round++) {
      const players = await signIn(server, WRITES_A_ROUND);
      const loads = {
        'trivial route': repeated('/api/test-control/trivial'),
        'warm daily': daily,
        'top 100': top,
        'bare upsert': players.map(({ id }) => ({
          path: '/api/test-control/sql',
          body: JSON.stringify({ sql, values: [id, round] }),
        })),
        'validated submission': players.map((player, index) =>
          submission(player, spreadMs(index + round * WRITES_A_ROUND)),
        ),
      };
      const rates: Record<string, number> = {};
      for (const [name, calls] of Object.entries(loads))
        rates[name] = (await drive(server.url, calls, CONNECTIONS)).perSecond;
      if (round > 0) rounds.push(rates);
    }

    for (const name of Object.keys(rounds[0]))
      report.note(name, median(rounds.map((rates) => rates[name])), '/s');
    const compare = (name: string, baseline: string, target: number) =>
      report.atLeast(
        `${name} over ${baseline}`,
        median(rounds.map((rates) => (100 * rates[name]) / rates[baseline])),
        target,
        '%',
      );
    compare('warm daily', 'trivial route', 70);
    compare('top 100', 'trivial route', 70);
    compare('validated submission', 'bare upsert', 40);

    await drive(server.url, [top[0]]);
    const warm = await meterDatabase(server, () => drive(server.url, [...daily, ...top], CONNECTIONS));
    report.atMost('D1 rows read by the warm daily and top 100', warm.rowsRead, 0);
  } finally {
    await server.close();
  }
  return report.met;
}
