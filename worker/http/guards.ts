// Checks that refuse a request before its route does any work.

import type { Hono, MiddlewareHandler, Next } from 'hono';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { quote } from '../../engine/level-files/finding.ts';
import { API_VERSION, API_VERSION_HEADER } from '../../engine/site/api-version.ts';
import { dateInKorea, FIRST_PARK_DATE, isParkDate } from '../../engine/site/calendar.ts';
import type { Env } from '../runtime/env.ts';
import { tolerate } from '../runtime/log.ts';
import { LONGEST_TEXT } from './body.ts';
import { ApiError, answerError } from './errors.ts';
import type { AppContext, AppEnv } from './scope.ts';

const LONGEST_IP_ADDRESS = 45;
const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

/**
 * Stops other sites from writing with a player's cookie. Browsers always say where a write comes from, so one that
 * does not, such as curl's, is let through. `hono/csrf` would refuse that one, and would not check a JSON write at all.
 */
export function refuseForeignWrites(c: AppContext, next: Next): Promise<void> {
  if (READS.has(c.req.method) || !isForeign(c)) return next();
  throw new ApiError('foreign-origin', 'Writes are taken only from pages of this site.');
}

/** A request that names no version, such as curl's, is taken as it comes. */
export function refuseOldPages(c: AppContext, next: Next): Promise<void> {
  if (Number(c.req.header(API_VERSION_HEADER)) < API_VERSION)
    throw new ApiError(
      'too-old',
      `This page is of an earlier release. The API is at version ${API_VERSION}.`,
    );
  return next();
}

/** With this, no route of the API meets a parameter of any great length. */
export function refuseLongAddresses(c: AppContext, next: Next): Promise<void> {
  if (c.req.url.length <= LONGEST_TEXT) return next();
  throw new ApiError('too-large', `The address has over ${LONGEST_TEXT} characters.`);
}

/** The park's new origin, if the request came to one that it has left. */
export function movedTo({ env, req }: Pick<AppContext, 'env' | 'req'>): string | undefined {
  return env.HOME_ORIGIN && !req.url.startsWith(`${env.HOME_ORIGIN}/`) ? env.HOME_ORIGIN : undefined;
}

export function isForeign(c: AppContext): boolean {
  const origin = c.req.header('Origin');
  const differs = origin !== undefined && origin !== new URL(c.req.url).origin;
  return differs || c.req.header('Sec-Fetch-Site') === 'cross-site';
}

/** A limiter that fails lets the request through: it protects the service, and must not take it down. */
export async function isWithinLimit(limiter: RateLimit, key: string): Promise<boolean> {
  const outcome = await tolerate('rate-limit-failed', () => limiter.limit({ key }));
  return outcome?.success ?? true;
}

export async function enforceLimit(limiter: RateLimit, key: string): Promise<void> {
  if (!(await isWithinLimit(limiter, key)))
    throw new ApiError('rate-limited', 'Too many requests. Wait a minute.');
}

export function limitByAddress(limiter: Extract<keyof Env, `${string}_LIMIT`>): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    await enforceLimit(c.env[limiter], addressOf(c));
    await next();
  };
}

/** The visitor's address, as a key for rate limits. An IPv6 subscriber holds a whole /64, which counts as one. */
export function addressOf(c: Pick<AppContext, 'req'>): string {
  const address = c.req.header('CF-Connecting-IP')?.slice(0, LONGEST_IP_ADDRESS) ?? '';
  if (!address.includes(':') || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Turns the app's 404 into a 405 where the path has routes for other methods. */
export function refuseOtherMethods(app: Hono<AppEnv>): MiddlewareHandler<AppEnv> {
  return methodNotAllowed({
    app,
    onMethodNotAllowed(c, methods) {
      const allowed = methods.join(', ');
      c.header('Allow', allowed);
      return answerError(new ApiError('method-not-allowed', `This route takes ${allowed}.`), c);
    },
  });
}

/** The route's `:date`, which must have a park by now. */
export function dateParam(c: Pick<AppContext, 'env' | 'req'>): string {
  return requirePark(c.req.param('date') ?? '', c.env.nowMs);
}

export function requirePark(date: string, nowMs: number): string {
  const today = dateInKorea(nowMs);
  if (isParkDate(date) && date <= today) return date;
  throw new ApiError(
    'not-found',
    `There is no park for ${quote(date)}. Dates run from ${FIRST_PARK_DATE} to ${today}.`,
  );
}
