import type * as z from 'zod/mini';
import { fieldPath } from '../../engine/core/finding.ts';
import { ApiError } from './errors.ts';

const MAX_BODY_BYTES = 32 * 1024;

/** The request's JSON. A schema may word its own messages, as the rest of a sentence that begins with the field. */
export async function readBody<Value>(
  request: Request,
  schema: z.ZodMiniType<Value>,
  maxBytes = MAX_BODY_BYTES,
): Promise<Value> {
  const parsed = schema.safeParse(parseJson(await readBytes(request, maxBytes)), {
    error: () => 'is missing or not valid',
  });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = fieldPath(issue?.path ?? []);
  throw new ApiError('malformed', `${field ? `"${field}"` : 'The body'} ${issue?.message}.`);
}

/** Stops at the limit, whatever length the request declared. */
async function readBytes(request: Request, maxBytes: number): Promise<ArrayBuffer | Uint8Array> {
  const tooLarge = () => new ApiError('too-large', `The body is over ${maxBytes / 1024} KB.`);
  const declared = request.headers.get('Content-Length');
  if (Number(declared) > maxBytes) throw tooLarge();
  if (declared !== null || !request.body) return request.arrayBuffer();

  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  for await (const chunk of request.body.values({ preventCancel: true })) {
    if (length + chunk.length > maxBytes) throw tooLarge();
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: false });

function parseJson(bytes: ArrayBuffer | Uint8Array): unknown {
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch {
    throw new ApiError('malformed', 'The body is not JSON in UTF-8.');
  }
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
