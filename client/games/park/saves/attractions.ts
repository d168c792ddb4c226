// Which attractions have arrived on this device's home screen, so that each new one is shown arriving once.
import * as z from 'zod/mini';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

/** More than this would keep the player waiting, so any before them are simply there. */
const MOST_ARRIVALS = 3;

/** It is `null` until this device has first shown the player's park. */
const seen = createStore<number | null>({
  key: profileKey('park.attractions-seen'),
  schema: z.nullable(z.int().check(z.minimum(0))),
  initial: null,
});

/** How many of the open attractions stand there already. Whoever first comes with a large park finds it built. */
export function builtOf(open: number): number {
  return Math.min(open, Math.max(seen.value ?? (open > MOST_ARRIVALS ? open : 0), open - MOST_ARRIVALS));
}

export function noteArrived(count: number): void {
  seen.update((before) => Math.max(before ?? 0, count));
}
