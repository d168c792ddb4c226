import { Hono } from 'hono';
import * as z from 'zod/mini';
import { AVATAR_COUNT, avatarOf, isAvatar } from '../../engine/park/avatar.ts';
import { ShardFull } from '../db/retry.ts';
import { shardOf } from '../db/shard-names.ts';
import { jsonBody, textField } from '../http/body.ts';
import { valueOrThrow } from '../http/errors.ts';
import { limitByAddress } from '../http/guards.ts';
import type { AppEnv, Scope } from '../http/scope.ts';
import { parseName } from '../names/names.ts';
import { tolerate } from '../runtime/log.ts';
import { keepJournal, WORTH_A_WRITE } from './journal.ts';
import { createPlayer, erasePlayer, forgetReports, updatePlayer } from './queries.ts';
import { placePlayer } from './registrar.ts';
import { hashRecoveryCode, newPlayerId, newRecoveryCode } from './secrets.ts';
import {
  clearSessionCookie,
  newCredential,
  newSession,
  notBarred,
  setSessionCookie,
  signedIn,
  whereaboutsOf,
} from './session-cookie.ts';
import { createLink, playerOf, updateSession } from './session-queries.ts';
import type {
  AvatarRequest,
  LinkAnswer,
  NameRequest,
  PlayerAnswer,
  SignUpAnswer,
  SignUpRequest,
} from './types.ts';

const LINK_LIFETIME_MS = 10 * 60_000;

/** `parseName` checks a name's length before all else, and words the refusal for a player. */
const name = z.string('must be text');
export const nameRequest: z.ZodMiniType<NameRequest> = z.object({ name }, 'must be an object with "name"');
export const signUpRequest: z.ZodMiniType<SignUpRequest> = z.object(
  {
    name,
    key: z.optional(textField().check(z.regex(/^[0-9a-f]{32}$/, 'must be 32 hex digits'))),
  },
  'must be an object with "name"',
);
const NO_AVATAR = `must be a whole number from 0 to ${AVATAR_COUNT - 1}`;
const avatarRequest: z.ZodMiniType<AvatarRequest> = z.object(
  { avatar: z.number(NO_AVATAR).check(z.refine(isAvatar, NO_AVATAR)) },
  'must be an object with "avatar"',
);

/** What other features do when a player changes. They are handed in, since those features import this one. */
interface PlayerHooks {
  beforeErasure(scope: Scope, playerId: string): Promise<void>;
  /** After a player was renamed or erased, or chose an avatar. `url` is the request's. */
  afterChange(url: string): Promise<void>;
}

/** Signing up, and all that players can do with their own row. */
export function playerRoutes({ beforeErasure, afterChange }: PlayerHooks) {
  return new Hono<AppEnv>()
    .post('/players', limitByAddress('SIGN_UP_LIMIT'), jsonBody(signUpRequest), async (c) => {
      const request = c.req.valid('json');
      const name = valueOrThrow(parseName(request.name));
      const { token, stored } = await newSession(c);
      async function signUpIn(shard: number): Promise<SignUpAnswer> {
        const recoveryCode = await newRecoveryCode(shard, request.key);
        const recoveryHash = await hashRecoveryCode(recoveryCode);
        const row = { id: newPlayerId(shard), name, recoveryHash, createdAtMs: c.env.nowMs };
        return { player: await createPlayer(c.env.shards.at(shard), row, stored), recoveryCode };
      }
      const shard = await placePlayer(c.env, request.key);
      const answer = await signUpIn(shard).catch(async (error: unknown) => {
        if (!(error instanceof ShardFull)) throw error;
        return signUpIn(await placePlayer(c.env, request.key, shard));
      });
      setSessionCookie(c, answer.player.id, token);
      return c.json<SignUpAnswer>(answer, 201);
    })
    .get('/me', signedIn, (c) => c.json<PlayerAnswer>({ player: playerOf(c.var.player) }))
    .patch('/me', signedIn, notBarred, jsonBody(nameRequest), async (c) => {
      const { id } = c.var.player;
      const name = valueOrThrow(parseName(c.req.valid('json').name));
      // The guest that the old name picked is kept, so that friends still know the player.
      const avatar = avatarOf(c.var.player);
      await updatePlayer(c.var.db, id, { name, avatar });
      await keepJournal(c.env, shardOf('playerId', id), WORTH_A_WRITE);
      await afterChange(c.req.url);
      return c.json<PlayerAnswer>({ player: { id, name, avatar } });
    })
    .put('/me/avatar', signedIn, jsonBody(avatarRequest), async (c) => {
      const { id, name } = c.var.player;
      const { avatar } = c.req.valid('json');
      await updatePlayer(c.var.db, id, { avatar });
      await keepJournal(c.env, shardOf('playerId', id), WORTH_A_WRITE);
      await afterChange(c.req.url);
      return c.json<PlayerAnswer>({ player: { id, name, avatar } });
    })
    .delete('/me', signedIn, async (c) => {
      await beforeErasure(c.env, c.var.player.id);
      await tolerate('report-erasure-failed', () => forgetReports(c.env.db, c.var.player.name));
      await erasePlayer(c.var.db, c.var.player.id);
      await keepJournal(c.env, shardOf('playerId', c.var.player.id));
      await afterChange(c.req.url);
      clearSessionCookie(c);
      return c.body(null, 204);
    })
    .post('/me/link', signedIn, async (c) => {
      const { token, stored } = await newCredential(
        c.env.nowMs + LINK_LIFETIME_MS,
        shardOf('playerId', c.var.player.id),
      );
      await createLink(c.var.db, c.var.claim, stored);
      // A link out of a chat app or an old address opens on the same device, which must not then count as two.
      const whereabouts = whereaboutsOf(c);
      if (!whereabouts.isDevice) await updateSession(c.var.db, c.var.claim.tokenHash, whereabouts);
      return c.json<LinkAnswer>({ token, expiresAt: new Date(stored.expiresAtMs).toISOString() });
    });
}
