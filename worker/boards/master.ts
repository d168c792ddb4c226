import type { EndlessName } from '../../engine/park/endless/name.ts';
import type { Level } from '../../engine/park/level.ts';
import { MASTER_ASSETS, masterFileName, readMasterBoard } from '../../engine/park/master/file.ts';
import type { AppContext } from '../http/scope.ts';
import { Memory } from '../runtime/memory.ts';

const files = new Memory<string>(5);

export async function masterLevel(c: AppContext, name: EndlessName): Promise<Level> {
  const path = `${MASTER_ASSETS}/${masterFileName(name.grade)}`;
  const fetchFile = async (): Promise<string> => {
    const asset = await c.env.ASSETS.fetch(new URL(path, c.req.url));
    if (!asset.ok) throw new Error(`${path} answered ${asset.status}`);
    return asset.text();
  };
  return readMasterBoard(files.get(path) ?? (await files.load(c.env, path, fetchFile)), name);
}
