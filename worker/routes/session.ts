import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Player, PlayerAnswer, SessionAnswer, SignInRequest } from '../contract.ts';
import {
  endSession,
  findSession,
  type NewCredential,
  redeemLink,
  redeemRecoveryCode,
} from '../db/sessions.ts';
import { readBody } from '../http/body.ts';
import { ApiError } from '../http/errors.ts';
import { addressOf, enforceLimit } from '../http/guards.ts';
import { hashRecoveryCode, hashSecret } from '../players/secrets.ts';
import { clearSessionCookie, honour, newSession, readClaim, setSessionCookie } from '../players/session.ts';
import type { AppEnv, Scope } from '../scope.ts';

const signInRequest: z.ZodMiniType<SignInRequest> = z.union(
  [z.object({ recoveryCode: z.string() }), z.object({ token: z.string() })],
  'must be an object with "recoveryCode" or "token" as text',
);

export function sessionRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get('/session', async (c) => {
      const claim = await readClaim(c);
      const session = claim && (await findSession(c.env.db, claim));
      if (!session) return c.json<SessionAnswer>({ player: null });
      const { id, name } = await honour(c, claim, session);
      return c.json<SessionAnswer>({ player: { id, name } });
    })
    .post('/session', async (c) => {
      await enforceLimit(c.env.env.SIGN_IN_LIMIT, addressOf(c));
      const request = await readBody(c.req.raw, signInRequest);
      const { token, stored } = await newSession(c);
      const player = await signIn(c.env, request, stored);
      setSessionCookie(c, player.id, token);
      return c.json<PlayerAnswer>({ player });
    })
    .delete('/session', async (c) => {
      const claim = await readClaim(c);
      if (claim) await endSession(c.env.db, claim.tokenHash);
      clearSessionCookie(c);
      return c.body(null, 204);
    });
}

async function signIn({ db, nowMs }: Scope, request: SignInRequest, session: NewCredential): Promise<Player> {
  if ('token' in request) {
    const player = await redeemLink(db, await hashSecret(request.token), session, nowMs);
    if (!player) throw new ApiError('unknown-link', 'That link was already used, or has expired.');
    return player;
  }
  const player = await redeemRecoveryCode(db, await hashRecoveryCode(request.recoveryCode), session);
  if (!player) throw new ApiError('unknown-recovery-code', 'No player has that recovery code.');
  return player;
}
