import { clamp } from '../../art/math.ts';
import type { ModelRef } from '../../art/models/catalog.ts';
import type { Baked } from '../../art/solid/baked.ts';

export interface Order {
  readonly model: ModelRef;
  readonly density: number;
}

interface Job {
  readonly key: string;
  readonly order: Order;
  /** Until it is in an oven, a job is dropped once all who asked for it have lost interest. */
  readonly customers: Set<AbortSignal | undefined>;
  readonly baked: Promise<Baked>;
  readonly resolve: (baked: Baked) => void;
  readonly reject: (error: Error) => void;
  pixels: number;
}

/** A Web Worker, and the jobs it was sent. It answers them in order. */
interface Oven {
  readonly worker: Worker;
  readonly jobs: Job[];
}

/** Baked models are kept for the next level, up to this many pixels of eight bytes each. */
const KEPT_PIXELS = 5_000_000;
const MOST_OVENS = 3;
/** Enough to keep an oven busy while the page is, and few enough that a closed screen's jobs soon stop. */
const JOBS_AN_OVEN = 12;

/** Every job, done or not, in order of last use. */
const shelf = new Map<string, Job>();
const waiting: Job[] = [];
const ovens: Oven[] = [];
let keptPixels = 0;

/**
 * Lights and paints a model at `density` pixels a unit, in a Web Worker so that play never stutters for it.
 * Once `signal` aborts, the promise may never settle.
 */
export function bakeModel(model: ModelRef, density: number, signal?: AbortSignal): Promise<Baked> {
  const key = `${model.join()}@${density}`;
  const job = shelf.get(key) ?? enqueue(key, { model, density });
  if (job.pixels === 0) job.customers.add(signal);
  shelf.delete(key);
  shelf.set(key, job);
  dispatch();
  return job.baked;
}

/** Starts the Web Workers, for a caller that knows models will soon be wanted. */
export function warmOven(): void {
  // One core is left to the page.
  const count = clamp(navigator.hardwareConcurrency - 1 || 1, 1, MOST_OVENS);
  while (ovens.length < count) {
    const worker = new Worker(new URL('./bakery.worker.ts', import.meta.url), { type: 'module' });
    const oven: Oven = { worker, jobs: [] };
    worker.addEventListener('message', ({ data }: MessageEvent<Baked>) => deliver(oven, data));
    worker.addEventListener('error', ({ message = 'their script did not load' }) =>
      fail(new Error(`The models could not be painted: ${message}`)),
    );
    ovens.push(oven);
  }
}

function enqueue(key: string, order: Order): Job {
  let resolve: Job['resolve'] = () => {};
  let reject: Job['reject'] = () => {};
  const baked = new Promise<Baked>((...settle) => {
    [resolve, reject] = settle;
  });
  const job = { key, order, customers: new Set<AbortSignal>(), baked, resolve, reject, pixels: 0 };
  waiting.push(job);
  warmOven();
  return job;
}

function dispatch(): void {
  for (;;) {
    const [oven] = [...ovens].sort((a, b) => a.jobs.length - b.jobs.length);
    const job = oven && oven.jobs.length < JOBS_AN_OVEN ? waiting.shift() : undefined;
    if (!oven || !job) return;
    if ([...job.customers].every((signal) => signal?.aborted)) {
      shelf.delete(job.key);
    } else {
      oven.jobs.push(job);
      oven.worker.postMessage(job.order);
    }
  }
}

function deliver(oven: Oven, baked: Baked): void {
  const job = oven.jobs.shift();
  if (!job) return;
  job.pixels = baked.width * baked.height;
  job.customers.clear();
  job.resolve(baked);
  keptPixels += job.pixels;
  for (const oldest of shelf.values()) {
    if (keptPixels <= KEPT_PIXELS) break;
    keptPixels -= oldest.pixels;
    if (oldest.pixels > 0) shelf.delete(oldest.key);
  }
  dispatch();
}

/** Forgets the unfinished jobs and the ovens, so that the next order starts afresh. */
function fail(error: Error): void {
  for (const { worker, jobs } of ovens.splice(0)) {
    worker.terminate();
    waiting.push(...jobs.splice(0));
  }
  for (const job of waiting.splice(0)) {
    shelf.delete(job.key);
    job.reject(error);
  }
}
