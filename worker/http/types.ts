// How the API refuses a request. Like each feature's `types.ts`, the client may import this file, so it needs no Worker.

/** The status that each error code comes with. 429 and 503 carry `Retry-After`, in seconds. */
export const ERROR_STATUSES = {
  malformed: 400,
  'bad-name': 400,
  'obscene-name': 400,
  'bad-times': 400,
  'not-signed-in': 401,
  'unknown-recovery-code': 401,
  /** A one-time link that was used, has expired or never existed. */
  'unknown-link': 401,
  /** A passkey that was removed, or whose account was erased. */
  'unknown-passkey': 401,
  /** A passkey's answer with a wrong signature, origin or domain. */
  'bad-passkey': 401,
  /** A passkey's challenge that was used, has expired or was never given. */
  'stale-challenge': 401,
  'foreign-origin': 403,
  barred: 403,
  'not-founder': 403,
  'removed-from-club': 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'day-closed': 409,
  /** Runs are shown only once their day takes no more scores. */
  'day-open': 409,
  'board-differs': 409,
  'club-full': 409,
  'too-many-clubs': 409,
  'too-many-passkeys': 409,
  /** The page is of an earlier release, and nothing was done. */
  'too-old': 409,
  'too-large': 413,
  'too-many-moves': 413,
  'illegal-move': 422,
  'booster-used': 422,
  'not-cleared': 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

/** Why a name that is no obscenity was refused as `obscene-name`. */
export type NameReason = 'staff' | 'contact' | 'hate';

/** `message` is English and names the cause; the game words its own from `code`. */
export interface ErrorAnswer {
  readonly error: { readonly code: ErrorCode; readonly message: string; readonly reason?: NameReason };
}

/** A 503's `Retry-After`: two to six seconds, so that everyone refused in one moment does not come back in one moment. */
export function spreadRetrySeconds(): string {
  return String(2 + Math.floor(Math.random() * 5));
}
