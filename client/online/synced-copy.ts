// The device's copy of the facts that its account holds. It has every kind that the account has, so a kind that a later
// release first reads is already here.
import { untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { profileKey } from '../platform/profile.ts';
import { createStore } from '../platform/store.ts';

export const HELD = {
  facts: z.record(z.string(), z.record(z.string(), z.unknown())),
  revision: z.number(),
};
const schema = z.object({ playerId: z.string(), ...HELD });
export type Copy = z.infer<typeof schema>;

export const emptyCopy = (playerId: string): Copy => ({ playerId, facts: {}, revision: 0 });

export const savedCopy = createStore({ key: profileKey('synced'), schema, initial: emptyCopy('') });

export function copyOf(playerId: string): Copy {
  const copy = untracked(() => savedCopy.value);
  return copy.playerId === playerId ? copy : emptyCopy(playerId);
}
