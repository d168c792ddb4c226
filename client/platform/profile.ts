// People who share a browser can keep their progress apart. Each has a profile, and a page keeps the same profile until
// it is reloaded.
import { effect } from '@preact/signals';
import * as z from 'zod/mini';
import { createStore } from './store.ts';

/** The first profile has no name, and so its saves have the plain keys. */
const chosen = createStore({ key: 'profile', schema: z.string(), initial: '' });

export const PROFILE = chosen.value;

/** The key of a save that belongs to one person. */
export function profileKey(key: string): string {
  return PROFILE ? `${key}@${PROFILE}` : key;
}

export function openProfile(profile: string): void {
  chosen.update(() => profile);
}

// Every tab reloads, so that none writes one person's progress into another's saves.
effect(() => {
  // The timer lets the screen that signed in move on first.
  if (chosen.value !== PROFILE) setTimeout(() => location.reload());
});
