import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Database } from '../db/database.ts';
import { withReserve } from '../db/reserve.ts';
import { shardOf } from '../db/shard-names.ts';
import { jsonBody, LONGEST_TEXT, textField } from '../http/body.ts';
import { ApiError } from '../http/errors.ts';
import { limitByAddress } from '../http/guards.ts';
import type { AppContext, AppEnv } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { keepJournal } from './journal.ts';
import { assertionSchema, issueChallenge, redeemPasskey } from './passkeys.ts';
import { cleanCode, hashSecret } from './secrets.ts';
import {
  acceptSession,
  clearSessionCookie,
  newSession,
  readClaim,
  setSessionCookie,
} from './session-cookie.ts';
import {
  type Claim,
  endSession,
  hasPlayer,
  type NewSession,
  playerOf,
  redeemLink,
  redeemRecoveryCode,
  type SignedInPlayer,
  updateSession,
} from './session-queries.ts';
import type { ChallengeAnswer, Player, PlayerAnswer, SessionAnswer, SignInRequest } from './types.ts';

const signInRequest: z.ZodMiniType<SignInRequest> = z.union(
  [
    z.object({ recoveryCode: textField() }),
    z.object({ token: textField() }),
    z.object({ passkey: assertionSchema }),
  ],
  `must be an object with "recoveryCode" or "token", as text of at most ${LONGEST_TEXT} characters, or with a "passkey"'s answer`,
);

/** Checks a claim and, in the same call to D1, whether its player is in any club. */
type FindPlayer = (
  db: Database,
  claim: Claim,
) => Promise<{ player: SignedInPlayer | undefined; isInClubs: boolean }>;

/** Who the cookie says is signed in, if that is true. */
export async function answerSession(c: AppContext, findPlayer: FindPlayer): Promise<SessionAnswer> {
  const claim = await readClaim(c);
  const { player, isInClubs } = claim ? await findPlayer(claim.db, claim) : {};
  if (!claim || !player) {
    const isErased = claim && !(await hasPlayer(claim.db, claim.playerId));
    return { player: null, ...(isErased && { erasedId: claim.playerId }) };
  }
  return { player: playerOf(await acceptSession(c, claim, player)), ...(isInClubs && { isInClubs }) };
}

export function sessionRoutes(findPlayer: FindPlayer) {
  return new Hono<AppEnv>()
    .get('/session', async (c) => c.json(await answerSession(c, findPlayer)))
    .post('/session/challenge', limitByAddress('SIGN_IN_LIMIT'), async (c) =>
      c.json<ChallengeAnswer>({ challenge: await issueChallenge(c.env) }),
    )
    .post('/session', limitByAddress('SIGN_IN_LIMIT'), jsonBody(signInRequest), async (c) => {
      const { token, stored } = await newSession(c);
      const player = await signIn(c, c.req.valid('json'), stored);
      // A session whose cookie is replaced is no way back. It is not ended, since this answer may be lost.
      const former = await readClaim(c);
      if (former)
        await tolerate('renewal-failed', () =>
          updateSession(former.db, former.tokenHash, { isDevice: false }),
        );
      setSessionCookie(c, player.id, token);
      return c.json<PlayerAnswer>({ player });
    })
    .delete('/session', async (c) => {
      const claim = await readClaim(c);
      if (claim) {
        await endSession(claim.db, claim.tokenHash);
        await keepJournal(c.env, shardOf('playerId', claim.playerId));
      }
      clearSessionCookie(c);
      return c.body(null, 204);
    });
}

async function signIn(c: AppContext, request: SignInRequest, session: NewSession): Promise<Player> {
  if ('passkey' in request) return redeemPasskey(c, request.passkey, session);
  const { shards, nowMs } = c.env;
  // A mistyped secret may name a shard that does not exist. The first shard will not know it either.
  const shardAt = (shard: number) => shards.at(shard < shards.count ? shard : 0);
  if ('token' in request) {
    const db = shardAt(shardOf('token', request.token));
    const player = await withReserve(db, async () =>
      redeemLink(db, await hashSecret(request.token), session, nowMs),
    );
    if (!player) throw new ApiError('unknown-link', 'That link was already used, or has expired.');
    return player;
  }
  const code = cleanCode(request.recoveryCode);
  const db = shardAt(shardOf('recoveryCode', code));
  const player = await withReserve(db, async () => redeemRecoveryCode(db, await hashSecret(code), session));
  if (!player) throw new ApiError('unknown-recovery-code', 'No player has that recovery code.');
  return player;
}
