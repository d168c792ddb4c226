// Answers that are serialised once and cached.
import type { TypedResponse } from 'hono';
import type { AppContext } from './scope.ts';

/** JSON text that keeps the type of its value, so that the client knows a cached answer's type too. */
export type Json<Value> = string & { readonly valueType?: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value);
}

/** The text of an object that has fields, with some more. It is not parsed again. */
export function withFields(json: string, fields: object = {}): string {
  const added = JSON.stringify(fields).slice(1);
  return added === '}' ? json : `${json.slice(0, -1)},${added}`;
}

export type JsonResponse<Value> = Response & TypedResponse<Value, 200, 'json'>;

/** As `c.json`, for text that is JSON already. */
export function answerJson<Value>(
  c: Pick<AppContext, 'newResponse'>,
  json: Json<Value>,
  cacheControl: string,
): JsonResponse<Value> {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': cacheControl };
  return c.newResponse(json, 200, headers) as JsonResponse<Value>;
}

/** Rounded down, so that a cache never outlives the moment. */
export function secondsUntil(untilMs: number, nowMs: number): number {
  return Math.max(0, Math.floor((untilMs - nowMs) / 1000));
}
