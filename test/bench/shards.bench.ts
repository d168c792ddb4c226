/** That shards add up: submissions a second as they multiply, and ranks among ten million entries in sixteen. */

import { dailyLevel } from '../../engine/park/daily.ts';
import { acceptsUntilMs } from '../../engine/site/calendar.ts';
import { LEAF, MIDDLE, TOP } from '../../worker/ranking/counters.ts';
import { packScore } from '../../worker/ranking/packed-score.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { Visitor } from '../worker/support.ts';
import { Report } from './report.ts';
import { DATE, DAY, meterDatabase, NOW_MS, rankLookup, spreadMs, submission } from './service/crowd.ts';
import { drive } from './service/load.ts';

const SHARDS = 16;
/** Long enough that the databases, and not two cores, are the limit. */
const SERVICE_MS = 250;
const SUBMISSIONS_A_SHARD = 60;
const CONNECTIONS_A_SHARD = 5;
const ENTRIES = 10_000_000;
const PROBES = 200;

export default async function run(parts: string[]): Promise<boolean> {
  const report = new Report();
  const wants = (part: string) => parts.length === 0 || parts.includes(part);
  if (wants('rate')) {
    const [one, many] = [await submissionRate(1), await submissionRate(SHARDS)];
    report.note(`1 shard at ${SERVICE_MS} ms a call`, one, '/s');
    report.note(`${SHARDS} shards`, many, '/s');
    report.atLeast(`${SHARDS} shards over 1`, many / one, 12, '×');
  }
  if (wants('calls')) {
    const [one, many] = [await callsOfADay(1), await callsOfADay(64)];
    for (const [name, calls] of Object.entries(many))
      report.atMost(`D1 calls of a ${name} with 64 shards`, calls, one[name]);
  }
  if (wants('ranks')) await withServer(SHARDS, true, (server) => checkRanks(report, server));
  return report.met;
}

async function withServer<Value>(
  shards: number,
  frozen: boolean,
  work: (server: TestServer) => Promise<Value>,
) {
  const server = await startServer({ now: NOW_MS, frozen, shards });
  try {
    return await work(server);
  } finally {
    await server.close();
  }
}

/** Through the API, so that the service itself chooses their shards. */
async function signUpMany(server: TestServer, count: number) {
  const players = [];
  while (players.length < count) {
    const player = new Visitor(server);
    await player.send('POST', '/api/players', { name: 'Mina' });
    players.push(player);
  }
  return players;
}

/** The clock runs, so the day's object takes its turns at the shards meanwhile. */
function submissionRate(shards: number): Promise<number> {
  return withServer(shards, false, async (server) => {
    const [first, ...players] = await signUpMany(server, shards * SUBMISSIONS_A_SHARD + 1);
    await drive(server.url, [submission(first, 60_000)]);
    await server.setServiceTime(SERVICE_MS);
    const calls = players.map((player, index) => submission(player, spreadMs(index)));
    return (await drive(server.url, calls, shards * CONNECTIONS_A_SHARD)).perSecond;
  });
}

function callsOfADay(shards: number) {
  return withServer(shards, true, async (server) => {
    const [first, player] = await signUpMany(server, 2);
    await drive(server.url, [submission(first, 60_000)]);
    const body = JSON.stringify({ since: 0, facts: { 'park.cleared': { campaign: 1 } } });
    const count = async (call) => (await meterDatabase(server, () => drive(server.url, [call]))).calls;
    return {
      submission: await count(submission(player, 50_000)),
      rank: await count(rankLookup(player)),
      sync: await count({ path: '/api/me/sync', cookie: player.cookie, body }),
    };
  });
}

const LEVEL = dailyLevel(DATE);
const GRADES = [
  packScore({ stars: 2, peak: LEVEL.bays, ms: 0 }),
  packScore({ stars: 3, peak: LEVEL.minBays, ms: 0 }),
];

/** Half have three stars. Times run from 15 s to over an hour, and crowd around a minute or two. It is SQL and JavaScript alike. */
const mixed = (salt: number) =>
  `((n + ${salt}) * 48271 % 2147483647 * (n * 16807 % 65521 + ${salt}) % 2147483647)`;
const SLOW = `(100 + ${mixed(7)} % 20000)`;
const SCORE = `${GRADES[0]} - n % 2 * ${GRADES[0] - GRADES[1]} + 15000 + ${mixed(3)} % 60000 + ${mixed(5)} % 60000
  + (400000000 - 400000000 % ${SLOW}) / ${SLOW}`;

/** The triggers would take many minutes over so many, so the counters are counted afterwards. `scale` goes through them. */
async function seedShard({ sql }: ReturnType<TestServer['shard']>, shard: number): Promise<void> {
  const [trigger] = (await sql("select sql from sqlite_master where name = 'count_new_entry'")).results;
  await sql('drop trigger count_new_entry');
  await sql(`with recursive every(n) as (select ${shard} union all select n + ${SHARDS} from every where n + ${SHARDS} < ${ENTRIES})
    insert into entries (player_id, day, score, arrival) select printf('%07d', row_number() over (order by score)), ${DAY}, score, 1
    from (select ${SCORE} as score from every)`);
  for (const { shift, childShift } of [TOP, MIDDLE, LEAF]) {
    const bits = shift - childShift;
    await sql(`insert into counters
      select day, ${shift}, child >> ${bits}, sum(alike), json_group_object(cast(child % ${2 ** bits} as text), alike)
      from (select day, score >> ${childShift} as child, count(*) as alike from entries where day = ${DAY} group by 2) group by 3`);
  }
  await sql(trigger.sql);
  await sql(
    "insert into players (id, name, recovery_hash) select player_id, 'Seed', player_id from entries order by day, score limit 100",
  );
}

async function checkRanks(report: Report, server: TestServer): Promise<void> {
  const players = await signUpMany(server, PROBES);
  for (let shard = 0; shard < SHARDS; shard++) await seedShard(server.shard(shard), shard);
  const scoreOf = new Function('n', `return ${SCORE}`);
  const seeded = Float64Array.from({ length: ENTRIES }, (_, n) => scoreOf(n)).sort();

  // Their ranks rise in even steps of ratio, from the first to the last with three stars.
  const times = players.map(
    (_, at) => seeded[Math.floor((ENTRIES / 2) ** (at / (PROBES - 1))) - 1] - GRADES[1],
  );
  await drive(
    server.url,
    players.map((player, at) => submission(player, times[at])),
  );
  const sorted = Float64Array.from([...times.map((ms) => ms + GRADES[1])].concat(Array.from(seeded))).sort();

  async function lookUp(nowMs: number) {
    await server.setNow(nowMs);
    let answers: string[] = [];
    const used = await meterDatabase(server, async () => {
      ({ answers } = await drive(server.url, players.map(rankLookup)));
    });
    const ranks = answers
      .map((text) => JSON.parse(text))
      .map((answer) => ({ ...answer, exact: sorted.indexOf(packScore(answer.best)) + 1 }));
    return { ...used, ranks };
  }

  const open = await lookUp(NOW_MS + 15_000);
  const isWrong = ({ rank, exact, total, provisional }) =>
    rank !== exact || total !== sorted.length || provisional;
  const [top, lower] = [
    open.ranks.filter(({ exact }) => exact <= 100),
    open.ranks.filter(({ exact }) => exact > 100),
  ];
  report.atMost(`open day: of ${top.length} ranks in the top 100, not exact`, top.filter(isWrong).length, 0);
  report.atMost(
    `open day: of ${lower.length} lower ranks, not provisional`,
    lower.filter(({ provisional }) => !provisional).length,
    0,
  );
  report.atMost(
    'open day: largest error',
    Math.max(...lower.map(({ rank, exact }) => (100 * Math.abs(rank - exact)) / exact)),
    1,
    '%',
  );
  report.atMost(
    'open day: most rows read by a rank',
    Math.max(...open.each.map(({ rowsRead }) => rowsRead)),
    600,
  );
  report.note('rows that one merge of ranks reads, a shard', open.sharedRowsRead / SHARDS);
  const list = await meterDatabase(server, () => drive(server.url, [{ path: `/api/daily/${DATE}/ranking` }]));
  report.note('rows that one merge of a list reads, a shard', list.sharedRowsRead / SHARDS);

  const closed = await lookUp(acceptsUntilMs(DATE) + 60_000);
  report.atMost(`closed day: of ${PROBES} ranks, not exact`, closed.ranks.filter(isWrong).length, 0);
  report.atMost(
    'closed day: most rows read by a rank',
    Math.max(...closed.each.map(({ rowsRead }) => rowsRead)),
    600,
  );
  report.note('closed day: rows read once for all, an entry', closed.sharedRowsRead / ENTRIES);
}
