// The ways into the signed-in player's pass, as the server last listed them. Every change answers with the new list.
import { computed, signal } from '@preact/signals';
import { refuse } from '../../../engine/core/result.ts';
import { MOST_PASSKEYS } from '../../../engine/site/passkeys.ts';
import type { AccessAnswer } from '../../../worker/players/types.ts';
import { api, requestAsPlayer } from '../api.ts';
import { player, playerId } from '../player.ts';
import { type ApiResponse, isTemporary, type Reply } from '../request.ts';
import { createPasskey, retirePasskey } from './passkeys.ts';

const listed = signal<{ readonly playerId: string | undefined; readonly answer: AccessAnswer } | undefined>(
  undefined,
);

/** Unset until the server has answered, and then nothing may be said of whether the pass is backed up. */
export const access = computed(() =>
  listed.value?.playerId === playerId.value ? listed.value?.answer : undefined,
);

/** A list that was asked for before a change was answered may be older than it, and is dropped. */
let changes = 0;

export async function loadAccess(): Reply<AccessAnswer> {
  const [id, changesBefore] = [playerId.peek(), changes];
  const reply = await requestAsPlayer(() => api.me.access.$get());
  if (reply.ok && changes === changesBefore) listed.value = { playerId: id, answer: reply.value };
  return reply;
}

async function change(call: () => ApiResponse<AccessAnswer>): Reply<AccessAnswer> {
  const id = playerId.peek();
  const reply = await requestAsPlayer(call);
  changes++;
  if (reply.ok) listed.value = { playerId: id, answer: reply.value };
  // The change may have been made, and only its answer lost.
  else if (isTemporary(reply.error)) void loadAccess();
  return reply;
}

/** For a change that answers with no list. The old list is no longer true, even if the new one cannot be had. */
export function reloadAccess(): Reply<AccessAnswer> {
  changes++;
  listed.value = undefined;
  return loadAccess();
}

export async function addPasskey(): Reply<AccessAnswer> {
  const holder = player.peek();
  if (!holder) return refuse({ code: 'not-signed-in' });
  const existing = access.peek()?.passkeys ?? [];
  if (existing.length >= MOST_PASSKEYS) return refuse({ code: 'too-many-passkeys' });
  const made = await createPasskey(holder, existing);
  if (!made.ok) return made;
  // Another tab may have changed passes while the device was asking.
  if (playerId.peek() !== holder.id) return refuse({ code: 'no-passkey' });
  return change(() => api.me.passkeys.$post({ json: made.value }));
}

export async function removePasskey(id: string): Reply<AccessAnswer> {
  const reply = await change(() => api.me.passkeys[':id'].$delete({ param: { id } }));
  if (reply.ok) retirePasskey(id);
  return reply;
}

export const signOutDevice = (id: string) => change(() => api.me.devices[':id'].$delete({ param: { id } }));

export const signOutOthers = () => change(() => api.me.devices.$delete());

export const markCodeSaved = (recoveryCode: string) =>
  change(() => api.me['recovery-code'].saved.$post({ json: { recoveryCode } }));
