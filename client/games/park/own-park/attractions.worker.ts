import * as attractions from '../../../../art/models/attractions.ts';
import type { Model } from '../../../../art/solid/bake.ts';
import { bake } from '../../../../art/solid/bake.ts';
import type { BakeRequest } from '../../../gfx/bake-pool.ts';
import { serveJobs } from '../../../platform/serve-jobs.ts';

// A model's name comes with its own arguments, which the compiler forgets once they are taken apart.
const builders = attractions as Readonly<Record<string, (...args: never[]) => Model>>;

const JOBS = {
  bake({ model: [name, ...args], density }: BakeRequest) {
    const build = builders[name];
    return build && bake(build(...(args as never[])), density);
  },
};

export type AttractionJobs = typeof JOBS;

serveJobs(JOBS);
