import { reviewDraft } from '../../../../engine/cat/review.ts';
import { serveJobs } from '../../../platform/serve-jobs.ts';

const jobs = { reviewDraft };
export type ReviewJobs = typeof jobs;

serveJobs(jobs);
