import * as z from 'zod/mini';
import { profileKey } from '../../../platform/profile.ts';
import { randomId } from '../../../platform/random-id.ts';
import { createStore, type Store } from '../../../platform/store.ts';

const ms = z.int().check(z.minimum(0));

/** A run, cleared or not, with all that is needed to replay it. */
export const runSchema = z.object({
  /** The board's hash. Moves made on another board are dropped. */
  board: z.string(),
  moves: z.string(),
  /** The clock at each move. */
  times: z.array(ms),
  elapsedMs: ms,
  /** Present once the run has cleared and its result has been recorded. */
  outcome: z.optional(
    z.object({
      isNewBest: z.boolean(),
      earnedBoosters: z.boolean(),
      isHelped: z.optional(z.boolean()),
      /** All the player's stars, before the run and after it. */
      stars: z.optional(z.tuple([z.int(), z.int()])),
      /** Where the run left the player in endless play, if it moved them. */
      ladder: z.optional(
        z.object({ isUp: z.boolean(), rung: z.int(), run: z.int(), opensMaster: z.optional(z.boolean()) }),
      ),
    }),
  ),
});

/**
 * A released tab that is still open can read no run without `writer` and `turn`, and saves none once the store's version
 * has risen. The first release gives a run up when it sees another `writer` with a later `turn`.
 */
const storedRunSchema = z.extend(runSchema, {
  writer: z._default(z.string(), ''),
  turn: z._default(z.int(), 0),
  savedAtMs: ms,
});

const WRITER = randomId();

export type SavedRun = z.infer<typeof runSchema>;
export type Outcome = NonNullable<SavedRun['outcome']>;
type StoredRun = z.infer<typeof storedRunSchema>;

/** Each kind has its own limit, so that no amount of other play can push out a daily clock. */
const RUNS_KEPT_OF_A_KIND = 8;

/** The latest run on each board, by a key of the form `kind:board`, such as `level:12`. */
export const savedRuns = createStore<Record<string, StoredRun>>({
  key: profileKey('park.runs'),
  schema: z.record(z.string(), storedRunSchema),
  initial: {},
});

/** The saved runs of one kind, the latest first. */
export function runsOfKind(runs: Record<string, StoredRun>, kind: string): [key: string, run: StoredRun][] {
  return Object.entries(runs)
    .filter(([key]) => key.startsWith(`${kind}:`))
    .sort(([, a], [, b]) => b.savedAtMs - a.savedAtMs);
}

export function runSlot(key: string): Store<SavedRun | undefined> {
  return {
    get value() {
      return savedRuns.value[key];
    },
    update: (change) =>
      savedRuns.update((runs) => {
        const { [key]: before, ...others } = runs;
        const run = change(before);
        if (run === before) return runs;
        if (!run) return others;
        const turn = (before?.turn ?? 0) + Number(before?.writer !== WRITER);
        return { ...makeRoom(others, key), [key]: { ...run, writer: WRITER, turn, savedAtMs: Date.now() } };
      }),
  };
}

/** A board that was only looked at goes first, except a daily park, whose clock runs from the first look. */
function makeRoom(runs: Record<string, StoredRun>, forKey: string): Record<string, StoredRun> {
  const [kind = forKey] = forKey.split(':');
  const isUntouched = ([, run]: [string, StoredRun]): number => Number(kind !== 'daily' && run.moves === '');
  const dropped = runsOfKind(runs, kind)
    .sort((a, b) => isUntouched(a) - isUntouched(b))
    .slice(RUNS_KEPT_OF_A_KIND - 1)
    .map(([key]) => key);
  return Object.fromEntries(Object.entries(runs).filter(([key]) => !dropped.includes(key)));
}
