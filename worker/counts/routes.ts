import { Hono } from 'hono';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { BATCH_LIMITS } from '../../engine/site/counts.ts';
import { jsonBody } from '../http/body.ts';
import { limitByAddress } from '../http/guards.ts';
import type { AppEnv } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { batchSchema, totalsOf } from './batch.ts';

/** One object takes about 1,000 batches a second, which is more than the players of this many shards send. */
const SHARDS_A_GATHERER = 8;

/** While counts are shed, this many times fewer devices send them, and each stands for as many more. */
export const THINNED_BY = 20;

export function countRoutes() {
  return new Hono<AppEnv>().post(
    '/counts',
    limitByAddress('COUNT_LIMIT'),
    jsonBody(batchSchema, BATCH_LIMITS.bytes),
    (c) => {
      const { shards, nowMs, defer } = c.env;
      const batch = c.req.valid('json');
      const oneIn = Number(c.env.COUNT_ONE_IN);
      // A device that has yet to hear of the sampling has not applied it, so that is done here.
      const isSampled = oneIn > 0 && Math.random() * oneIn < batch.oneIn;
      const days = totalsOf(batch, {
        today: dateInKorea(nowMs),
        userAgent: c.req.header('User-Agent') ?? '',
        weight: batch.oneIn === oneIn * THINNED_BY ? batch.oneIn : oneIn,
      });
      if (isSampled && days.size > 0) {
        const number = Math.floor(Math.random() * Math.ceil(shards.count / SHARDS_A_GATHERER));
        defer(
          tolerate('counts-failed', () =>
            c.env.COUNT_GATHERERS.getByName(String(number), { locationHint: c.env.REGION }).add(number, days),
          ),
        );
      }
      return c.body(null, 204);
    },
  );
}
