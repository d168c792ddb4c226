// The attractions' models have a Web Worker of their own, so that the one which every board waits for stays small.
import type * as attractions from '../../../../art/models/attractions.ts';
import type { Baked } from '../../../../art/solid/baked.ts';
import { present } from '../../../../engine/core/result.ts';
import { bakeModel } from '../../../gfx/bake-pool.ts';
import { connectJobs } from '../../../platform/jobs.ts';
import type { AttractionJobs } from './attractions.worker.ts';

const OWN_MODELS: Readonly<Record<keyof typeof attractions, true>> = {
  airship: true,
  bumperCar: true,
  bumperRink: true,
  dropBench: true,
  dropTower: true,
  hotAirBalloon: true,
  paradeFloat: true,
  railway: true,
  rocket: true,
  rocketPlanet: true,
  swingSeat: true,
  swingTower: true,
  trainCar: true,
  trainEngine: true,
};

/** Enough for the finished park and the parade, each at one size. */
const MODELS_KEPT = 160;

const ask = connectJobs<AttractionJobs>(
  () => new Worker(new URL('./attractions.worker.ts', import.meta.url), { type: 'module' }),
);

const baked = new Map<string, Promise<Baked>>();

/** As `bakeModel`, for the attractions' models too. */
export const bakeAnyModel: typeof bakeModel = (model, density, ...options) => {
  if (!(model[0] in OWN_MODELS)) return bakeModel(model, density, ...options);
  const key = `${model.join()}@${density}`;
  const job = baked.get(key) ?? ask('bake', { model, density }).then((pixels) => present(pixels, key));
  baked.set(key, job);
  for (const oldest of [...baked.keys()].slice(0, -MODELS_KEPT)) baked.delete(oldest);
  job.catch(() => baked.delete(key));
  return job;
};
