// The one source of the time and the date. It follows the server's clock, and midnight in Korea.
import { effect, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { acceptsUntilMs, addDays, closesAtMs, dateInKorea } from '../../engine/site/calendar.ts';
import { createStore } from '../platform/store.ts';

/** A smaller change is only the network's delay. */
const TOLERANCE_MS = 2000;

/** A laptop can sleep through midnight without ever hiding the page. */
const LONGEST_WAIT_MS = 60_000;

/** Kept for the next visit, which may be offline. `atMs` is when it was measured, by the device's clock. */
const correction = createStore({
  key: 'clock',
  schema: z.object({ byMs: z.number(), atMs: z.number() }),
  initial: { byMs: 0, atMs: 0 },
});

/** Goes up whenever the date, or a day's being over, may have changed. */
const dateChecks = signal(0);

/** Whether the server has told this page the time. */
export const isClockConfirmed = signal(false);

/** A component that calls this, `today` or `isDayOver` renders again at midnight and when a day is over. */
export function nowMs(): number {
  void dateChecks.value;
  const { byMs, atMs } = correction.value;
  // A clock that shows a time before the measurement has been set since, most likely to the right time.
  return Date.now() + (Date.now() < atMs ? 0 : byMs);
}

/** The date of today's park. */
export function today(): string {
  return dateInKorea(nowMs());
}

/** Whether a day takes no more scores. Until then, a coach for its park would be a way to cheat. */
export function isDayOver(date: string): boolean {
  return nowMs() >= acceptsUntilMs(date);
}

/** The server read its clock at some moment of the last `roundTripMs`, so a slow answer does not set ours back. */
export function setServerTime(serverMs: number, roundTripMs: number): void {
  const aheadMs = nowMs() - serverMs;
  const isWrong = aheadMs < -TOLERANCE_MS || aheadMs > TOLERANCE_MS + roundTripMs;
  // A correction from before the device's clock was set back would apply again once the clock caught up with it.
  if (isWrong || Date.now() < correction.value.atMs) {
    correction.update(() => ({ byMs: serverMs - Date.now(), atMs: Date.now() }));
  }
  isClockConfirmed.value = true;
}

/** Call once. Timers stand still while a phone sleeps, so the date is also checked on coming back to the page. */
export function followMidnight(): void {
  let timer: number | undefined;
  const checkDate = (): void => {
    dateChecks.value++;
  };
  document.addEventListener('visibilitychange', checkDate);
  effect(() => {
    const yesterday = addDays(today(), -1);
    const nextMs = isDayOver(yesterday) ? closesAtMs(today()) : acceptsUntilMs(yesterday);
    clearTimeout(timer);
    timer = window.setTimeout(checkDate, Math.min(nextMs - nowMs(), LONGEST_WAIT_MS));
  });
}
