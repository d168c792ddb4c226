import type { Failure } from './request.ts';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;
/** A longer `Retry-After` is a mistake, or this device's clock has been set back since it came. */
const LONGEST_RETRY_AFTER_MS = 5 * 60_000;

/** Times the attempts of a job that talks to the server: later after each failure, and never within a `Retry-After`. */
export class Retry {
  /** The end of the latest `Retry-After`, on this device's clock. */
  notBeforeMs = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly attempt: () => unknown) {}

  /** Whether the server has asked us to stay away. `savedNotBeforeMs` is what an earlier page or another tab was told. */
  isToldToWait(savedNotBeforeMs: number): boolean {
    if (msUntil(savedNotBeforeMs) > msUntil(this.notBeforeMs)) this.notBeforeMs = savedNotBeforeMs;
    return msUntil(this.notBeforeMs) > 0;
  }

  schedule(waitMs = 0): void {
    this.cancel();
    this.timer = setTimeout(this.attempt, Math.max(waitMs, msUntil(this.notBeforeMs)));
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  succeed(): void {
    this.failures = 0;
  }

  /** Schedules the next attempt. The jitter keeps a crowd from coming back in step. */
  fail({ retryAfterMs = 0 }: Failure): void {
    this.notBeforeMs = Date.now() + Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS);
    const backoffMs = Math.min(FIRST_WAIT_MS * 2 ** this.failures++, LONGEST_WAIT_MS);
    this.schedule(backoffMs * (0.75 + Math.random() / 2));
  }
}

function msUntil(notBeforeMs: number): number {
  const leftMs = notBeforeMs - Date.now();
  return leftMs > 0 && leftMs <= LONGEST_RETRY_AFTER_MS ? leftMs : 0;
}
