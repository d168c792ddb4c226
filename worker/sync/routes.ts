import { Hono } from 'hono';
import * as z from 'zod/mini';
import { dateInKorea } from '../../engine/site/calendar.ts';
import type { Facts } from '../../engine/site/facts.ts';
import { isRecord, jsonBody, textField } from '../http/body.ts';
import type { AppEnv } from '../http/scope.ts';
import { acceptSession, type CookieClaim, claimed } from '../players/session-cookie.ts';
import { turnsFor } from './allowance.ts';
import { parseFacts } from './kinds.ts';
import { factsSince } from './pages.ts';
import { exchangeFacts } from './queries.ts';
import type { SyncAnswer, SyncRequest } from './types.ts';

export const syncRequest: z.ZodMiniType<SyncRequest> = z.object(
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

/** Without a `player` the claim was false, and the answer is empty. */
export async function answerSync(claim: CookieClaim, { since, after = '', facts }: SyncRequest) {
  const added = parseFacts(facts, dateInKorea(claim.nowMs));
  const { player, pages, revision, knowsSince, last, isUnsaved } = await exchangeFacts(
    claim.db,
    claim,
    { since, after },
    added,
    async (growth) => {
      for (let turns = turnsFor(growth); turns > 0; turns--) await claim.takeHistoryTurn();
    },
  );
  const answer: SyncAnswer = {
    facts: factsSince(pages, since),
    revision,
    ...(!knowsSince && !after && { startOver: true }),
    ...(last && { next: last }),
    ...(isUnsaved && { unsaved: true }),
  };
  return { player, answer };
}

export function syncRoutes() {
  return new Hono<AppEnv>().post('/me/sync', claimed, jsonBody(syncRequest), async (c) => {
    const { player, answer } = await answerSync(c.var.claim, c.req.valid('json'));
    await acceptSession(c, c.var.claim, player);
    return c.json(answer);
  });
}
