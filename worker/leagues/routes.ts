import { Hono } from 'hono';
import * as z from 'zod/mini';
import { shardOf } from '../db/shard-names.ts';
import { jsonBody } from '../http/body.ts';
import { enforceLimit } from '../http/guards.ts';
import type { AppEnv } from '../http/scope.ts';
import { keepJournal } from '../players/journal.ts';
import { updatePlayer } from '../players/queries.ts';
import { acceptSession, claimed } from '../players/session-cookie.ts';
import { readLeague, readTier } from './answers.ts';
import type { TierAnswer, TierRequest } from './types.ts';

const tierRequest: z.ZodMiniType<TierRequest> = z.object(
  { takesPart: z.boolean('must be true or false') },
  'must be an object with "takesPart"',
);

export function leagueRoutes() {
  return new Hono<AppEnv>()
    .get('/me/league', claimed, async (c) => {
      await enforceLimit(c.env.CLUB_LIMIT, `league:${c.var.claim.tokenHash}`);
      const { player, answer } = await readLeague(c.var.claim);
      await acceptSession(c, c.var.claim, player);
      return c.json(answer);
    })
    .get('/me/tier', claimed, async (c) => {
      const { player, answer } = await readTier(c.var.claim);
      await acceptSession(c, c.var.claim, player);
      return c.json(answer);
    })
    .patch('/me/tier', claimed, jsonBody(tierRequest), async (c) => {
      const { claim } = c.var;
      const { takesPart } = c.req.valid('json');
      // Reading first settles a week that is over, so that the change cannot reach back into it.
      const { player, answer } = await readTier(claim);
      const { id } = await acceptSession(c, claim, player);
      await updatePlayer(claim.db, id, { inLeagues: takesPart });
      await keepJournal(c.env, shardOf('playerId', id));
      return c.json<TierAnswer>({ ...answer, takesPart });
    });
}
