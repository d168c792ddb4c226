import { effect, signal, untracked } from '@preact/signals';
import { boardHash } from '../../engine/park/board-hash.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import type { Score } from '../../engine/park/score.ts';
import type { ScoreAnswer } from '../../worker/contract.ts';
import { backoffMs } from './backoff.ts';
import { outbox, recordRun, type WaitingRun } from './outbox-store.ts';
import { type FailureCode, isTemporary } from './request.ts';
import { playerId, requestAsPlayer } from './session.ts';

export interface ClearedRun {
  readonly date: string;
  readonly puzzle: Puzzle;
  readonly moves: string;
  /** The daily clock at each move, in whole milliseconds. */
  readonly times: readonly number[];
  readonly score: Score;
}

/** A longer wait than this is a mistake, or this device's clock has been set back since. */
const LONGEST_RETRY_AFTER_MS = 5 * 60_000;
/** A phone can put a tab to sleep while it holds the lock. */
const LOCK_WAIT_MS = 15_000;

/** Why runs are still waiting, once an attempt has failed. */
export const delay = signal<FailureCode | undefined>(undefined);
/** What the server said to the latest run, which spares asking it for the rank again. */
export const receipt = signal<
  { date: string; playerId: string; answer: ScoreAnswer; atMs: number } | undefined
>(undefined);

let started = false;
let lastAttempt = Promise.resolve();
let failures = 0;
let retryTimer: number | undefined;

/** Stores a run before anything else, so that closing the tab loses nothing, and sends it when it can. */
export function submitRun({ date, puzzle, moves, times, score }: ClearedRun): void {
  const { stars, peak, ms } = score;
  const request = { moves, times: [...times], board: boardHash(puzzle) };
  recordRun({ date, score: { stars, peak, ms }, state: 'waiting', request, notBeforeMs: 0 });
  delay.value = undefined;
  startOutbox();
  void sendWaitingRuns();
}

/** From now on, tries whenever sending may have become possible. */
export function startOutbox(): void {
  if (started) return;
  started = true;
  addEventListener('online', sendWaitingRuns);
  document.addEventListener('visibilitychange', () => document.hidden || sendWaitingRuns());
  effect(() => {
    if (playerId.value) void untracked(sendWaitingRuns);
  });
}

/** Sends what is waiting, without waiting out a backoff. The server's `Retry-After` is always waited out. */
export function sendWaitingRuns(): Promise<void> {
  lastAttempt = lastAttempt.then(attempt, attempt);
  return lastAttempt;
}

async function attempt(): Promise<void> {
  window.clearTimeout(retryTimer);
  const waitMs = nextRun() && (await oneTabAtATime(drain));
  if (waitMs !== undefined) retryTimer = window.setTimeout(sendWaitingRuns, waitMs);
}

function nextRun(): WaitingRun | undefined {
  return outbox.value.find((run) => run.state === 'waiting');
}

/** Returns how long until the next attempt, or nothing when the outbox is empty or waits for a sign-in. */
async function drain(): Promise<number | undefined> {
  // An update reads the save afresh: another tab may have sent runs while this one waited for its turn.
  outbox.update((runs) => runs);
  for (let run = nextRun(); run; run = nextRun()) {
    const toldToWaitMs = run.notBeforeMs - Date.now();
    if (toldToWaitMs > 0 && toldToWaitMs <= LONGEST_RETRY_AFTER_MS) {
      delay.value = 'unavailable';
      return toldToWaitMs;
    }

    const { date, score } = run;
    const reply = await requestAsPlayer<ScoreAnswer>('POST', `daily/${date}/scores`, run.request);
    if (!reply.ok && isTemporary(reply.error)) {
      const retryAfterMs = Math.min(reply.error.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS);
      if (retryAfterMs > 0) recordRun({ ...run, notBeforeMs: Date.now() + retryAfterMs });
      delay.value = reply.error.code;
      failures += 1;
      return Math.max(retryAfterMs, backoffMs(failures));
    }

    failures = 0;
    delay.value = undefined;
    if (reply.ok) {
      receipt.value = { date, playerId: playerId.peek() ?? '', answer: reply.value, atMs: Date.now() };
      recordRun({ date, score, state: 'sent' });
    } else if (reply.error.code !== 'not-signed-in') {
      recordRun({ date, score, state: 'refused', code: reply.error.code });
    } else if (playerId.peek() === undefined) {
      return undefined;
    }
  }
  delay.value = undefined;
  return undefined;
}

/** Sending a run twice changes nothing on the server, so a tab that cannot have the lock goes without. */
function oneTabAtATime<Value>(task: () => Promise<Value>): Promise<Value> {
  const patience = { signal: AbortSignal.timeout(LOCK_WAIT_MS) };
  return navigator.locks?.request('bustle-park:outbox', patience, task).catch(task) ?? task();
}
