import * as z from 'zod/mini';
import { compareScores, type Score } from '../../../../engine/park/score.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

/** About 60 KB. The server keeps the moves of the top 100 only, so for most players these are the one copy. */
const DAYS_KEPT = 400;

const runSchema = z.object({
  date: z.string(),
  stars: z.int(),
  peak: z.int(),
  ms: z.int(),
  moves: z.string(),
});

type DailyRun = z.infer<typeof runSchema>;

function merge(a: readonly DailyRun[], b: readonly DailyRun[]): readonly DailyRun[] {
  return [...a, ...b]
    .sort((x, y) => y.date.localeCompare(x.date) || compareScores(x, y))
    .filter((run, index, sorted) => run.date !== sorted[index - 1]?.date)
    .slice(0, DAYS_KEPT);
}

/** The moves of the best ranked run of each day, the latest day first, to be reviewed once that day is over. */
export const dailyRuns = createStore<readonly DailyRun[]>({
  key: profileKey('park.daily-runs'),
  schema: z.array(runSchema),
  initial: [],
  merge,
});

export function keepDailyRun(date: string, score: Score, moves: string): void {
  dailyRuns.update((runs) => merge(runs, [{ date, ...score, moves }]));
}
