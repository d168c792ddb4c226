// How long the outbox and sync wait before they try again.
import type { Failure } from './request.ts';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;
/** A longer `Retry-After` is a mistake, or this device's clock has been set back since it came. */
const LONGEST_RETRY_AFTER_MS = 5 * 60_000;

/** How long to wait after some failures in a row. The jitter keeps a crowd from coming back in step. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS) * (0.75 + Math.random() / 2);
}

/** How long the server asked us to stay away, or 0. */
export function retryAfterMsOf({ retryAfterMs = 0 }: Failure): number {
  return Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS);
}

/** What is left of a `Retry-After` that ends at this time on the device's clock, or 0. */
export function msUntil(notBeforeMs: number): number {
  const leftMs = notBeforeMs - Date.now();
  return leftMs > 0 && leftMs <= LONGEST_RETRY_AFTER_MS ? leftMs : 0;
}
