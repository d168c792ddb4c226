import { loadModel } from '../../art/models/catalog.ts';
import { bake } from '../../art/solid/bake.ts';
import type { BakeReply, BakeRequest } from './bake-pool.ts';

async function answer({ key, model, density }: BakeRequest): Promise<void> {
  const baked = bake(await loadModel(model), density);
  postMessage({ key, baked } satisfies BakeReply, { transfer: [baked.fixed.buffer, baked.livery.buffer] });
}

// Safari runs a worker's script again when a module that it fetched imports it, and would then have two listeners.
globalThis.onmessage = ({ data }: MessageEvent<BakeRequest>) => answer(data).catch(reportError);
