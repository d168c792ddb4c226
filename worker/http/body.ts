// Reading a request's JSON, and what is left of a body that was refused.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import type { MiddlewareHandler, Next } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { every } from 'hono/combine';
import { validator } from 'hono/validator';
import * as z from 'zod/mini';
import { fieldPath } from '../../engine/level-files/finding.ts';
import { ApiError, notJson } from './errors.ts';
import type { AppContext, AppEnv } from './scope.ts';

const MAX_BODY_BYTES = 32 * 1024;
/** Room for a pasted message with a link in it. It also bounds an API request's path and query. */
export const LONGEST_TEXT = 2048;

/** A text in a body. Its length is checked first, and no later check runs on one that is too long. */
export function textField(rule = 'must be text', longest = LONGEST_TEXT) {
  return z
    .string(rule)
    .check(z.maxLength(longest, { error: `must have at most ${longest} characters`, abort: true }));
}

/** For `z.custom`, where `z.record` would complain of each of thousands of bad values. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads one entry past a list's limit, which is enough to refuse it. Thousands of bad ones would each cost a complaint. */
export function cutList<List>(longest: number, list: z.ZodMiniType<List>) {
  return z.pipe(
    z.transform((value) => (Array.isArray(value) ? value.slice(0, longest + 1) : value)),
    list,
  );
}

/**
 * Gives the handler `c.req.valid('json')`, and the client the type of the body. A schema may word its own messages,
 * as the rest of a sentence that begins with the field's name.
 */
export function jsonBody<Body>(
  schema: z.ZodMiniType<Body>,
  maxBytes = MAX_BODY_BYTES,
): MiddlewareHandler<AppEnv, string, { in: { json: Body }; out: { json: Body } }> {
  const onError = (): never => {
    throw new ApiError('too-large', `The body is over ${maxBytes / 1024} KB.`);
  };
  return every(
    keepDrainable,
    bodyLimit({ maxSize: maxBytes, onError }),
    treatAsJson,
    validator('json', (value) => parse(schema, value)),
  );
}

/** `bodyLimit` never unlocks a chunked body that it gives up on, so it gets a copy that locks only while it reads. */
function keepDrainable(c: AppContext, next: Next): Promise<void> {
  const { body, headers } = c.req.raw;
  if (!body || headers.has('Content-Length')) return next();
  const pull = async (copy: ReadableStreamDefaultController): Promise<void> => {
    const reader = body.getReader();
    const { done, value } = await reader.read();
    reader.releaseLock();
    if (done) copy.close();
    else copy.enqueue(value);
  };
  c.req.raw = new Request(c.req.raw, { body: new ReadableStream({ pull }, { highWaterMark: 0 }) });
  return next();
}

/** The API takes JSON under any Content-Type, as `curl -d` sends it, and refuses damaged text. Hono's validator does neither. */
async function treatAsJson(c: AppContext, next: Next): Promise<void> {
  const headers = new Headers(c.req.raw.headers);
  headers.set('Content-Type', 'application/json');
  c.req.raw = new Request(c.req.url, {
    method: c.req.method,
    headers,
    body: decode(await c.req.raw.arrayBuffer()),
  });
  return next();
}

/** A byte-order mark is honoured, since PowerShell writes its files in UTF-16. */
function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    throw notJson();
  }
}

function parse(schema: z.ZodMiniType, value: unknown): unknown {
  const parsed = schema.safeParse(value, { error: () => 'is missing or not valid' });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = fieldPath(issue?.path ?? []);
  throw new ApiError('malformed', `${field ? `"${field}"` : 'The body'} ${issue?.message}.`);
}

const DRAIN = { bytes: 8 * 1024 * 1024, ms: 1000 };

/**
 * A body left unread makes workerd drop the connection, which fails the client's next request on it. So what remains
 * of a refused one is read and thrown away, within limits that keep the refusal quick. Answers whether all was read.
 */
export async function drainBody({ body }: Request): Promise<boolean> {
  if (!body || body.locked) return true;
  const drain = async (): Promise<boolean> => {
    let length = 0;
    for await (const chunk of body.values({ preventCancel: true })) {
      length += chunk.length;
      if (length > DRAIN.bytes) return false;
    }
    return true;
  };
  return Promise.race([drain().catch(() => false), scheduler.wait(DRAIN.ms).then(() => false)]);
}
