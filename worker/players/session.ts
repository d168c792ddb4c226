import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { type Claim, extendSession, findSession, type NewCredential, type Session } from '../db/sessions.ts';
import { ApiError } from '../http/errors.ts';
import { enforceLimit } from '../http/guards.ts';
import { tolerate } from '../log.ts';
import type { AppContext } from '../scope.ts';
import { hashSecret, newToken } from './secrets.ts';

const COOKIE = 'session';
/** The player's id, then the token. */
const COOKIE_VALUE = /^([0-9A-Z]{12})\.([0-9A-Z]{32})$/;
const DAY_MS = 86_400_000;
/** The longest that browsers keep a cookie. */
const LIFETIME_MS = 400 * DAY_MS;

/** A token for its holder, and what the database may know of it. */
export async function newCredential(expiresAtMs: number): Promise<{ token: string; stored: NewCredential }> {
  const token = newToken();
  return { token, stored: { tokenHash: await hashSecret(token), expiresAtMs } };
}

export function newSession(c: AppContext): ReturnType<typeof newCredential> {
  return newCredential(c.env.nowMs + LIFETIME_MS);
}

export function setSessionCookie(c: AppContext, playerId: string, token: string): void {
  setCookie(c, COOKIE, `${playerId}.${token}`, { ...cookieOptions(c), maxAge: LIFETIME_MS / 1000 });
}

export function clearSessionCookie(c: AppContext): void {
  deleteCookie(c, COOKIE, cookieOptions(c));
}

function cookieOptions(c: AppContext) {
  return { path: '/', httpOnly: true, sameSite: 'Lax', secure: c.req.url.startsWith('https:') } as const;
}

export interface CookieClaim extends Claim {
  readonly token: string;
}

export async function readClaim(c: AppContext): Promise<CookieClaim | undefined> {
  const [, playerId, token] = COOKIE_VALUE.exec(getCookie(c, COOKIE) ?? '') ?? [];
  if (!playerId || !token) return undefined;
  return { playerId, token, tokenHash: await hashSecret(token), nowMs: c.env.nowMs };
}

/** For a route that checks the claim in its own call to the database. A write is counted against the player's limit. */
export async function requireClaim(c: AppContext): Promise<CookieClaim> {
  const claim = await readClaim(c);
  if (!claim) throw notSignedIn();
  if (!['GET', 'HEAD'].includes(c.req.method)) await enforceLimit(c.env.env.WRITE_LIMIT, claim.playerId);
  return claim;
}

/** Takes what the database said of a claim. Use renews a session, at most once a day because each renewal is a write. */
export async function honour(
  c: AppContext,
  claim: CookieClaim,
  session: Session | undefined,
): Promise<Session> {
  if (!session) throw notSignedIn();
  const expiresAtMs = claim.nowMs + LIFETIME_MS;
  if (expiresAtMs - session.expiresAtMs >= DAY_MS) {
    await tolerate('renewal-failed', () =>
      extendSession(c.env.db, { tokenHash: claim.tokenHash, expiresAtMs }),
    );
    setSessionCookie(c, claim.playerId, claim.token);
  }
  return session;
}

export async function requireSession(c: AppContext): Promise<Session> {
  const claim = await requireClaim(c);
  return honour(c, claim, await findSession(c.env.db, claim));
}

export function refuseBarred({ barred }: Session): void {
  if (barred) throw new ApiError('barred', 'This player is barred from the ranking.');
}

function notSignedIn(): ApiError {
  return new ApiError('not-signed-in', 'Sign up or sign in first.');
}
