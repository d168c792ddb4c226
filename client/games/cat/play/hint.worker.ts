import { hintFor } from '../../../../engine/cat/hint.ts';
import type { Placements } from '../../../../engine/cat/placing.ts';
import type { Room } from '../../../../engine/cat/room.ts';
import { serveJobs } from '../../../platform/serve-jobs.ts';

const jobs = {
  hint: ({ room, placements }: { room: Room; placements: Placements }) => hintFor(room, placements),
};
export type HintJobs = typeof jobs;

serveJobs(jobs);
