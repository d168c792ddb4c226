import { Hono } from 'hono';
import { dateInKorea, parkNumber } from '../../engine/site/calendar.ts';
import { askShards } from '../db/shards.ts';
import type { AppEnv } from '../http/scope.ts';
import { type ErrorAnswer, spreadRetrySeconds } from '../http/types.ts';
import { tolerate } from '../runtime/log.ts';
import { Memory } from '../runtime/memory.ts';
import { type Outlook, outlookOf, type UpkeepRow } from './outlook.ts';
import { readIfSound } from './queries.ts';

/** `GET /api/health`: 200, or 503 with the same fields and an `error` when no shard answers. */
export interface HealthAnswer {
  readonly status: 'ok' | 'degraded' | 'down';
  /** Whether every shard is sound. */
  readonly database: boolean;
  /** `down` lists those that do not answer or are damaged, by number from 0. */
  readonly shards: { readonly count: number; readonly down: readonly number[] };
  readonly cache: boolean;
  readonly date: string;
  /** From the cron's last run. */
  readonly outlook?: Outlook;
}

export function healthRoutes() {
  // Requests that arrive together share one round of the shards. No answer is kept beyond that.
  const rounds = new Memory<(UpkeepRow | undefined)[]>(0);

  return new Hono<AppEnv>().get('/health', async (c) => {
    const { shards, BOARDS, nowMs } = c.env;
    const date = dateInKorea(nowMs);
    const [soundness, cache = false] = await Promise.all([
      rounds.load(c.env, date, () => askShards(shards, (db) => readIfSound(db, parkNumber(date)))),
      tolerate('health-check-failed', () => BOARDS.get('health').then(() => true)),
    ]);
    const down = soundness.flatMap((sound, shard) => (sound ? [] : [shard]));
    const outlook = outlookOf(soundness);
    const found = {
      database: down.length === 0,
      shards: { count: shards.count, down },
      cache,
      date,
      outlook,
    };
    if (down.length < shards.count)
      return c.json<HealthAnswer, 200>(
        { status: found.database && cache && !outlook?.full.length ? 'ok' : 'degraded', ...found },
        200,
      );

    const error = { code: 'unavailable', message: 'The database is damaged or not answering.' } as const;
    c.header('Retry-After', spreadRetrySeconds());
    return c.json<HealthAnswer & ErrorAnswer, 503>({ status: 'down', ...found, error }, 503);
  });
}
