import { dailyLevel } from '../../../engine/park/daily.ts';
import { splitMoves } from '../../../engine/park/moves.ts';
import { closesAtMs, parkNumber } from '../../../engine/site/calendar.ts';
import { hashSecret } from '../../../worker/players/secrets.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import type { Call } from './load.ts';

export const DATE = '2026-07-01';
export const DAY = parkNumber(DATE);
export const NOW_MS = closesAtMs(DATE) - 3_600_000;
const DAY_MS = 86_400_000;
const LEVEL = dailyLevel(DATE);
const SEEDED_A_QUERY = 25_000;

/** The clock stands still, so the ranking's cache stays warm and no session is due for renewal. */
export const startBenchServer = () => startServer({ now: NOW_MS, frozen: true });

/** SQL for a well-mixed number below 2³¹ from the counter `n`. Each salt gives another. */
const mixed = (salt: number) =>
  `((n + ${salt}) * 48271 % 2147483647 * (n * 16807 % 65521 + ${salt}) % 2147483647)`;

/** SQL for a player's time. They run from 15 s to over an hour, and crowd around a minute or two. */
export const crowdMs = `15000 + ${mixed(3)} % 60000 + ${mixed(5)} % 60000 + 400000000 / (100 + ${mixed(7)} % 20000)`;

/** Ids fall all over the key range, as random ones do. */
const PLAYER_ID = `printf('%06X%06X', ${mixed(11)} % 16777216, n)`;

/**
 * Adds `count` players with an entry each, through the real triggers. Half have three stars, and most buckets
 * near their times are in use.
 */
export async function seedEntries(server: TestServer, count: number) {
  const best = packScore({ stars: 3, peak: LEVEL.minBays, ms: 0 });
  const worst = packScore({ stars: 2, peak: LEVEL.bays, ms: 0 });
  const insertAll = async (insert: string) => {
    const before = await databaseBytes(server);
    for (let from = 0; from < count; from += SEEDED_A_QUERY) {
      const last = Math.min(count, from + SEEDED_A_QUERY) - 1;
      await server.sql(
        `with recursive all_n(n) as (select ${from} union all select n + 1 from all_n where n < ${last}) ${insert} from all_n`,
      );
    }
    return ((await databaseBytes(server)) - before) / count;
  };
  const hash = `printf('%08X%036X', ${mixed(13)}, n)`;
  const playerBytes = await insertAll(
    `insert into players (id, name, recovery_hash, barred) select ${PLAYER_ID}, '손님 ' || n, ${hash}, 0`,
  );
  const sessionBytes = await insertAll(
    `insert into sessions (token_hash, player_id, expires_at_ms) select ${hash}, ${PLAYER_ID}, ${NOW_MS}`,
  );
  const entryBytes = await insertAll(
    `insert into entries (player_id, day, score, arrival, run) select ${PLAYER_ID}, ${DAY}, iif(n % 2, ${best}, ${worst}) + ${crowdMs}, 1, null`,
  );
  return { accountBytes: playerBytes + sessionBytes, entryBytes };
}

async function databaseBytes(server: TestServer): Promise<number> {
  return (await server.sql('select 1')).meta.size_after;
}

export interface SignedIn {
  readonly id: string;
  readonly cookie: string;
}

let signedIn = 0;

/** Players with a session and no entry, who last played some days ago. */
export async function signIn(server: TestServer, count: number, daysAway = 0): Promise<SignedIn[]> {
  const rows = await Promise.all(
    Array.from({ length: count }, async () => {
      const number = ++signedIn;
      const id = `${((number * 2_654_435_761) % 2 ** 32).toString(16).toUpperCase().padStart(8, '0')}ZZZZ`;
      const token = String(number).padStart(32, '0');
      return { id, hash: await hashSecret(token), cookie: `session=${id}.${token}` };
    }),
  );
  const json = JSON.stringify(rows);
  await server.sql(
    "insert into players (id, name, recovery_hash, barred) select value ->> 'id', 'Mina', value ->> 'hash', 0 from json_each(?)",
    json,
  );
  await server.sql(
    "insert into sessions (token_hash, player_id, expires_at_ms) select value ->> 'hash', value ->> 'id', ? from json_each(?)",
    NOW_MS + (400 - daysAway) * DAY_MS,
    json,
  );
  return rows;
}

export function submission({ cookie }: SignedIn, ms: number): Call {
  const { length } = splitMoves(LEVEL.solution);
  const times = Array.from({ length }, (_, index) => Math.round((ms * (index + 1)) / length));
  return {
    path: `/api/daily/${DATE}/scores`,
    cookie,
    body: JSON.stringify({ moves: LEVEL.solution, times }),
  };
}

export const rankLookup = ({ cookie }: SignedIn): Call => ({ path: `/api/daily/${DATE}/ranking/me`, cookie });

/** Times from 30 s to 4 minutes, in no order. */
export const spreadMs = (index: number) => 30_000 + ((index * 104_729) % 210_000);

/** What requests asked of D1 during some work, by D1's own `meta`, and what Durable Objects asked on behalf of all. */
export async function meterDatabase(server: TestServer, work: () => Promise<unknown>) {
  const all = (await server.meter(work)).filter(({ binding }) => binding.startsWith('DB'));
  const calls = all.filter(({ caller }) => caller === 'worker');
  const total = (field: 'rowsRead' | 'rowsWritten', among = calls) =>
    among.reduce((sum, call) => sum + call[field], 0);
  return {
    each: calls,
    calls: calls.length,
    rowsRead: total('rowsRead'),
    rowsWritten: total('rowsWritten'),
    sharedRowsRead: total('rowsRead', all) - total('rowsRead'),
  };
}
