import { effect, signal } from '@preact/signals';
import { mergeProgress, progressSchema } from '../../engine/park/progress.ts';
import { progress } from '../park/saved-progress.ts';
import { backoffMs } from './backoff.ts';
import { isTemporary } from './request.ts';
import { playerId, requestAsPlayer } from './session.ts';

/** A clear changes several facts in quick succession, and one request should carry them all. */
const GATHER_MS = 1000;
/** Coming back to the game fetches what other devices did, but switching between apps should not each time. */
const REFRESH_AFTER_MS = 60_000;

export const syncState = signal<'syncing' | 'synced' | 'behind'>('syncing');

/** The account and the facts that the server is known to hold. */
let agreed = '';
let syncedAtMs = 0;
let failures = 0;
let timer: number | undefined;

const snapshotOf = (id: string, facts: unknown): string => JSON.stringify([id, facts]);

/** Call once. Keeps the account's progress and this device's equal for as long as someone is signed in. */
export function startSync(): void {
  effect(() => {
    const id = playerId.value;
    if (id === undefined) {
      agreed = '';
    } else if (snapshotOf(id, progress.value) !== agreed) {
      syncState.value = 'syncing';
      syncIn(GATHER_MS);
    }
  });
  addEventListener('online', syncProgress);
  document.addEventListener('visibilitychange', () => {
    const isDue = document.hidden ? timer !== undefined : Date.now() - syncedAtMs > REFRESH_AFTER_MS;
    if (isDue) void syncProgress();
  });
}

/** Sends this device's facts and takes in the account's. Merging is safe in any order, so calls may overlap. */
export async function syncProgress(): Promise<void> {
  window.clearTimeout(timer);
  timer = undefined;
  const id = playerId.peek();
  if (id === undefined) return;

  const reply = await requestAsPlayer<{ progress: unknown }>('PUT', 'me/progress', {
    progress: progress.value,
  });
  // Facts that this release's schema refuses would make the whole save unreadable.
  const merged = reply.ok ? progressSchema.safeParse(reply.value.progress).data : undefined;
  syncState.value = merged ? 'synced' : 'behind';
  if (merged) {
    failures = 0;
    syncedAtMs = Date.now();
    agreed = snapshotOf(id, mergeProgress(merged, merged));
    progress.update((own) => mergeProgress(own, merged));
  } else if (!reply.ok && isTemporary(reply.error)) {
    failures += 1;
    syncIn(Math.max(reply.error.retryAfterMs ?? 0, backoffMs(failures)));
  }
}

function syncIn(waitMs: number): void {
  window.clearTimeout(timer);
  timer = window.setTimeout(syncProgress, waitMs);
}
