import * as z from 'zod/mini';
import type { Run } from '../../engine/dodge/state.ts';
import { createStore } from '../platform/store.ts';

const count = z.int().check(z.minimum(0));
const box = { left: z.number(), top: z.number(), width: z.number(), height: z.number() };

const schema = z.object({
  seed: z.string(),
  steps: count,
  isOver: z.boolean(),
  barX: z.number(),
  steering: z.number(),
  steeredSteps: count,
  fallenPx: z.number(),
  blocks: z.array(z.object({ ...box, id: count, row: count })),
  pickups: z.array(z.object({ ...box, id: count, kind: z.enum(['star', 'slow', 'shield']) })),
  spawner: z.object({
    rowsDropped: count,
    rows: z.array(z.array(z.object(box)).check(z.minLength(1))),
    waitPx: z.number(),
    itemDueStep: z.number(),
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

/** The run that was last paused and has not ended. */
export const savedRun = createStore<Run | null>({
  key: 'dodge.run',
  schema: z.nullable(schema),
  initial: null,
});
