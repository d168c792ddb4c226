// A session is one browser's sign-in. Its cookie holds a claim, which is believed once D1 has a row to match.

import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { createMiddleware } from 'hono/factory';
import type { Database } from '../db/database.ts';
import { appOf, browserOf, systemOf } from '../http/browsers.ts';
import { ApiError } from '../http/errors.ts';
import { addressOf, enforceLimit, movedTo } from '../http/guards.ts';
import type { AppContext, AppEnv } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { hashSecret, newToken } from './secrets.ts';
import {
  type Claim,
  findSignedInPlayer,
  type NewCredential,
  type NewSession,
  type SignedInPlayer,
  updateSession,
  type Whereabouts,
} from './session-queries.ts';

const COOKIE = 'session';
/** The player's id, then the token. */
const COOKIE_VALUE = /^([0-9A-Z]{12}(?:[0-9A-Z]{2})?)\.([0-9A-Z]{32})$/;
/** Other sites of the same domain may add cookies of their own, of up to 4 KB each. */
const LONGEST_COOKIES = 32 * 1024;
const DAY_MS = 86_400_000;
/** The longest that browsers keep a cookie. */
export const LIFETIME_MS = 400 * DAY_MS;
/** A renewal is a row written, which is what the service mostly pays for. */
export const RENEWED_AFTER_MS = 30 * DAY_MS;

/** A new token for the player, and its hash for the database. */
export async function newCredential(
  expiresAtMs: number,
  shard = 0,
): Promise<{ token: string; stored: NewCredential }> {
  const token = newToken(shard);
  return { token, stored: { tokenHash: await hashSecret(token), expiresAtMs } };
}

type Visit = Pick<AppContext, 'env' | 'req'>;

export async function newSession(c: Visit): Promise<{ token: string; stored: NewSession }> {
  const { token, stored } = await newCredential(c.env.nowMs + LIFETIME_MS);
  return { token, stored: { ...stored, createdAtMs: c.env.nowMs, ...whereaboutsOf(c) } };
}

export function whereaboutsOf(c: Visit): Whereabouts {
  const userAgent = c.req.header('User-Agent') ?? '';
  const isDevice = appOf(userAgent) === 'none' && !movedTo(c);
  return { browser: browserOf(userAgent), system: systemOf(userAgent), isDevice };
}

export function setSessionCookie<E extends AppEnv>(c: Context<E>, playerId: string, token: string): void {
  setCookie(c, COOKIE, `${playerId}.${token}`, { ...cookieOptions(c), maxAge: LIFETIME_MS / 1000 });
}

export function clearSessionCookie<E extends AppEnv>(c: Context<E>): void {
  deleteCookie(c, COOKIE, cookieOptions(c));
}

function cookieOptions<E extends AppEnv>(c: Context<E>) {
  return { path: '/', httpOnly: true, sameSite: 'Lax', secure: c.req.url.startsWith('https:') } as const;
}

export interface CookieClaim extends Claim {
  readonly token: string;
  /** The shard that the player's id names. */
  readonly db: Database;
  /** Counts against the address's limit on storing more progress than ordinary play makes. */
  takeHistoryTurn(): Promise<void>;
}

export async function readClaim<E extends AppEnv>(c: Context<E>): Promise<CookieClaim | undefined> {
  if ((c.req.header('Cookie')?.length ?? 0) > LONGEST_COOKIES) return undefined;
  const [, playerId, token] = COOKIE_VALUE.exec(getCookie(c, COOKIE) ?? '') ?? [];
  if (!playerId || !token) return undefined;
  return {
    playerId,
    token,
    tokenHash: await hashSecret(token),
    nowMs: c.env.nowMs,
    db: c.env.shards.of(playerId),
    takeHistoryTurn: () => enforceLimit(c.env.HISTORY_LIMIT, addressOf(c)),
  };
}

/** For a route that checks the claim in its own call to the database. A write is counted against the player's limit. */
export async function requireClaim<E extends AppEnv>(c: Context<E>): Promise<CookieClaim> {
  const claim = await readClaim(c);
  if (!claim) throw notSignedIn();
  if (!['GET', 'HEAD'].includes(c.req.method)) await enforceLimit(c.env.WRITE_LIMIT, claim.playerId);
  return claim;
}

/** Refuses a claim for which D1 found no session. Otherwise renews it, at most once in 30 days. */
export async function acceptSession<E extends AppEnv>(
  c: Context<E>,
  claim: CookieClaim,
  player: SignedInPlayer | undefined,
): Promise<SignedInPlayer> {
  if (!player) throw notSignedIn();
  const expiresAtMs = claim.nowMs + LIFETIME_MS;
  if (expiresAtMs - player.expiresAtMs >= RENEWED_AFTER_MS) {
    await tolerate('renewal-failed', () =>
      updateSession(claim.db, claim.tokenHash, { expiresAtMs, ...whereaboutsOf(c) }),
    );
    setSessionCookie(c, claim.playerId, claim.token);
  }
  return player;
}

type ClaimedEnv = AppEnv & { Variables: { claim: CookieClaim } };

/** Gives the handler `c.var.claim`, to check in its own call to the database and pass to `acceptSession`. */
export const claimed = createMiddleware<ClaimedEnv>(async (c, next) => {
  c.set('claim', await requireClaim(c));
  await next();
});

export type SignedInEnv = AppEnv & { Variables: { player: SignedInPlayer; db: Database; claim: Claim } };

/** Refuses a visitor who is not signed in, and gives the handler `c.var.player`, their `claim` and their shard, `db`. */
export const signedIn = createMiddleware<SignedInEnv>(async (c, next) => {
  const claim = await requireClaim(c);
  c.set('player', await acceptSession(c, claim, await findSignedInPlayer(claim.db, claim)));
  c.set('db', claim.db);
  c.set('claim', claim);
  await next();
});

/** Goes after `signedIn`. */
export const notBarred = createMiddleware<SignedInEnv>((c, next) => {
  refuseBarred(c.var.player);
  return next();
});

export function refuseBarred({ barred }: SignedInPlayer): void {
  if (barred) throw new ApiError('barred', 'This player is barred from the ranking.');
}

export function notSignedIn(): ApiError {
  return new ApiError('not-signed-in', 'Sign up or sign in first.');
}
