import * as z from 'zod/mini';
import { createStore } from '../platform/store.ts';

const ms = z.int().check(z.minimum(0));

const savedRunSchema = z.object({
  /** The board's hash. Moves made on another board are dropped. */
  board: z.string(),
  moves: z.string(),
  /** The clock at each move. */
  times: z.array(ms),
  elapsedMs: ms,
  /** Present once the run has cleared and its result has been recorded. */
  outcome: z.optional(z.object({ isNewBest: z.boolean(), earnedBoosters: z.boolean() })),
  /** Which open play screen wrote it, so that another can tell that it has been taken over. */
  writer: z.string(),
  /** Goes up each time a player takes the run up. Of two tabs that write at once, the later turn wins. */
  turn: z.int(),
  savedAtMs: ms,
});

export type SavedRun = z.infer<typeof savedRunSchema>;
export type Outcome = NonNullable<SavedRun['outcome']>;

/** Each kind has its own limit, so that no amount of other play can push out a daily clock. */
const RUNS_KEPT_OF_A_KIND = 8;

/** The latest run on each board, by a key of the form `kind:board`, such as `level:12`. */
export const savedRuns = createStore<Record<string, SavedRun>>({
  key: 'park.runs',
  schema: z.record(z.string(), savedRunSchema),
  initial: {},
});

/** The saved runs of one kind, the latest first. */
export function runsOfKind(runs: Record<string, SavedRun>, kind: string): [key: string, run: SavedRun][] {
  return Object.entries(runs)
    .filter(([key]) => key.startsWith(`${kind}:`))
    .sort(([, a], [, b]) => b.savedAtMs - a.savedAtMs);
}

export function saveRun(key: string, run: SavedRun): void {
  const [kind = key] = key.split(':');
  savedRuns.update((runs) => {
    if ((runs[key]?.turn ?? 0) > run.turn) return runs;
    const others = without(runs, [key]);
    const oldest = runsOfKind(others, kind).slice(RUNS_KEPT_OF_A_KIND - 1);
    return {
      ...without(
        others,
        oldest.map(([each]) => each),
      ),
      [key]: run,
    };
  });
}

export function forgetRun(key: string): void {
  savedRuns.update((runs) => without(runs, [key]));
}

function without(runs: Record<string, SavedRun>, keys: readonly string[]): Record<string, SavedRun> {
  return Object.fromEntries(Object.entries(runs).filter(([key]) => !keys.includes(key)));
}
