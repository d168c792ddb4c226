import { addDays } from '../../../engine/park/calendar.ts';
import { NO_PROGRESS, withDailyResult } from '../../../engine/park/progress.ts';
import type { TestServer } from '../../support/server.ts';
import type { Report } from '../report.ts';
import { DATE, meterDatabase, rankLookup, signIn, spreadMs, submission } from './crowd.ts';
import { type Call, drive } from './load.ts';

/** Cloudflare's paid plan: what a month includes, and the dollars for each unit past that. */
const PRICES = {
  requests: [10e6, 0.3 / 1e6],
  cpuMs: [30e6, 0.02 / 1e6],
  rowsRead: [25e9, 0.001 / 1e6],
  rowsWritten: [50e6, 1 / 1e6],
  bytes: [5e9, 0.75 / 1e9],
} as const;
const PLAN_DOLLARS = 5;

/** Estimates, all of them. The rest of the model is measured. */
const ASSUMED = {
  improvingShare: 0.3,
  newcomerShare: 0.05,
  sharingShare: 0.05,
  requestCpuMs: 2,
  cardCpuMs: 250,
  days: 30,
};

const SAMPLE = 20;

/** Plays the day of some returning players, and of those who improve or sign up, and weighs them into one average. */
async function measurePlayerDay(server: TestServer) {
  const players = await signIn(server, SAMPLE, 1);
  const result = { stars: 3, peak: 2, ms: 123_456 };
  const yesterday = withDailyResult(NO_PROGRESS, addDays(DATE, -1), result, { begunOnItsDate: true });
  const today = withDailyResult(yesterday, DATE, result, { begunOnItsDate: true });
  const sync = (cookie: string, progress: object): Call => ({
    path: '/api/me/progress',
    method: 'PUT',
    cookie,
    body: JSON.stringify({ progress }),
  });
  const ranking = { path: `/api/daily/${DATE}/ranking` };

  await server.sql(
    "insert into progress select value ->> 'id', ?, 1 from json_each(?)",
    JSON.stringify(yesterday),
    JSON.stringify(players),
  );
  await drive(server.url, [ranking]);
  const visit = players.flatMap((player, index) => [
    { path: '/' },
    { path: '/api/session', cookie: player.cookie },
    sync(player.cookie, yesterday),
    { path: '/api/daily' },
    submission(player, spreadMs(index) + 20_000),
    sync(player.cookie, today),
    ranking,
    rankLookup(player),
  ]);
  const parts: [number, Call[]][] = [
    [1, visit],
    [ASSUMED.improvingShare, players.map((player, index) => submission(player, spreadMs(index)))],
    [ASSUMED.newcomerShare, players.map(() => ({ path: '/api/players', body: '{"name":"Mina"}' }))],
  ];

  const day = { requests: 2 * ASSUMED.sharingShare, calls: 0, rowsRead: 0, rowsWritten: 0 };
  for (const [share, calls] of parts) {
    const used = { requests: calls.length, ...(await meterDatabase(server, () => drive(server.url, calls))) };
    for (const field of Object.keys(day)) day[field] += (share * used[field]) / SAMPLE;
  }
  return { ...day, progressBytes: JSON.stringify(today).length - JSON.stringify(yesterday).length };
}

export async function reportCost(
  report: Report,
  server: TestServer,
  sizes: { entryBytes: number; accountBytes: number },
) {
  const day = await measurePlayerDay(server);
  const bytes = sizes.entryBytes + day.progressBytes + ASSUMED.newcomerShare * sizes.accountBytes;
  report.note('an entry', sizes.entryBytes, 'bytes');
  report.note('an account with one session', sizes.accountBytes, 'bytes');
  report.note('a day of synced progress', day.progressBytes, 'bytes');
  report.note("a player's day: requests", day.requests);
  report.note("a player's day: D1 calls", day.calls);
  report.note("a player's day: rows read", day.rowsRead);
  report.note("a player's day: rows written", day.rowsWritten);
  report.note("a player's day: stored", bytes, 'bytes');

  for (const players of [1e4, 1e6, 1e7]) {
    const month = {
      ...day,
      cpuMs: day.requests * ASSUMED.requestCpuMs + ASSUMED.sharingShare * ASSUMED.cardCpuMs,
      bytes,
    };
    const dollars = Object.entries(PRICES).map(
      ([item, [included, price]]) =>
        [item, Math.max(0, month[item] * players * ASSUMED.days - included) * price] as const,
    );
    const label = `${players.toLocaleString('en')} a day, estimated`;
    report.note(
      `${label}: a month`,
      dollars.reduce((sum, [, cost]) => sum + cost, PLAN_DOLLARS),
      'USD',
    );
    report.note(`${label}: of which rows written`, Object.fromEntries(dollars).rowsWritten, 'USD');
    report.note(`${label}: stored a month`, (bytes * players * ASSUMED.days) / 1e9, 'GB');
    report.note(`${label}: 10 GB lasts`, 10e9 / (bytes * players), 'days');
  }
}
