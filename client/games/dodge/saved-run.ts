import * as z from 'zod/mini';
import { stepsToFall } from '../../../engine/dodge/pace.ts';
import type { Run } from '../../../engine/dodge/state.ts';
import { profileKey } from '../../platform/profile.ts';
import { createStore, type Store } from '../../platform/store.ts';
import { createChallengeRuns } from '../../play/challenge/saved-runs.ts';

const count = z.int().check(z.minimum(0));
const box = { left: z.number(), top: z.number(), width: z.number(), height: z.number() };

/** A run with no course number was saved without `lagSteps`, `dueStep` and `wasShield`. */
const storedSchema = z.object({
  seed: z.string(),
  steps: count,
  lagSteps: z.optional(z.number()),
  isOver: z.boolean(),
  barX: z.number(),
  steering: z.number(),
  steeredSteps: count,
  fallenPx: z.number(),
  blocks: z.array(z.object({ ...box, id: count, row: count })),
  pickups: z.array(z.object({ ...box, id: count, kind: z.enum(['star', 'slow', 'shield']) })),
  spawner: z.object({
    rowsDropped: count,
    dueStep: z.optional(z.number()),
    rows: z.array(z.array(z.object(box)).check(z.minLength(1))),
    waitPx: z.number(),
    itemDueStep: z.number(),
    wasShield: z.optional(z.boolean()),
  }),
  bonus: count,
  combo: count,
  longestCombo: count,
  stars: count,
  nearMisses: count,
  comboSteps: count,
  shieldSteps: count,
  slowSteps: count,
  record: z.optional(count),
});

/** Reads a saved run or a result. It fills in the fields that a run with no course number lacks, so that it can go on. */
export const runSchema = z.pipe(
  storedSchema,
  z.transform(({ lagSteps = 0, spawner, ...run }): Run => {
    const {
      dueStep = run.steps + stepsToFall(spawner.waitPx, run.steps),
      wasShield = run.shieldSteps > 0 || run.pickups.some(({ kind }) => kind === 'shield'),
    } = spawner;
    return { ...run, lagSteps, spawner: { ...spawner, dueStep, wasShield } };
  }),
);

const stored = createStore<Run | null>({
  key: profileKey('dodge.run'),
  schema: z.nullable(runSchema),
  initial: null,
  // Saves exist in two versions, and the schema reads both.
  migrations: [(run) => run],
});

/** The run that has not ended. */
export const savedRun: Store<Run | undefined> = {
  get value() {
    return stored.value ?? undefined;
  },
  update: (change) => stored.update((run) => change(run ?? undefined) ?? null),
};

export const challengeRun = createChallengeRuns('dodge', runSchema);
