import * as z from 'zod/mini';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

/** `null` until a first run has been played. */
export const bestScore = createStore<number | null>({
  key: profileKey('dodge.best'),
  schema: z.nullable(z.int().check(z.minimum(0))),
  initial: null,
  merge: (own, stored) => (own === null ? stored : Math.max(own, stored ?? 0)),
});
