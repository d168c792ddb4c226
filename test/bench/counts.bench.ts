// What the anonymous counts add to a player's day, at the pace of a million players and with the deployed gathering.
import { setTimeout as sleep } from 'node:timers/promises';
import { readWorkerConfig } from '../../cli/package/config.ts';
import { startServer } from '../support/server.ts';
import { noonOf, TODAY } from '../worker/support.ts';
import { Report } from './report.ts';

const PLAYERS = 1e6;
const DAYS = 30;
const SECONDS = 40;
/** The target for those players' month without counts, as in docs/measurements.md. */
const BASE_DOLLARS = 380;
/** Estimates. The object is billed as if it were never idle, which is the most that it can be. */
const ASSUMED = { batchesAPlayer: 1.5, cpuMs: 2, objectGb: 0.128 };
/** Dollars a million, with nothing counted as included in the plan. */
const PRICES = {
  request: 0.3,
  cpuMs: 0.02,
  objectRequest: 0.15,
  gbSecond: 12.5,
  rowWritten: 1,
  rowRead: 0.001,
};

const BODY = JSON.stringify({
  days: {
    [TODAY]: {
      players: 1,
      'first-move:5': 1,
      'park:begun': 1,
      'park:cleared': 1,
      'board:daily:started': 2,
      'board:daily:stalled': 1,
      'board:daily:cleared': 1,
    },
  },
  errors: [],
  oneIn: 1,
});

export default async function run(): Promise<boolean> {
  const report = new Report();
  // D1 is written after every gathering, which is the most that it can cost, so that the run need not wait for it.
  const vars = { ...readWorkerConfig().vars, COUNTS_WRITE_MS: '0' };
  const server = await startServer({ now: noonOf(TODAY), vars });
  try {
    const aSecond = (PLAYERS * ASSUMED.batchesAPlayer) / 86_400;
    const batches = Math.round(aSecond * SECONDS);
    const calls = await server.meter(async () => {
      const send = () => fetch(`${server.url}/api/counts`, { method: 'POST', body: BODY });
      await Promise.all(
        Array.from({ length: batches }, (_, index) => sleep((1000 * index) / aSecond).then(send)),
      );
      await sleep(Number(vars.COUNTS_GATHER_MS) + 2000);
    });
    const { results } = await server.sql("select total(counts ->> 'players') as counted from daily_counts");
    const sum = (field) => calls.reduce((total, call) => total + call[field], 0) / batches;
    const objectRequests = calls.filter(({ binding }) => binding === 'COUNT_GATHERERS').length / batches;
    // Each write follows an alarm, which is billed as a request and as a row.
    const alarms = calls.filter(({ rowsWritten }) => rowsWritten > 0).length / batches;

    const aBatch =
      PRICES.request +
      ASSUMED.cpuMs * PRICES.cpuMs +
      (objectRequests + alarms) * PRICES.objectRequest +
      (sum('rowsWritten') + alarms) * PRICES.rowWritten +
      sum('rowsRead') * PRICES.rowRead;
    const dollars =
      (DAYS * (PLAYERS * ASSUMED.batchesAPlayer * aBatch + 86_400 * ASSUMED.objectGb * PRICES.gbSecond)) /
      1e6;
    report.note('a batch', BODY.length, 'bytes');
    report.atMost(`batches lost, of ${batches}`, batches - results[0].counted, 0);
    report.note('D1 rows written a batch', sum('rowsWritten'));
    report.note('a million players a day, estimated: a month', dollars, 'USD');
    report.atMost("added to the cost of a player's day, estimated", (100 * dollars) / BASE_DOLLARS, 10, '%');
  } finally {
    await server.close();
  }
  return report.met;
}
