import type { Next } from 'hono';
import { tolerate } from '../log.ts';
import type { AppContext } from '../scope.ts';
import { ApiError } from './errors.ts';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** Browsers say where a write comes from. A request that says nothing is not a browser's, and has no cookie to abuse. */
export function refuseForeignWrites(c: AppContext, next: Next): Promise<void> {
  if (READS.has(c.req.method)) return next();
  const origin = c.req.header('Origin');
  const differs = origin !== undefined && origin !== new URL(c.req.url).origin;
  if (differs || c.req.header('Sec-Fetch-Site') === 'cross-site') {
    throw new ApiError('foreign-origin', 'Writes are taken only from pages of this site.');
  }
  return next();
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

/** Only ever a limiter's key. An IPv6 subscriber holds a whole /64, so that is what counts as one address. */
export function addressOf(c: AppContext): string {
  const address = c.req.header('CF-Connecting-IP') ?? '';
  if (!address.includes(':') || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Answers whatever the methods' own routes did not. Hono answers HEAD with the route for GET. */
export function allowOnly(methods: readonly string[]): (c: AppContext) => never {
  const allowed = methods.flatMap((method) => (method === 'GET' ? [method, 'HEAD'] : [method])).join(', ');
  return (c) => {
    c.header('Allow', allowed);
    throw new ApiError('method-not-allowed', `This route takes ${allowed}.`);
  };
}
