import { clamp } from '../../art/math.ts';
import type { ModelRef } from '../../art/models/catalog.ts';
import type { Baked } from '../../art/solid/baked.ts';

export interface BakeRequest {
  readonly key: string;
  readonly model: ModelRef;
  readonly density: number;
}

export interface BakeReply {
  readonly key: string;
  readonly baked: Baked;
}

/** A model wanted `now` is being waited for, and goes ahead of all that are wanted `later`. */
export type Urgency = 'now' | 'later';

interface Job {
  readonly request: BakeRequest;
  /** One for each caller. A job that has not been sent to a worker is dropped once all of them abort. */
  readonly signals: Set<AbortSignal | undefined>;
  readonly baked: Promise<Baked>;
  readonly resolve: (baked: Baked) => void;
  readonly reject: (error: Error) => void;
  urgency: Urgency;
  /** 0 until it is baked. */
  pixels: number;
}

/** A Web Worker, and the jobs it was sent. */
interface PoolWorker {
  readonly thread: Worker;
  readonly jobs: Job[];
}

/** Baked models are kept for the next level, up to this many pixels of eight bytes each. */
const MAX_CACHED_PIXELS = 5_000_000;
const MAX_WORKERS = 3;
/**
 * A worker is sent a whole board's models at once, so that it never waits for a busy page. It is sent few of those
 * for later, since nothing can go ahead of a job that has been sent.
 */
const MAX_JOBS_PER_WORKER: Readonly<Record<Urgency, number>> = { now: 40, later: 4 };

/** Every job, done or not, in order of last use. */
const cache = new Map<string, Job>();
const waiting: Job[] = [];
const workers: PoolWorker[] = [];
let cachedPixels = 0;

/**
 * Lights and paints a model at `density` pixels a unit, in a Web Worker so that play never stutters for it.
 * Once `signal` aborts, the promise may never settle.
 */
export function bakeModel(
  model: ModelRef,
  density: number,
  signal?: AbortSignal,
  urgency: Urgency = 'now',
): Promise<Baked> {
  const key = `${model.join()}@${density}`;
  const job = cache.get(key) ?? enqueue({ key, model, density });
  if (job.pixels === 0) job.signals.add(signal);
  if (urgency === 'now') job.urgency = urgency;
  cache.delete(key);
  cache.set(key, job);
  dispatch();
  return job.baked;
}

/** Starts the Web Workers, for a caller that knows models will soon be wanted. */
export function startBakeWorkers(): void {
  // One core is left to the page.
  const count = clamp(navigator.hardwareConcurrency - 1 || 1, 1, MAX_WORKERS);
  while (workers.length < count) {
    const thread = new Worker(new URL('./bake.worker.ts', import.meta.url), { type: 'module' });
    const worker: PoolWorker = { thread, jobs: [] };
    thread.addEventListener('message', ({ data }: MessageEvent<BakeReply>) => deliver(worker, data));
    thread.addEventListener('error', ({ message = 'their script did not load' }) =>
      fail(new Error(`The models could not be painted: ${message}`)),
    );
    workers.push(worker);
  }
}

function enqueue(request: BakeRequest): Job {
  let resolve: Job['resolve'] = () => {};
  let reject: Job['reject'] = () => {};
  const baked = new Promise<Baked>((...settle) => {
    [resolve, reject] = settle;
  });
  const job: Job = { request, signals: new Set(), baked, resolve, reject, urgency: 'later', pixels: 0 };
  waiting.push(job);
  startBakeWorkers();
  return job;
}

function dispatch(): void {
  for (;;) {
    const [worker] = [...workers].sort((a, b) => a.jobs.length - b.jobs.length);
    const job = waiting.find(({ urgency }) => urgency === 'now') ?? waiting[0];
    if (!worker || !job || worker.jobs.length >= MAX_JOBS_PER_WORKER[job.urgency]) return;
    waiting.splice(waiting.indexOf(job), 1);
    if ([...job.signals].every((signal) => signal?.aborted)) {
      cache.delete(job.request.key);
    } else {
      worker.jobs.push(job);
      worker.thread.postMessage(job.request);
    }
  }
}

function deliver(worker: PoolWorker, { key, baked }: BakeReply): void {
  const job = worker.jobs.find(({ request }) => request.key === key);
  if (!job) return;
  worker.jobs.splice(worker.jobs.indexOf(job), 1);
  job.pixels = baked.width * baked.height;
  job.signals.clear();
  job.resolve(baked);
  cachedPixels += job.pixels;
  for (const oldest of cache.values()) {
    if (cachedPixels <= MAX_CACHED_PIXELS) break;
    cachedPixels -= oldest.pixels;
    if (oldest.pixels > 0) cache.delete(oldest.request.key);
  }
  dispatch();
}

/** Forgets the unfinished jobs and the workers, so that the next request starts afresh. */
function fail(error: Error): void {
  for (const { thread, jobs } of workers.splice(0)) {
    thread.terminate();
    waiting.push(...jobs.splice(0));
  }
  for (const job of waiting.splice(0)) {
    cache.delete(job.request.key);
    job.reject(error);
  }
}
