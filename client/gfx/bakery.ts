import { clamp } from '../../art/math.ts';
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
const MOST_OVENS = 3;

/** In order of last use. */
const shelf = new Map<string, Promise<Baked>>();
const pixelsByKey = new Map<string, number>();
const waiters = new Map<string, Waiter>();
let keptPixels = 0;
let ovens: Worker[] = [];
let orders = 0;

/** Lights and paints a model at `density` pixels a unit, in a Web Worker so that play never stutters for it. */
export function bakeModel(model: ModelRef, density: number): Promise<Baked> {
  const key = `${model.join()}@${density}`;
  const baked = shelf.get(key) ?? order({ key, model, density });
  shelf.delete(key);
  shelf.set(key, baked);
  return baked;
}

/** Starts the Web Workers, for a caller that knows models will soon be wanted. */
export function warmOven(): void {
  // One core is left to the page.
  const count = clamp(navigator.hardwareConcurrency - 1 || 1, 1, MOST_OVENS);
  while (ovens.length < count) {
    const oven = new Worker(new URL('./bakery.worker.ts', import.meta.url), { type: 'module' });
    oven.addEventListener('message', ({ data }: MessageEvent<Delivery>) => deliver(data));
    oven.addEventListener('error', ({ message = 'their script did not load' }) =>
      fail(new Error(`The models could not be painted: ${message}`)),
    );
    ovens.push(oven);
  }
}

function order(request: Order): Promise<Baked> {
  warmOven();
  return new Promise((resolve, reject) => {
    waiters.set(request.key, { resolve, reject });
    ovens[orders++ % ovens.length]?.postMessage(request);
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

/** Forgets the failed orders and the Workers, so that the next order starts afresh. */
function fail(error: Error): void {
  for (const oven of ovens) oven.terminate();
  ovens = [];
  for (const [key, { reject }] of waiters) {
    shelf.delete(key);
    reject(error);
  }
  waiters.clear();
}
