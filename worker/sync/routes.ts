import { Hono } from 'hono';
import * as z from 'zod/mini';
import { dateInKorea } from '../../engine/site/calendar.ts';
import type { Facts } from '../../engine/site/facts.ts';
import { isRecord, jsonBody, textField } from '../http/body.ts';
import type { AppEnv } from '../http/scope.ts';
import { acceptSession, claimed } from '../players/session-cookie.ts';
import { parseFacts } from './kinds.ts';
import { factsSince } from './pages.ts';
import { exchangeFacts } from './queries.ts';

/** `POST /api/me/sync`. */
type SyncRequest = {
  /** The revision that the last sync gave, or 0. */
  readonly since: number;
  /** The `next` of the answer before, to go on from it with the same `since`. */
  readonly after?: string;
  /** Those that the server may not have yet. */
  readonly facts: Facts;
};

export interface SyncAnswer {
  /** Those that changed after `since`, by this request or another. */
  readonly facts: Facts;
  /** The player's latest. Of several answers, keep the first's. */
  readonly revision: number;
  /** Nothing stored is from `since`, as after a restore from a backup. Ask again from 0, and send what that lacks. */
  readonly startOver?: true;
  /** More pages may have changed than one answer holds. */
  readonly next?: string;
}

const syncRequest: z.ZodMiniType<SyncRequest> = z.object(
  {
    since: z.int('must be a revision, or 0').check(z.minimum(0)),
    after: z.optional(textField('must be the "next" of the answer before')),
    // `parseFacts` counts them before it looks at any.
    facts: z.custom<Facts>(
      (facts) => isRecord(facts) && Object.values(facts).every(isRecord),
      'must hold values by kind and then by key',
    ),
  },
  'must be an object with "since" and "facts"',
);

export function syncRoutes() {
  return new Hono<AppEnv>().post('/me/sync', claimed, jsonBody(syncRequest), async (c) => {
    const { claim } = c.var;
    const { since, after = '', facts } = c.req.valid('json');
    const added = parseFacts(facts, dateInKorea(c.env.nowMs));
    const { player, pages, revision, knowsSince, last } = await exchangeFacts(
      claim.db,
      claim,
      { since, after },
      added,
    );
    await acceptSession(c, claim, player);
    return c.json<SyncAnswer>({
      facts: factsSince(pages, since),
      revision,
      ...(!knowsSince && !after && { startOver: true }),
      ...(last && { next: last }),
    });
  });
}
