import type { ModelRef } from '../../art/models/catalog.ts';
import type { Baked } from '../../art/solid/baked.ts';

export interface Order {
  readonly key: string;
  readonly model: ModelRef;
  readonly density: number;
}

export interface Delivery {
  readonly key: string;
  readonly baked: Baked;
}

interface Waiter {
  readonly resolve: (baked: Baked) => void;
  readonly reject: (error: Error) => void;
}

/** Baked models are kept for the next level, up to this many pixels of eight bytes each. */
const KEPT_PIXELS = 5_000_000;

/** In order of last use. */
const shelf = new Map<string, Promise<Baked>>();
const pixelsByKey = new Map<string, number>();
const waiters = new Map<string, Waiter>();
let keptPixels = 0;
let oven: Worker | undefined;

/** Lights and paints a model at `density` pixels a unit, in a Web Worker so that play never stutters for it. */
export function bakeModel(model: ModelRef, density: number): Promise<Baked> {
  const key = `${model.join()}@${density}`;
  const baked = shelf.get(key) ?? order({ key, model, density });
  shelf.delete(key);
  shelf.set(key, baked);
  return baked;
}

/** Starts fetching the Web Worker, for a caller that knows models will soon be wanted. */
export function warmOven(): Worker {
  if (!oven) {
    oven = new Worker(new URL('./bakery.worker.ts', import.meta.url), { type: 'module' });
    oven.addEventListener('message', ({ data }: MessageEvent<Delivery>) => deliver(data));
    oven.addEventListener('error', (event) =>
      fail(new Error(`The models could not be painted: ${event.message ?? 'their script did not load'}`)),
    );
  }
  return oven;
}

function order(request: Order): Promise<Baked> {
  return new Promise((resolve, reject) => {
    waiters.set(request.key, { resolve, reject });
    warmOven().postMessage(request);
  });
}

function deliver({ key, baked }: Delivery): void {
  waiters.get(key)?.resolve(baked);
  waiters.delete(key);
  pixelsByKey.set(key, baked.width * baked.height);
  keptPixels += baked.width * baked.height;

  for (const oldest of shelf.keys()) {
    if (keptPixels <= KEPT_PIXELS) break;
    if (waiters.has(oldest)) continue;
    keptPixels -= pixelsByKey.get(oldest) ?? 0;
    pixelsByKey.delete(oldest);
    shelf.delete(oldest);
  }
}

/** Forgets the failed orders and the Worker, so that the next order starts afresh. */
function fail(error: Error): void {
  oven?.terminate();
  oven = undefined;
  for (const [key, { reject }] of waiters) {
    shelf.delete(key);
    reject(error);
  }
  waiters.clear();
}
