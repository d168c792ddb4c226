import { endlessLevel } from '../../../../../engine/park/endless/make.ts';
import { serveJobs } from '../../../../platform/serve-jobs.ts';

const JOBS = { make: endlessLevel };

export type BoardJobs = typeof JOBS;

serveJobs(JOBS);
