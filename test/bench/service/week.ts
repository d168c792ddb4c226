// A week of a busy service. A league of players replay their visits, each standing for a part of a crowd that is put
// straight into the database as the day goes on.
import { dailyLevel } from '../../../engine/park/daily.ts';
import { addDays, closesAtMs, parkNumber } from '../../../engine/site/calendar.ts';
import { COUNTED_AT_ONCE } from '../../../worker/ranking/counters.ts';
import { KEPT_RUNS } from '../../../worker/ranking/entry-queries.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import type { BindingCall, TestServer } from '../../support/server.ts';
import { DAY_MS } from '../../worker/support.ts';
import { crowdMs } from './crowd.ts';
import type { Kind, Recording } from './recording.ts';
import { Device, replay } from './replay.ts';

export const CROWD = 13_000;
const MONDAY = '2026-07-06';
const [SAMPLE, CLUBS] = [30, 4];
/** Assumed: three in ten improve their run, one in ten takes a long pause, and one in twenty more signs up. */
const MIX: readonly Kind[] = [...Array(3).fill('improver'), 'pauser', ...Array(6).fill('regular')];
const TURNS_A_NEWCOMER = 20;
/** The crowd never improves. An improvement takes a score away and adds another. */
const SCORES_AN_ENTRY = 1 + (2 * MIX.filter((kind) => kind === 'improver').length) / MIX.length;

export interface Use {
  requests: number;
  countBatches: number;
  rowsRead: number;
  rowsWritten: number;
  kvReads: number;
  objectCalls: number;
  /** The rows of `counters` that a closed day leaves, for folding to delete. */
  counters: number;
  /** By the start of each statement's text. */
  readonly statements: Map<string, [rowsRead: number, rowsWritten: number]>;
}

const nothing = (): Use => ({
  requests: 0,
  countBatches: 0,
  rowsRead: 0,
  rowsWritten: 0,
  kvReads: 0,
  objectCalls: 0,
  counters: 0,
  statements: new Map(),
});

function add(use: Use, calls: readonly BindingCall[], weight = 1): void {
  for (const { binding, detail, rowsRead, rowsWritten, statements = [] } of calls) {
    for (const [sql, read, written] of statements) {
      const name = sql
        .replaceAll('"', '')
        .replace(/\s+/g, ' ')
        .replace(/\d{3,}/g, '?')
        .trim()
        .slice(0, 48);
      const [readBefore, writtenBefore] = use.statements.get(name) ?? [0, 0];
      use.statements.set(name, [readBefore + weight * read, writtenBefore + weight * written]);
    }
    use.rowsRead += weight * rowsRead;
    use.rowsWritten += weight * rowsWritten;
    if (binding === 'BOARDS' && detail === 'get') use.kvReads += weight;
    if (!/^(DB|BOARDS|ASSETS)|_LIMIT$/.test(binding)) use.objectCalls += weight;
  }
}

/** What an average player's day uses. */
export async function playWeek(server: TestServer, { days }: Recording): Promise<Use> {
  const hasTable = async (name: string) =>
    (await server.sql('select 1 from sqlite_master where name = ?', name)).results.length > 0;
  const [hasLeagues, countsLater] = [await hasTable('league_seats'), await hasTable('uncounted')];
  const devices = await seedHistory(server, hasLeagues);
  const turns = 7 * SAMPLE;
  const weight = 1 / (turns + Math.ceil(turns / TURNS_A_NEWCOMER));
  const use = nothing();
  /** What only the first to come pays, or the cron, is shared by the whole crowd. */
  const addShared = async (work: () => Promise<unknown>) =>
    add(use, await server.meter(work), 1 / (7 * CROWD));

  for (let turn = 0; turn < turns; turn++) {
    const [weekday, place] = [Math.floor(turn / SAMPLE), turn % SAMPLE];
    const date = addDays(MONDAY, weekday);
    const opensMs = closesAtMs(date) - DAY_MS;
    const atMs = opensMs + Math.round(((place + 0.5) / SAMPLE) * DAY_MS) + turn;
    const crowdBy = (places: number) => Math.round((CROWD * Math.min(Math.max(places, 0), SAMPLE)) / SAMPLE);
    if (place === 0) {
      await server.setNow(opensMs + 300_000);
      await addShared(() => server.runCron(opensMs + 300_000));
    }
    await seedCrowd(server, date, crowdBy(place - 0.5), crowdBy(place + 0.5));
    if (countsLater) add(use, [await countCrowd(server, date)], SCORES_AN_ENTRY / (7 * CROWD));
    await server.setNow(atMs - 60_000);
    await addShared(() => new Device(server).get(`/api/daily/${date}/ranking?list=both`));

    const visitors: [Device, Kind][] = [[devices[(place + 11 * weekday) % SAMPLE], MIX[turn % MIX.length]]];
    if (turn % TURNS_A_NEWCOMER === 0) visitors.push([new Device(server), 'newcomer']);
    const [{ ms }] = (await server.sql(`select ${crowdMs} as ms from (select ${CROWD + turn} as n)`)).results;
    for (const [at, [device, kind]] of visitors.entries()) {
      add(
        use,
        await replay(server, device, days[kind], { date, atMs: atMs + at * 600_000, ms: ms + at }),
        weight,
      );
      use.requests += weight * days[kind].length;
      use.countBatches += weight * days[kind].filter(({ path }) => path === '/api/counts').length;
    }
    if (place === SAMPLE - 1) await seedCrowd(server, date, crowdBy(SAMPLE - 0.5), CROWD);
  }
  const { results } = await server.sql(
    'select count(*) as kept from counters where day = ?',
    parkNumber(MONDAY),
  );
  return { ...use, counters: results[0].kept / CROWD };
}

const range = (from: number, to: number) =>
  `with recursive every(n) as (select ${from} union all select n + 1 from every where n + 1 < ${to})`;

/** Half have three stars. Their entries and the day's cutoffs are left as their submissions would leave them. */
async function seedCrowd(server: TestServer, date: string, from: number, to: number): Promise<void> {
  const day = parkNumber(date);
  const { minBays, bays } = dailyLevel(date);
  const [best, worst] = [
    packScore({ stars: 3, peak: minBays, ms: 0 }),
    packScore({ stars: 2, peak: bays, ms: 0 }),
  ];
  await server.sql(`${range(from, to)} insert into entries (player_id, day, score, arrival, regular)
    select 'crowd' || n, ${day}, score, n, iif(score >= (select regulars from cutoffs where day = ${day}), null, 1)
    from (select n, iif(n % 2, ${best}, ${worst}) + ${crowdMs} as score from every)`);
  await server.sql(`insert or replace into cutoffs
    select day, score, score from entries where day = ${day} order by score limit 1 offset ${KEPT_RUNS - 1}`);
}

/** Counts the crowd's scores as the Worker has them counted, but a turn sooner, so that no one visit pays for them all. */
async function countCrowd(server: TestServer, date: string): Promise<BindingCall> {
  const detail = 'delete from uncounted where day = ? and json_array_length(scores) >= ?';
  const { meta } = await server.sql(detail, parkNumber(date), COUNTED_AT_ONCE - CROWD / SAMPLE);
  const [rowsRead, rowsWritten] = [meta.rows_read, meta.rows_written];
  const binding = rowsWritten > 0 ? 'CARETAKERS' : 'DB';
  return {
    binding,
    detail,
    caller: 'object',
    rowsRead,
    rowsWritten,
    statements: [[detail, rowsRead, rowsWritten]],
  };
}

/** Regulars of three months' standing, in clubs. They played too little last week to go up, so they stay in one league. */
async function seedHistory(server: TestServer, hasLeagues: boolean): Promise<Device[]> {
  const monday = parkNumber(MONDAY);
  const devices: Device[] = [];
  const invites: string[] = [];
  const best = { stars: 3, peak: 2, ms: 123_456 };
  const dates = Array.from({ length: 91 }, (_, ago) => addDays(MONDAY, -1 - ago));
  const facts = { 'park.day': Object.fromEntries(dates.map((date) => [date, { best, streak: true }])) };
  await server.setNow(closesAtMs(MONDAY) - 1.5 * DAY_MS);
  for (let at = 0; at < SAMPLE; at++) {
    const device = new Device(server);
    const post = async (path: string, body: object) => (await device.send('POST', `/api/${path}`, body)).json;
    device.id = (await post('players', { name: `Player ${at}` })).player.id;
    device.revision = (await post('me/sync', { since: 0, facts })).revision;
    const { club } = await (at < CLUBS
      ? post('clubs', { name: 'Larks' })
      : post('clubs/join', { invite: invites[at % CLUBS] }));
    invites.push(club.invite);
    device.clubId = club.id;
    devices.push(device);
  }
  // Their sessions were last renewed on different days.
  await server.sql(`update sessions set expires_at_ms = expires_at_ms - ${DAY_MS} * (
    select count(*) % 29 from sessions as other where other.token_hash < sessions.token_hash)`);
  if (hasLeagues) {
    await server.sql(`insert into league_seats (player_id, slot, monday, tier, seat)
      select players.id, key, ${monday} - 7 * value, 1, row_number() over (partition by key) - 1 from players, json_each('[2, 1]')`);
    await server.sql(`insert into league_outcomes values (${monday - 14}, 1, 0, '[]')`);
  }
  await server.sql(
    `${range(0, CROWD)} insert into players (id, name, recovery_hash, barred) select 'crowd' || n, '손님 ' || n, n, 0 from every`,
  );
  if (hasLeagues) {
    await server.sql(`${range(0, CROWD)} insert into league_seats (player_id, slot, monday, tier, seat)
      select 'crowd' || n, key, ${monday} - 7 * key, 3, n from every, json_each('[0, 1]')`);
    // The sample pays for settling its own league, as each of these would.
    await server.sql(`insert into league_outcomes
      select monday, tier, seat / ${SAMPLE}, json_group_array(json_array(1, 0, 0))
      from league_seats where monday = ${monday - 7} and tier = 3 group by 3`);
  }
  await server.sql(`insert into entries (player_id, day, score, arrival)
    select players.id, ${monday} - value, ${packScore(best)}, 1 from players, json_each('[1, 2, 8, 9, 10]')`);
  return devices;
}
