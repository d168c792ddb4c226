// What this browser remembers so that it asks a player to back up their pass at a good moment, and only once.
import * as z from 'zod/mini';
import { createStore } from '../../platform/store.ts';

/** The ids of the players who have been asked, or who had no need to be. */
export const askedToBackUp = createStore<readonly string[]>({
  key: 'asked-to-back-up',
  schema: z.array(z.string()),
  initial: [],
});

/** Set on joining a club or arriving at a new address: the pass has something to lose, whatever its streak. */
export const isBackUpDue = createStore({ key: 'back-up-due', schema: z.boolean(), initial: false });
