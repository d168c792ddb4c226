import * as z from 'zod/mini';
import { compareScores, type Score } from '../../engine/park/score.ts';
import { createStore } from '../platform/store.ts';

/** Older and worse runs than these make room, so that a player who never signs up stores a bounded amount. */
const MOST_RUNS = 40;

const played = { date: z.string(), score: z.object({ stars: z.int(), peak: z.int(), ms: z.int() }) };

const runSchema = z.union([
  z.object({
    ...played,
    state: z.literal('waiting'),
    request: z.object({ moves: z.string(), times: z.array(z.int()), board: z.string() }),
    /** The end of the server's `Retry-After`, on this device's clock. */
    notBeforeMs: z.number(),
  }),
  z.object({ ...played, state: z.literal('sent') }),
  z.object({ ...played, state: z.literal('refused'), code: z.string() }),
]);

export type OutboxRun = z.infer<typeof runSchema>;
export type WaitingRun = Extract<OutboxRun, { state: 'waiting' }>;

/** A run only moves forward through these, so two tabs' copies merge to the one that got further. */
const STAGES = ['waiting', 'refused', 'sent'];

function mergeRuns(a: readonly OutboxRun[], b: readonly OutboxRun[]): readonly OutboxRun[] {
  const waitOf = (run: OutboxRun) => (run.state === 'waiting' ? run.notBeforeMs : 0);
  return [...a, ...b]
    .sort(
      (x, y) =>
        y.date.localeCompare(x.date) ||
        compareScores(x.score, y.score) ||
        STAGES.indexOf(y.state) - STAGES.indexOf(x.state) ||
        waitOf(y) - waitOf(x),
    )
    .filter((run, index, sorted) => sorted.findIndex((each) => isRun(each, run.date, run.score)) === index)
    .slice(0, MOST_RUNS);
}

/** The daily clock never goes back, so a date and a score name one run. */
export function isRun(run: OutboxRun, date: string, score: Score): boolean {
  return run.date === date && compareScores(run.score, score) === 0;
}

/** The latest ranked runs and what became of each: the newest day first, and the best of a day first. */
export const outbox = createStore<readonly OutboxRun[]>({
  key: 'outbox',
  schema: z.array(runSchema),
  initial: [],
  merge: mergeRuns,
});

export function recordRun(run: OutboxRun): void {
  outbox.update((runs) => mergeRuns(runs, [run]));
}
