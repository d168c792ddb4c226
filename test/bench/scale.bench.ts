/** Ranks, rows and latency as a day grows to a million entries. `visits` prices them. */
import { packScore } from '../../worker/ranking/packed-score.ts';
import type { TestServer } from '../support/server.ts';
import { median, Report } from './report.ts';
import {
  DAY,
  meterDatabase,
  rankLookup,
  seedEntries,
  signIn,
  spreadMs,
  startBenchServer,
  submission,
} from './service/crowd.ts';
import { drive } from './service/load.ts';

const SIZES = [10_000, 100_000, 1_000_000];
const CHECKED_PLAYERS = 40;
const ROUNDS = 5;
const TIMED_A_ROUND = 100;

export default async function run(): Promise<boolean> {
  const report = new Report();
  const servers: TestServer[] = [];
  try {
    const sizes = [];
    for (const size of SIZES) {
      const server = await startBenchServer();
      servers.push(server);
      sizes.push(await seedEntries(server, size));
      await checkBudgets(report, server, `${size.toLocaleString('en')} entries`);
    }
    await compareLatency(report, servers[0], servers.at(-1));
    report.note('an entry', sizes.at(-1).entryBytes, 'bytes');
    report.note('an account with one session', sizes.at(-1).accountBytes, 'bytes');
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
  return report.met;
}

async function checkBudgets(report: Report, server: TestServer, label: string): Promise<void> {
  const [first, ...players] = await signIn(server, CHECKED_PLAYERS + 1);
  await drive(server.url, [submission(first, 60_000)]);
  // A slow run and then a better one, so that both a new entry and an improvement are counted.
  const runs = players.flatMap((player, index) => [
    submission(player, 3_000_000 + index),
    submission(player, spreadMs(index)),
  ]);
  const writes = await meterDatabase(server, () => drive(server.url, runs));
  let answers: string[] = [];
  const reads = await meterDatabase(server, async () => {
    ({ answers } = await drive(server.url, players.map(rankLookup)));
  });

  const countBelow = async (score: number) =>
    (await server.sql('select count(*) as count from entries where day = ? and score < ?', DAY, score))
      .results[0].count;
  const everyone = await countBelow(Number.MAX_SAFE_INTEGER);
  let wrong = 0;
  for (const { best, rank, total } of answers.map((answer) => JSON.parse(answer))) {
    if (rank !== (await countBelow(packScore(best))) + 1 || total !== everyone) wrong++;
  }
  report.atMost(`${label}: ranks of ${players.length} that differ from a count`, wrong, 0);
  report.atMost(
    `${label}: most rows read by a rank`,
    Math.max(...reads.each.map(({ rowsRead }) => rowsRead)),
    600,
  );
  report.atMost(
    `${label}: most rows written by a submission`,
    Math.max(...writes.each.map(({ rowsWritten }) => rowsWritten)),
    12,
  );
  report.atMost(`${label}: D1 calls a submission`, writes.calls / runs.length, 2);
}

async function compareLatency(report: Report, small: TestServer, large: TestServer): Promise<void> {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push([await timeRound(small), await timeRound(large)]);
  const warm = rounds.slice(1);
  for (const kind of ['rank', 'submission']) {
    report.note(`${kind} latency at 10,000`, median(warm.map(([few]) => few[kind])), 'ms');
    report.note(`${kind} latency at 1,000,000`, median(warm.map(([, many]) => many[kind])), 'ms');
    report.atMost(
      `${kind} latency, 1,000,000 over 10,000`,
      median(warm.map(([few, many]) => many[kind] / few[kind])),
      1.5,
      '×',
    );
  }
}

async function timeRound(server: TestServer) {
  const players = await signIn(server, TIMED_A_ROUND);
  const submitted = await drive(
    server.url,
    players.map((player, index) => submission(player, spreadMs(index))),
  );
  const ranked = await drive(server.url, players.map(rankLookup));
  return { submission: median(submitted.latenciesMs), rank: median(ranked.latenciesMs) };
}
