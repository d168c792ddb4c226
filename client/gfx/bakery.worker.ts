import { buildModel } from '../../art/models/catalog.ts';
import { bake } from '../../art/solid/bake.ts';
import type { Delivery, Order } from './bakery.ts';

addEventListener('message', ({ data: { key, model, density } }: MessageEvent<Order>) => {
  const baked = bake(buildModel(model), density);
  postMessage({ key, baked } satisfies Delivery, { transfer: [baked.fixed.buffer, baked.livery.buffer] });
});
