import { hintAt } from '../../../engine/park/coach/hint.ts';
import { reviewRun } from '../../../engine/park/coach/review.ts';
import type { Puzzle } from '../../../engine/park/level.ts';
import type { Move } from '../../../engine/park/moves.ts';
import type { ParkState } from '../../../engine/park/state.ts';
import { serveJobs } from '../../platform/serve-jobs.ts';

const JOBS = {
  hint: (state: ParkState) => hintAt(state),
  review: ({ puzzle, moves }: { readonly puzzle: Puzzle; readonly moves: readonly Move[] }) =>
    reviewRun(puzzle, moves),
};

export type CoachJobs = typeof JOBS;

serveJobs(JOBS);
