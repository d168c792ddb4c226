import type { Context } from 'hono';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { factsOfProgress, progressOfFacts } from '../../engine/park/facts.ts';
import { PROGRESS_LIMITS, progressSchema } from '../../engine/park/progress.ts';
import { dateInKorea } from '../../engine/site/calendar.ts';
import type { Fact } from '../../engine/site/facts.ts';
import type { ProgressBody, SyncAnswer, SyncRequest } from '../contract.ts';
import { jsonBody } from '../http/body.ts';
import type { AppEnv } from '../http/scope.ts';
import { acceptSession, type ClaimedEnv, claimed } from '../players/session-cookie.ts';
import { parseFacts } from './kinds.ts';
import { factsSince } from './pages.ts';
import { type Exchange, exchangeFacts, type Wanted } from './queries.ts';

/** Two years of daily parks, which a new device fetches well within the free plan's CPU limit. */
const MOST_PAGES = 24;

const syncRequest: z.ZodMiniType<SyncRequest> = z.object(
  {
    since: z.int('must be a revision, or 0').check(z.minimum(0)),
    after: z.optional(z.string('must be the "next" of the answer before')),
    facts: z.record(
      z.string(),
      z.record(z.string(), z.unknown()),
      'must hold values by kind and then by key',
    ),
  },
  'must be an object with "since" and "facts"',
);

const progressBody: z.ZodMiniType<ProgressBody> = z.object(
  { progress: progressSchema },
  'must be an object with "progress"',
);

/** Syncing what changed, and the park's whole progress at once, which is how the first release syncs. */
export function syncRoutes() {
  return new Hono<AppEnv>()
    .post('/me/sync', claimed, jsonBody(syncRequest), async (c) => {
      const { since, after, facts } = c.req.valid('json');
      const { pages, revision, knowsSince, last } = await exchange(
        c,
        { since, after, mostPages: MOST_PAGES },
        parseFacts(facts, dateInKorea(c.env.nowMs)),
      );
      return c.json<SyncAnswer>({
        facts: factsSince(pages, since),
        revision,
        ...(!knowsSince && !after && { startOver: true }),
        ...(last && { next: last }),
      });
    })
    .get('/me/progress', claimed, async (c) => c.json<ProgressBody>(await wholeProgress(c, [])))
    .put('/me/progress', claimed, jsonBody(progressBody, PROGRESS_LIMITS.bytes), async (c) =>
      c.json<ProgressBody>(await wholeProgress(c, factsOfProgress(c.req.valid('json').progress))),
    );
}

async function exchange<E extends ClaimedEnv>(
  c: Context<E>,
  wanted: Wanted,
  added: readonly Fact[],
): Promise<Exchange> {
  const claim = c.get('claim');
  const exchanged = await exchangeFacts(claim.db, claim, wanted, added);
  await acceptSession(c, claim, exchanged.session);
  return exchanged;
}

async function wholeProgress<E extends ClaimedEnv>(
  c: Context<E>,
  sent: readonly Fact[],
): Promise<ProgressBody> {
  const today = dateInKorea(c.env.nowMs);
  const { pages } = await exchange(
    c,
    { since: 0 },
    sent.filter(({ kind, key }) => kind.hasKey(key, today)),
  );
  return { progress: progressOfFacts(factsSince(pages, 0), today) };
}
