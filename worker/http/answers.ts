import type { AppContext } from '../scope.ts';

/** Answers with JSON that was serialised before, as a cache holds it. */
export function jsonText(c: AppContext, json: string, cacheControl: string): Response {
  return c.body(json, 200, { 'Content-Type': 'application/json', 'Cache-Control': cacheControl });
}

/** Rounded down, so that a cache never outlives the moment. */
export function secondsUntil(untilMs: number, nowMs: number): number {
  return Math.max(0, Math.floor((untilMs - nowMs) / 1000));
}
