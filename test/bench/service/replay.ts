// Sends a recorded visit again, as another player on another day. The clock moves past every cache's lifetime between two
// requests, and each meets a new isolate, so nothing is spared by what another request read.
import { boardHash } from '../../../engine/park/board-hash.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { TOP } from '../../../worker/ranking/counters.ts';
import type { Asked } from '../../browser/support/journeys.ts';
import type { BindingCall, TestServer } from '../../support/server.ts';
import { timed, Visitor } from '../../worker/support.ts';
import { RECORDED_DATE } from './recording.ts';

const BETWEEN_REQUESTS_MS = 20_000;

export class Device extends Visitor {
  revision = 0;
  clubId = '';
}

export interface Turn {
  readonly date: string;
  readonly atMs: number;
  /** The time of the player's best run. */
  readonly ms: number;
}

export async function replay(
  server: TestServer,
  device: Device,
  visit: readonly Asked[],
  { date, atMs, ms }: Turn,
): Promise<BindingCall[]> {
  const level = dailyLevel(date);
  let runsLeft = visit.filter(({ path }) => path.endsWith('/scores')).length;

  function bodyOf(recorded: string) {
    const body = JSON.parse(recorded.replaceAll(RECORDED_DATE, date));
    for (const sync of [body, body.sync]) if (sync?.facts) sync.since = device.revision;
    if (body.key) body.key = crypto.randomUUID().replaceAll('-', '');
    if (!body.moves) return body;
    // A real improvement wins a star or a bay, and so leaves its top bucket. A run that is slower by a whole one does too.
    return { ...body, ...timed(level.solution, ms + --runsLeft * 2 ** TOP.shift), board: boardHash(level) };
  }

  await server.restart();
  return server.meter(async () => {
    for (const [at, { method, path, body, hasCookie }] of visit.entries()) {
      await server.setNow(atMs + at * BETWEEN_REQUESTS_MS);
      const address = path
        .replace(RECORDED_DATE, date)
        .replace(/since=\d+/, `since=${device.revision}`)
        .replace(/clubs\/\w+/, `clubs/${device.clubId}`);
      const sender = hasCookie ? device : new Visitor(server);
      const { status, text, json } = await sender.send(method, address, body && bodyOf(body), {
        'X-Isolate': `${at}`,
      });
      if (status >= 300) throw new Error(`${method} ${address} answered ${status}: ${text}`);
      device.revision = (json?.sync ?? json)?.revision ?? device.revision;
    }
  });
}
