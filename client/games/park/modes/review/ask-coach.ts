import { connectJobs } from '../../../../platform/jobs.ts';
import type { CoachJobs } from './coach.worker.ts';

/** The solver runs in a Web Worker under its state budget, so the board never waits for it. */
export const askCoach = connectJobs<CoachJobs>(
  () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);
