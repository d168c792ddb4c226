import { signal } from '@preact/signals';
import { ok, type Result, refuse } from '../../engine/core/result.ts';
import { API_VERSION, API_VERSION_HEADER } from '../../engine/site/api-version.ts';
import type { ErrorAnswer, ErrorCode, NameReason } from '../../worker/http/types.ts';
import { isTooOld } from '../platform/offline/release.ts';
import { setServerTime } from './clock.ts';
import { noteSampling } from './counts/consent.ts';

/** `network` means that no answer came from our Worker, so the request may or may not have taken effect. */
export type FailureCode = ErrorCode | 'network' | 'cookies-blocked' | 'no-passkey' | 'passkey-held';

export interface Failure {
  readonly code: FailureCode;
  readonly reason?: NameReason;
  readonly retryAfterMs?: number;
}

export type Reply<Answer> = Promise<Result<Answer, Failure>>;

/** What a call to the API returns, as far as `request` reads it. Hono's client infers `Answer` from the route. */
export type ApiResponse<Answer> = Promise<
  Pick<Response, 'ok' | 'status' | 'headers' | 'text'> & { json(): Promise<Answer> }
>;

/** The park's new origin, once the server has said that this address is an old one. */
export const movedTo = signal<string | null>(null);

const DEFAULT_TIMEOUT_MS = 12_000;
/** How long a screen waits for an answer that it can do without. */
export const SHORT_WAIT_MS = 2500;

/** A `fetch` that gives up after a time. The edge caches what may be shared, and a copy here would only be older. */
export function fetchWithin(timeoutMs = DEFAULT_TIMEOUT_MS): typeof fetch {
  return (url, init) => {
    const headers = new Headers(init?.headers);
    headers.set(API_VERSION_HEADER, String(API_VERSION));
    return fetch(url, { ...init, headers, cache: 'no-store', signal: AbortSignal.timeout(timeoutMs) });
  };
}

/**
 * Makes a call, such as `() => api.me.$get()`, and never throws. It does not consult `navigator.onLine`, which is false on a machine
 * that has no network but runs the game's own server.
 */
export async function request<Answer>(call: () => ApiResponse<Answer>, sentAtMs = Date.now()): Reply<Answer> {
  try {
    const response = await call();
    const serverMs = Number(response.headers.get('server-time'));
    if (serverMs > 0) {
      setServerTime(serverMs, Date.now() - sentAtMs);
      noteSampling(Number(response.headers.get('count-one-in') ?? 1));
      movedTo.value = response.headers.get('moved-to');
    }
    if (!response.ok) return refuse(await failureOf(response));
    // A route that answers 204 has no body, and its `Answer` is `unknown`.
    if (response.status === 204) return ok(undefined as Answer);
    // A captive portal answers 200 with a page of its own, which fails here as it should.
    return ok(await response.json());
  } catch {
    return refuse({ code: 'network' });
  }
}

async function failureOf(response: Awaited<ApiResponse<unknown>>): Promise<Failure> {
  const answer: Partial<ErrorAnswer> | null = await response
    .text()
    .then(JSON.parse)
    .catch(() => null);
  // An error without our code comes from a proxy or the platform, and says nothing about the request itself.
  const code =
    answer?.error?.code ?? (response.status === 429 || response.status >= 500 ? 'unavailable' : 'network');
  if (code === 'too-old') isTooOld.value = true;
  if (answer?.error?.reason) return { code, reason: answer.error.reason };
  const retryAfterS = Number(response.headers.get('retry-after'));
  return retryAfterS > 0 ? { code, retryAfterMs: retryAfterS * 1000 } : { code };
}

const TEMPORARY: readonly FailureCode[] = ['network', 'rate-limited', 'unavailable', 'internal', 'too-old'];

/** Whether what the request carried may be taken later, and so must be kept. */
export function isTemporary({ code }: Failure): boolean {
  return TEMPORARY.includes(code);
}
