import * as z from 'zod/mini';
import { LEVELS } from '../../engine/chunkey/opponent.ts';
import { createStore } from '../platform/store.ts';

const count = z.int().check(z.minimum(0));

const spear = z.union([
  z.object({ state: z.literal('held') }),
  z.object({ state: z.literal('foul') }),
  z.object({
    state: z.enum(['flying', 'planted', 'toppled']),
    fromM: z.number(),
    atM: z.number(),
    thrownS: z.number(),
    landsS: z.number(),
  }),
]);

/** What has moved since the stone was rolled. The rest of a round comes from the seed. */
const rolled = z.object({
  steps: count,
  stone: z.object({ atM: z.number(), speed: z.number().check(z.minimum(0)) }),
  spears: z.readonly(z.tuple([spear, spear])),
});

const schema = z.object({
  /** The opponent last chosen. */
  level: z.enum(LEVELS),
  unfinished: z.nullable(
    z.object({
      seed: z.string(),
      level: z.enum(LEVELS),
      roundsPlayed: count,
      scores: z.readonly(z.tuple([count, count])),
      isTuned: z.boolean(),
      rolled: z.optional(rolled),
    }),
  ),
});

export type Unfinished = NonNullable<z.infer<typeof schema>['unfinished']>;

export const saved = createStore({
  key: 'chunkey.match',
  schema,
  initial: { level: 'easy', unfinished: null },
});
