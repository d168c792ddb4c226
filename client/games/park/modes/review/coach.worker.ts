import { hintAt, latestHint } from '../../../../../engine/park/coach/hint.ts';
import { reviewRun } from '../../../../../engine/park/coach/review.ts';
import type { Puzzle } from '../../../../../engine/park/level.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import { clearsOf, measureBoard } from '../../../../../engine/park/solver/bot.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { serveJobs } from '../../../../platform/serve-jobs.ts';

const JOBS = {
  hint: (state: ParkState) => hintAt(state),
  review: ({ puzzle, moves }: { readonly puzzle: Puzzle; readonly moves: readonly Move[] }) =>
    reviewRun(puzzle, moves),
  rescue: ({ puzzle, moves }: { readonly puzzle: Puzzle; readonly moves: readonly Move[] }) =>
    latestHint(puzzle, moves),
  clearPercent(puzzle: Puzzle) {
    const record = measureBoard(puzzle);
    return Math.round((100 * clearsOf(record)) / record.plays);
  },
};

export type CoachJobs = typeof JOBS;

serveJobs(JOBS);
