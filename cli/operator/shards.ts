// The shards that an operator's command works on: a data folder's, or a deployment's.
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { SetupError } from '../errors.ts';
import { foldersOf } from '../local/data-folder.ts';
import { openDatabases } from '../local/database.ts';
import { endTogetherWithWorkerd } from '../local/lifetime.ts';
import { logIn } from '../remote/account.ts';
import { deployedShards } from '../remote/shards.ts';
import type { Shard } from '../shards/shard.ts';

export interface Where {
  readonly remote?: true;
  readonly data: string;
}

export async function withShards<Value>(
  { remote, data }: Where,
  work: (shards: readonly Shard[]) => Promise<Value>,
): Promise<Value> {
  if (remote) return work(await deployedShards(await logIn()));

  const dataDir = resolve(data);
  if (!existsSync(foldersOf(dataDir).database)) {
    throw new SetupError(`There is no database in ${dataDir}. Name its folder with --data, or add --remote.`);
  }
  endTogetherWithWorkerd();
  const { shards, miniflare } = await openDatabases(dataDir, tmpdir());
  try {
    return await work(shards);
  } finally {
    await miniflare.dispose();
  }
}
