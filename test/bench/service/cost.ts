import { addDays } from '../../../engine/site/calendar.ts';
import type { TestServer } from '../../support/server.ts';
import type { Report } from '../report.ts';
import {
  DATE,
  databaseBytes,
  meterDatabase,
  NOW_MS,
  rankLookup,
  signIn,
  spreadMs,
  submission,
} from './crowd.ts';
import { type Call, drive } from './load.ts';

/** Cloudflare's paid plan: what a month includes, and the dollars for each unit past that. */
const PRICES = {
  requests: [10e6, 0.3 / 1e6],
  cpuMs: [30e6, 0.02 / 1e6],
  rowsRead: [25e9, 0.001 / 1e6],
  rowsWritten: [50e6, 1 / 1e6],
  bytes: [5e9, 0.75 / 1e9],
  objectRequests: [1e6, 0.15 / 1e6],
  objectGbSeconds: [400_000, 12.5 / 1e6],
} as const;
const PLAN_DOLLARS = 5;
const TARGET_DOLLARS_A_MILLION = 380;

/** Estimates, all of them. The rest of the model is measured. */
const ASSUMED = {
  improvingShare: 0.3,
  newcomerShare: 0.05,
  sharingShare: 0.05,
  requestCpuMs: 1,
  cardCpuMs: 10,
  playersAShard: 625_000,
  dataCentres: 100,
  /** Today's ranking, yesterday's and the registrar, as if never idle. */
  objects: 3,
  clubSize: 8,
  days: 30,
};

/** Rows that one shard reads for each, rounded up from what `shards:ranks` measures, and how often it is made. */
const MERGES = [
  { rowsRead: 17_000, everySeconds: 12 },
  { rowsRead: 1000, everySeconds: 15 },
  { rowsRead: 1500, everySeconds: 15 },
];

const SAMPLE = 28;
const SECONDS_A_DAY = 86_400;
const best = { stars: 3, peak: 2, ms: 123_456 };

const dayFacts = (dates: readonly string[], ms = best.ms) => ({
  'park.day': Object.fromEntries(dates.map((date) => [date, { best: { ...best, ms }, streak: true }])),
  'park.tries': Object.fromEntries(
    dates.map((date) => [date, { begun: { abcdef: 2 }, cleared: { [ms]: 2 } }]),
  ),
});

const sync = (cookie: string, facts: object): Call => ({
  path: '/api/me/sync',
  cookie,
  body: JSON.stringify({ since: Math.floor(NOW_MS / 1000), facts }),
});

async function weigh(server: TestServer, parts: [share: number, calls: Call[]][]) {
  const day = { requests: 0, calls: 0, rowsRead: 0, rowsWritten: 0 };
  for (const [share, calls] of parts) {
    const used = { requests: calls.length, ...(await meterDatabase(server, () => drive(server.url, calls))) };
    for (const field of Object.keys(day)) day[field] += (share * used[field]) / SAMPLE;
  }
  return day;
}

/** Plays the day of some players of three months' standing, and of those who improve or sign up, as one average. */
async function measurePlayerDay(server: TestServer) {
  // One in seven is due for the weekly renewal of their session.
  const players = [...(await signIn(server, SAMPLE / 7, 7)), ...(await signIn(server, (6 * SAMPLE) / 7))];
  const history = Array.from({ length: 91 }, (_, ago) => addDays(DATE, -1 - ago));
  const before = await databaseBytes(server);
  const veterans = await signIn(server, 200);
  await drive(
    server.url,
    veterans.map(({ cookie }) => sync(cookie, dayFacts(history))),
  );
  const progressBytes = ((await databaseBytes(server)) - before) / veterans.length / history.length;
  // The date is the first of a month, whose page most days find already there.
  for (const { id } of players)
    await server.sql(
      'insert into fact_pages select ?, page, revision, facts from fact_pages where player_id = ?',
      id,
      veterans[0].id,
    );

  const [ranking, both] = [
    { path: `/api/daily/${DATE}/ranking` },
    { path: `/api/daily/${DATE}/ranking?list=both` },
  ];
  await drive(server.url, [
    ranking,
    both,
    ...(await signIn(server, 1)).map((player) => submission(player, 15_000)),
  ]);
  // What the client sends from Home, through today's park and its result, to the ranking's screen.
  const visit = players.flatMap((player, index) => {
    const session = { path: '/api/session', cookie: player.cookie };
    return [
      [session, sync(player.cookie, {})],
      [{ path: '/api/daily' }, rankLookup(player)],
      [submission(player, spreadMs(index) + 20_000), sync(player.cookie, dayFacts([DATE])), ranking],
      [both, session],
    ].flat();
  });
  const improving = players.flatMap((player, index) => [
    submission(player, spreadMs(index)),
    sync(player.cookie, dayFacts([DATE], 99_000)),
  ]);
  const day = await weigh(server, [
    [1, visit],
    [ASSUMED.improvingShare, improving],
    [ASSUMED.newcomerShare, players.map(() => ({ path: '/api/players', body: '{"name":"Mina"}' }))],
  ]);
  // A shared link is a page and a card. The registrar writes each sign-up's key, and later deletes it.
  day.requests += 2 * ASSUMED.sharingShare;
  day.rowsWritten += 2 * ASSUMED.newcomerShare;
  return { ...day, progressBytes, club: await measureClubDay(server, players) };
}

/** A member's result asks for their clubs and opens one, and they open its screen once. All have played for five weeks. */
async function measureClubDay(server: TestServer, players: { id: string; cookie: string }[]) {
  const members = players.slice(0, ASSUMED.clubSize);
  const { answers } = await drive(server.url, [
    { path: '/api/clubs', cookie: members[0].cookie, body: '{"name":"Family"}' },
  ]);
  const { id, invite } = JSON.parse(answers[0]).club;
  for (const member of members) {
    await drive(server.url, [
      { path: '/api/clubs/join', cookie: member.cookie, body: JSON.stringify({ invite }) },
    ]);
    await server.sql(
      'insert into entries (player_id, day, score, arrival) select player_id, day - key - 1, score, 1 from entries, json_each(?) where player_id = ?',
      JSON.stringify(Array(35).fill(0)),
      member.id,
    );
  }
  const paths = ['/api/me/clubs', `/api/clubs/${id}`, '/api/session', `/api/clubs/${id}`];
  return weigh(server, [[SAMPLE, paths.map((path) => ({ path, cookie: members[0].cookie }))]]);
}

export async function reportCost(
  report: Report,
  server: TestServer,
  sizes: { entryBytes: number; accountBytes: number },
) {
  const { club, ...day } = await measurePlayerDay(server);
  const bytes = sizes.entryBytes + day.progressBytes + ASSUMED.newcomerShare * sizes.accountBytes;
  report.note('an entry', sizes.entryBytes, 'bytes');
  report.note('an account with one session', sizes.accountBytes, 'bytes');
  report.note('a day of synced progress', day.progressBytes, 'bytes');
  for (const field of ['requests', 'calls', 'rowsRead', 'rowsWritten'])
    report.note(`a player's day: ${field}`, day[field]);
  report.note("a player's day: stored", bytes, 'bytes');

  for (const players of [1e6, 1e7, 1e8]) {
    const shards = Math.ceil(players / ASSUMED.playersAShard);
    const merges = (each: (merge) => number) =>
      MERGES.reduce((sum, merge) => sum + (each(merge) * SECONDS_A_DAY) / merge.everySeconds, 0);
    const aDay = {
      requests: players * day.requests,
      cpuMs: players * (day.requests * ASSUMED.requestCpuMs + ASSUMED.sharingShare * ASSUMED.cardCpuMs),
      rowsRead: players * day.rowsRead + shards * merges(({ rowsRead }) => rowsRead),
      rowsWritten: players * day.rowsWritten,
      bytes: players * bytes,
      objectRequests: players * ASSUMED.newcomerShare + merges(() => ASSUMED.dataCentres),
      objectGbSeconds: ASSUMED.objects * 0.128 * SECONDS_A_DAY,
    };
    const dollarsOf = (item: string) =>
      Math.max(0, aDay[item] * ASSUMED.days - PRICES[item][0]) * PRICES[item][1];
    const dollars = Object.keys(PRICES).reduce((sum, item) => sum + dollarsOf(item), PLAN_DOLLARS);
    const label = `${players / 1e6} million a day in ${shards} shards, estimated`;
    report.note(`${label}: a month`, dollars, 'USD');
    report.note(`${label}: rows written`, dollarsOf('rowsWritten'), 'USD');
    report.atMost(`${label}: a million`, dollars / (players / 1e6), TARGET_DOLLARS_A_MILLION, 'USD');
  }
  report.note('a shard of 10 GB lasts, estimated', 10e9 / (bytes * ASSUMED.playersAShard), 'days');

  for (const field of ['requests', 'rowsRead', 'rowsWritten'])
    report.note(`a club member's day adds: ${field}`, club[field]);
  const clubDollars =
    club.requests * (PRICES.requests[1] + ASSUMED.requestCpuMs * PRICES.cpuMs[1]) +
    club.rowsRead * PRICES.rowsRead[1];
  report.note('a million club members a day, estimated: a month', 1e6 * ASSUMED.days * clubDollars, 'USD');
}
