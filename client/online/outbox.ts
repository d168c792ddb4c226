// Sends a game's results to the player's account, one at a time, until each has had an answer.
import { effect, signal, untracked } from '@preact/signals';
import type { Result } from '../../engine/core/result.ts';
import type { SyncRequest } from '../../worker/sync/types.ts';
import { checkSignIn, ownerId } from './player.ts';
import { type Failure, type FailureCode, isTemporary, type Reply } from './request.ts';
import { Retry } from './retry.ts';

export interface Waiting {
  /** The end of the server's `Retry-After`, on this device's clock. */
  readonly notBeforeMs: number;
}

/** A game's saved results. Sending one twice must change nothing on the server. */
export interface Queue<Item extends Waiting, Answer> {
  /** The next to send, read afresh, since another tab may have sent some. */
  next(): Item | undefined;
  send(item: Item, playerId: string): Reply<Answer>;
  postpone(item: Item, notBeforeMs: number): void;
  /** Records the server's final answer, after which the item no longer waits for this account. */
  settle(item: Item, playerId: string, reply: Result<Answer, Failure>): void;
}

interface Cargo {
  readonly sync: SyncRequest;
  takeAnswer(answer: unknown): void;
}

/** Gives the unsent facts for a result to carry, which saves them a request. The sync sets it, once it is loaded. */
export const cargo = signal<((playerId: string) => Cargo) | undefined>(undefined);

/** A phone can put a tab to sleep while it holds the lock. */
const LOCK_WAIT_MS = 15_000;

const started = new Set<{ sendNow(): Promise<void> }>();

export async function sendAll(): Promise<void> {
  await Promise.all([...started].map((outbox) => outbox.sendNow()));
}

export class Outbox<Item extends Waiting, Answer> {
  /** Why results are still waiting, once an attempt has failed. */
  readonly delay = signal<FailureCode | undefined>(undefined);
  private lastAttempt = Promise.resolve();
  private readonly retry = new Retry(() => this.sendNow());

  constructor(private readonly queue: Queue<Item, Answer>) {}

  /** From now on, tries whenever sending may have become possible. */
  start(): void {
    if (started.has(this)) return;
    started.add(this);
    addEventListener('online', this.sendNow);
    document.addEventListener('visibilitychange', () => document.hidden || this.sendNow());
    effect(() => {
      if (ownerId.value) void untracked(this.sendNow);
    });
  }

  /** Sends what is waiting, without waiting out a backoff. The server's `Retry-After` is always waited out. */
  readonly sendNow = (): Promise<void> => {
    this.lastAttempt = this.lastAttempt.then(this.attempt, this.attempt);
    return this.lastAttempt;
  };

  private readonly attempt = async (): Promise<void> => {
    this.retry.cancel();
    if (this.queue.next()) await oneTabAtATime(() => this.drain());
  };

  /** Sends until the outbox is empty, waits for a sign-in, or has to try again later. */
  private async drain(): Promise<void> {
    const { queue, delay, retry } = this;
    for (let item = queue.next(); item; item = queue.next()) {
      if (retry.isToldToWait(item.notBeforeMs)) {
        delay.value = 'unavailable';
        return retry.schedule();
      }

      await checkSignIn();
      const playerId = ownerId.peek();
      if (playerId === undefined) break;
      const reply = await queue.send(item, playerId);
      if (!reply.ok && isTemporary(reply.error)) {
        retry.fail(reply.error);
        if (reply.error.retryAfterMs) queue.postpone(item, retry.notBeforeMs);
        delay.value = reply.error.code;
        return;
      }

      retry.succeed();
      delay.value = undefined;
      if (reply.ok || reply.error.code !== 'not-signed-in') queue.settle(item, playerId, reply);
    }
    delay.value = undefined;
  }
}

/** Sending twice is harmless, so a tab that cannot have the lock goes without. */
function oneTabAtATime<Value>(task: () => Promise<Value>): Promise<Value> {
  const options = { signal: AbortSignal.timeout(LOCK_WAIT_MS) };
  return navigator.locks?.request('bustle-park:outbox', options, task).catch(task) ?? task();
}
