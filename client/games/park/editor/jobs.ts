import { connectJobs } from '../../../platform/jobs.ts';
import type { ParkJobs } from './jobs.worker.ts';

/** Everything that searches runs off the main thread, so editing never waits for the solver. */
export const runJob = connectJobs<ParkJobs>(
  () => new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' }),
);
