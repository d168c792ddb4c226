import { Hono } from 'hono';
import { dateInKorea } from '../../engine/park/calendar.ts';
import type { ErrorAnswer, HealthAnswer } from '../contract.ts';
import { readDaily } from '../db/dailies.ts';
import { spreadRetrySeconds } from '../http/errors.ts';
import { tolerate } from '../log.ts';
import type { AppEnv } from '../scope.ts';

export function healthRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>().get('/health', async (c) => {
    const { db, env, nowMs } = c.env;
    const date = dateInKorea(nowMs);
    const [database, cache] = await Promise.all([
      answers(() => readDaily(db, date)),
      answers(() => env.BOARDS.get('health')),
    ]);
    if (database) return c.json<HealthAnswer>({ status: cache ? 'ok' : 'degraded', database, cache, date });

    const error = { code: 'unavailable', message: 'The database is not answering.' } as const;
    c.header('Retry-After', spreadRetrySeconds());
    return c.json<HealthAnswer & ErrorAnswer>({ status: 'down', database, cache, date, error }, 503);
  });
}

async function answers(probe: () => Promise<unknown>): Promise<boolean> {
  return (await tolerate('health-check-failed', () => probe().then(() => true))) ?? false;
}
