import { Hono } from 'hono';
import * as z from 'zod/mini';
import { leaveAllClubs } from '../clubs/changing.ts';
import type {
  CodeCheckAnswer,
  LinkAnswer,
  NameRequest,
  PlayerAnswer,
  RecoveryCodeAnswer,
  SignUpAnswer,
  SignUpRequest,
} from '../contract.ts';
import { shardOf } from '../db/shard-names.ts';
import { jsonBody } from '../http/body.ts';
import { valueOrThrow } from '../http/errors.ts';
import { limitByAddress } from '../http/guards.ts';
import type { AppEnv } from '../http/scope.ts';
import { parseName } from '../names/names.ts';
import type { RankingCache } from '../ranking/ranking-cache.ts';
import { createPlayer, erasePlayer, hasRecoveryHash, updatePlayer } from './queries.ts';
import { placePlayer } from './registrar.ts';
import { hashRecoveryCode, newPlayerId, newRecoveryCode } from './secrets.ts';
import {
  clearSessionCookie,
  newCredential,
  newSession,
  notBarred,
  setSessionCookie,
  signedIn,
} from './session-cookie.ts';
import { createLink } from './session-queries.ts';

const LINK_LIFETIME_MS = 10 * 60_000;

const name = z.string('must be text');
export const nameRequest: z.ZodMiniType<NameRequest> = z.object({ name }, 'must be an object with "name"');
export const signUpRequest: z.ZodMiniType<SignUpRequest> = z.object(
  {
    name,
    key: z.optional(z.string('must be text').check(z.regex(/^[0-9a-f]{32}$/, 'must be 32 hex digits'))),
  },
  'must be an object with "name"',
);
const codeRequest = z.object(
  { recoveryCode: z.string('must be text') },
  'must be an object with "recoveryCode"',
);

/** Signing up, and all that players can do with their own account. */
export function playerRoutes(rankings: RankingCache) {
  return new Hono<AppEnv>()
    .post('/players', limitByAddress('SIGN_UP_LIMIT'), jsonBody(signUpRequest), async (c) => {
      const request = c.req.valid('json');
      const name = valueOrThrow(parseName(request.name));
      const shard = await placePlayer(c.env, request.key);
      const recoveryCode = await newRecoveryCode(shard, request.key);
      const recoveryHash = await hashRecoveryCode(recoveryCode);
      const { token, stored } = await newSession(c);
      const row = { id: newPlayerId(shard), name, recoveryHash, createdAtMs: c.env.nowMs };
      const player = await createPlayer(c.env.shards.at(shard), row, stored);
      setSessionCookie(c, player.id, token);
      return c.json<SignUpAnswer>({ player, recoveryCode }, 201);
    })
    .get('/me', signedIn, (c) => {
      const { id, name } = c.var.session;
      return c.json<PlayerAnswer>({ player: { id, name } });
    })
    .patch('/me', signedIn, notBarred, jsonBody(nameRequest), async (c) => {
      const { id } = c.var.session;
      const name = valueOrThrow(parseName(c.req.valid('json').name));
      await updatePlayer(c.var.db, id, { name });
      await rankings.drop(c.req.url);
      return c.json<PlayerAnswer>({ player: { id, name } });
    })
    .delete('/me', signedIn, async (c) => {
      await leaveAllClubs(c.env, c.var.session.id);
      await erasePlayer(c.var.db, c.var.session.id);
      await rankings.drop(c.req.url);
      clearSessionCookie(c);
      return c.body(null, 204);
    })
    .post('/me/recovery-code', signedIn, async (c) => {
      const recoveryCode = await newRecoveryCode(shardOf('playerId', c.var.session.id));
      await updatePlayer(c.var.db, c.var.session.id, {
        recoveryHash: await hashRecoveryCode(recoveryCode),
      });
      return c.json<RecoveryCodeAnswer>({ recoveryCode });
    })
    .post('/me/recovery-code/check', signedIn, jsonBody(codeRequest), async (c) => {
      const hash = await hashRecoveryCode(c.req.valid('json').recoveryCode);
      return c.json<CodeCheckAnswer>({ works: await hasRecoveryHash(c.var.db, c.var.session.id, hash) });
    })
    .post('/me/link', signedIn, async (c) => {
      const { token, stored } = await newCredential(
        c.env.nowMs + LINK_LIFETIME_MS,
        shardOf('playerId', c.var.session.id),
      );
      await createLink(c.var.db, c.var.session.id, stored, c.env.nowMs);
      return c.json<LinkAnswer>({ token, expiresAt: new Date(stored.expiresAtMs).toISOString() });
    });
}
