import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { LinkAnswer, NameRequest, PlayerAnswer, RecoveryCodeAnswer, SignUpAnswer } from '../contract.ts';
import { createPlayer, erasePlayer, updatePlayer } from '../db/players.ts';
import { createLink } from '../db/sessions.ts';
import { readBody } from '../http/body.ts';
import { accepted } from '../http/errors.ts';
import { addressOf, enforceLimit } from '../http/guards.ts';
import { parseName } from '../players/names.ts';
import { hashRecoveryCode, newPlayerId, newRecoveryCode } from '../players/secrets.ts';
import {
  clearSessionCookie,
  newCredential,
  newSession,
  refuseBarred,
  requireSession,
  setSessionCookie,
} from '../players/session.ts';
import type { RankingCache } from '../ranking/ranking-cache.ts';
import type { AppContext, AppEnv } from '../scope.ts';

const LINK_LIFETIME_MS = 10 * 60_000;

const nameRequest: z.ZodMiniType<NameRequest> = z.object(
  { name: z.string('must be text') },
  'must be an object with "name"',
);

export function playerRoutes(rankings: RankingCache): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .post('/players', async (c) => {
      await enforceLimit(c.env.env.SIGN_UP_LIMIT, addressOf(c));
      const name = await readName(c);
      const recoveryCode = newRecoveryCode();
      const recoveryHash = await hashRecoveryCode(recoveryCode);
      const { token, stored } = await newSession(c);
      const player = await createPlayer(c.env.db, { id: newPlayerId(), name, recoveryHash }, stored);
      setSessionCookie(c, player.id, token);
      return c.json<SignUpAnswer>({ player, recoveryCode }, 201);
    })
    .get('/me', async (c) => {
      const { id, name } = await requireSession(c);
      return c.json<PlayerAnswer>({ player: { id, name } });
    })
    .patch('/me', async (c) => {
      const session = await requireSession(c);
      refuseBarred(session);
      const name = await readName(c);
      await updatePlayer(c.env.db, session.id, { name });
      await rankings.drop(c.req.url);
      return c.json<PlayerAnswer>({ player: { id: session.id, name } });
    })
    .delete('/me', async (c) => {
      await erasePlayer(c.env.db, (await requireSession(c)).id);
      await rankings.drop(c.req.url);
      clearSessionCookie(c);
      return c.body(null, 204);
    })
    .post('/me/recovery-code', async (c) => {
      const { id } = await requireSession(c);
      const recoveryCode = newRecoveryCode();
      await updatePlayer(c.env.db, id, { recoveryHash: await hashRecoveryCode(recoveryCode) });
      return c.json<RecoveryCodeAnswer>({ recoveryCode });
    })
    .post('/me/link', async (c) => {
      const { id } = await requireSession(c);
      const { token, stored } = await newCredential(c.env.nowMs + LINK_LIFETIME_MS);
      await createLink(c.env.db, id, stored, c.env.nowMs);
      return c.json<LinkAnswer>({ token, expiresAt: new Date(stored.expiresAtMs).toISOString() });
    });
}

async function readName(c: AppContext): Promise<string> {
  return accepted(parseName((await readBody(c.req.raw, nameRequest)).name));
}
