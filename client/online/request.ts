import { ok, type Result, refuse } from '../../engine/core/result.ts';
import type { ErrorAnswer, ErrorCode } from '../../worker/contract.ts';

/** `network` means that no answer came from our Worker, so the request may or may not have taken effect. */
export type FailureCode = ErrorCode | 'network' | 'cookies-blocked';

export interface Failure {
  readonly code: FailureCode;
  readonly retryAfterMs?: number;
}

export type Reply<Answer> = Promise<Result<Answer, Failure>>;

export interface RequestOptions {
  readonly body?: unknown;
  readonly timeoutMs?: number;
  readonly onHeaders?: (headers: Headers) => void;
}

const DEFAULT_TIMEOUT_MS = 12_000;

/**
 * Calls the API and never throws. It does not consult `navigator.onLine`, which is false on a machine
 * that has no network but runs the game's own server.
 */
export async function request<Answer>(
  method: string,
  path: string,
  options: RequestOptions = {},
): Reply<Answer> {
  const { body, timeoutMs = DEFAULT_TIMEOUT_MS, onHeaders } = options;
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      signal: AbortSignal.timeout(timeoutMs),
      // The edge keeps what may be shared. A second copy here would only make it older.
      cache: 'no-store',
      ...(body !== undefined && {
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
    });
    if (!response.ok) return refuse(await failureOf(response));
    onHeaders?.(response.headers);
    // A captive portal answers 200 with a page of its own, which fails here as it should.
    return ok((response.status === 204 ? undefined : await response.json()) as Answer);
  } catch {
    return refuse({ code: 'network' });
  }
}

async function failureOf(response: Response): Promise<Failure> {
  const answer: Partial<ErrorAnswer> | null = await response.json().catch(() => null);
  // An error without our code comes from a proxy or the platform, and is no verdict on the request.
  const code =
    answer?.error?.code ?? (response.status === 429 || response.status >= 500 ? 'unavailable' : 'network');
  const retryAfterS = Number(response.headers.get('retry-after'));
  return retryAfterS > 0 ? { code, retryAfterMs: retryAfterS * 1000 } : { code };
}

/** Whether the same request may succeed later. */
export function isTemporary({ code }: Failure): boolean {
  return code === 'network' || code === 'rate-limited' || code === 'unavailable' || code === 'internal';
}
