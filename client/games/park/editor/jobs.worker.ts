import { makeBatch } from '../../../../engine/park/workshop/batch.ts';
import { reportOn } from '../../../../engine/park/workshop/report.ts';
import { readSketchFile } from '../../../../engine/park/workshop/sketch-file.ts';
import { serveJobs } from '../../../platform/serve-jobs.ts';

const JOBS = { report: reportOn, read: readSketchFile, batch: makeBatch };

export type ParkJobs = typeof JOBS;

serveJobs(JOBS);
