import { buildModel } from '../../art/models/catalog.ts';
import { bake } from '../../art/solid/bake.ts';
import type { BakeRequest } from './bake-pool.ts';

addEventListener('message', ({ data: { model, density } }: MessageEvent<BakeRequest>) => {
  const baked = bake(buildModel(model), density);
  postMessage(baked, { transfer: [baked.fixed.buffer, baked.livery.buffer] });
});
