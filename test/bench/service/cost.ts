// Turns what a player's day was measured to use into the free plan's capacity and the paid plan's bill.
import type { Use } from './week.ts';

const DAY_S = 86_400;

/** What the free plan allows a day. */
const FREE = {
  requests: 100_000,
  rowsRead: 5_000_000,
  rowsWritten: 100_000,
  kvReads: 100_000,
  objectRequests: 100_000,
  objectRowsWritten: 100_000,
  objectGbSeconds: 13_000,
};

/** Cloudflare's paid plan: what a month includes, and the dollars for each unit past that. */
const PRICES = {
  requests: [10e6, 0.3 / 1e6],
  cpuMs: [30e6, 0.02 / 1e6],
  rowsRead: [25e9, 0.001 / 1e6],
  rowsWritten: [50e6, 1 / 1e6],
  kvReads: [10e6, 0.5 / 1e6],
  objectRequests: [1e6, 0.15 / 1e6],
  objectRowsWritten: [50e6, 1 / 1e6],
  objectGbSeconds: [400_000, 12.5 / 1e6],
  bytes: [5e9, 0.75 / 1e9],
} as const;
const PLAN_DOLLARS = 5;

/** Estimates, all of them. */
const ASSUMED = {
  newcomerShare: 0.05,
  sharingShare: 0.05,
  requestCpuMs: 1,
  cardCpuMs: 10,
  /** An object is billed for as long as it may stay in memory after a call. */
  awakeSeconds: 10,
  objectGb: 0.128,
  playersAShard: 100_000,
  /** Every shard is half full. */
  bytesAShard: 5e9,
  /** At a million players, each of these keeps the board and the merged rankings in its own memory for 15 s. */
  isolates: 100,
  days: 30,
};

export interface Service {
  readonly use: Use;
  /** The Worker's deployed `[vars]`. */
  readonly vars: Record<string, string>;
  /** With several shards: the rows that one is asked for at a merge, and a visit's calls to the object that merges. */
  readonly merges: { readonly rowsRead: number; readonly calls: number };
}

/** A day's use. The gatherer of counts runs on the real clock, so its writes follow from how often batches come. */
function dayOf({ use, vars }: Service, players: number) {
  const batches = players * use.countBatches;
  const gatherings = batches / (1 + (batches * Number(vars.COUNTS_GATHER_MS)) / 1000 / DAY_S);
  const countWrites = Math.min(gatherings, (1000 * DAY_S) / Number(vars.COUNTS_WRITE_MS ?? 0));
  const signUps = players * ASSUMED.newcomerShare;
  // A shared link is a page and a card.
  const shares = players * ASSUMED.sharingShare;
  const awake = (calls: number) => ASSUMED.objectGb * Math.min(DAY_S, calls * ASSUMED.awakeSeconds);
  return {
    requests: players * use.requests + 2 * shares,
    cpuMs: players * use.requests * ASSUMED.requestCpuMs + shares * ASSUMED.cardCpuMs,
    rowsRead: players * use.rowsRead + 2 * countWrites,
    rowsWritten: players * use.rowsWritten + countWrites,
    kvReads: players * use.kvReads + 2 * shares,
    objectRequests: players * use.objectCalls + gatherings + countWrites,
    // Two alarms and the sums for a gathering. The registrar writes each sign-up's key, and later deletes it.
    objectRowsWritten: 3 * gatherings + countWrites + 2 * signUps,
    objectGbSeconds: awake(batches) + awake(signUps),
  };
}

/** The most players a day within every quota, in one shard, and the quota that one more would pass. */
export function freeCapacity(service: Service) {
  const passed = (players: number) => {
    const day = dayOf(service, players);
    return Object.keys(FREE).find((quota) => day[quota] > FREE[quota]);
  };
  let players = 0;
  while (!passed(players + 10)) players += 10;
  return { players, quota: passed(players + 10) };
}

export function perPlayer(service: Service, players: number) {
  return Object.fromEntries(
    Object.entries(dayOf(service, players)).map(([item, used]) => [item, used / players]),
  );
}

/** A month's dollars, by item. */
export function billOf(service: Service, players: number): Record<string, number> {
  const shards = Math.ceil(players / ASSUMED.playersAShard);
  const day = dayOf(service, players);
  const remembered = (ASSUMED.isolates * DAY_S) / 15;
  day.rowsRead += (shards * service.merges.rowsRead * DAY_S) / 5;
  day.kvReads = Math.min(day.kvReads, remembered);
  day.objectRequests += service.merges.calls * Math.min(players, remembered);
  // Today's ranking, yesterday's and a second gatherer, as if never idle.
  day.objectGbSeconds += 3 * ASSUMED.objectGb * DAY_S;
  const used = (item: string) => (item === 'bytes' ? shards * ASSUMED.bytesAShard : day[item] * ASSUMED.days);
  const items = Object.entries(PRICES).map(([item, [included, price]]) => [
    item,
    Math.max(0, used(item) - included) * price,
  ]);
  return { plan: PLAN_DOLLARS, ...Object.fromEntries(items) };
}
