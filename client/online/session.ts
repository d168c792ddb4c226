import { computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Player, SessionAnswer } from '../../worker/contract.ts';
import { createStore } from '../platform/store.ts';
import { type Reply, request } from './request.ts';

/** Scripts cannot read the session's cookie, so this remembers whose it is: for other tabs, and while offline. */
const saved = createStore<Player | null>({
  key: 'player',
  schema: z.nullable(z.object({ id: z.string(), name: z.string() })),
  initial: null,
});

export const player = computed(() => saved.value);
/** Unlike `player`, this does not change with a new name. */
export const playerId = computed(() => saved.value?.id);

const isChecked = signal(false);
/** While the server has yet to be asked, a visitor with no saved player may still have a session. */
export const isSessionUnknown = computed(() => !isChecked.value && saved.value === null);

export function setPlayer(next: Player | null): void {
  saved.update(() => next);
}

let checking: Promise<void> | undefined;

/** Asks the server who is signed in, once a page, since the cookie and the save can each outlive the other. */
export function checkSession(): Promise<void> {
  const before = player.peek();
  checking ??= request<SessionAnswer>('GET', 'session').then((reply) => {
    if (!reply.ok) checking = undefined;
    // An answer from before a sign-in must not undo it.
    else if (player.peek() === before) setPlayer(reply.value.player);
    isChecked.value = true;
  });
  return checking;
}

/** A request that needs a session. Without one it is not sent, so that a visitor causes no failed requests. */
export async function requestAsPlayer<Answer>(method: string, path: string, body?: unknown): Reply<Answer> {
  await checkSession();
  const id = playerId.peek();
  if (id === undefined) return { ok: false, error: { code: 'not-signed-in' } };
  const reply = await request<Answer>(method, path, { body });
  if (!reply.ok && reply.error.code === 'not-signed-in' && playerId.peek() === id) setPlayer(null);
  return reply;
}
