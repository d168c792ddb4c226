import * as z from 'zod/mini';
import { LEVELS } from '../../engine/chunkey/opponent.ts';
import { createStore } from '../platform/store.ts';

const count = z.int().check(z.minimum(0));

const schema = z.object({
  /** The opponent last chosen. */
  level: z.enum(LEVELS),
  /** As it stood after its last round. */
  unfinished: z.nullable(
    z.object({
      seed: z.string(),
      level: z.enum(LEVELS),
      roundsPlayed: count,
      scores: z.readonly(z.tuple([count, count])),
      isTuned: z.boolean(),
    }),
  ),
});

export type Unfinished = NonNullable<z.infer<typeof schema>['unfinished']>;

export const saved = createStore({
  key: 'chunkey.match',
  schema,
  initial: { level: 'easy', unfinished: null },
});
