// The shards that an operator's command works on: a data folder's, or a deployment's.
import { resolve } from 'node:path';
import { SetupError } from '../errors.ts';
import { openDatabases } from '../local/database.ts';
import { FolderJournal } from '../local/journal.ts';
import { hasShardFiles, requireShardFiles } from '../local/shard-files.ts';
import { warn } from '../output.ts';
import { logIn } from '../remote/account.ts';
import { KvJournal } from '../remote/journal.ts';
import { deployedShards } from '../remote/shards.ts';
import { type Journal, keepJournal } from '../shards/journal.ts';
import type { Shard } from '../shards/shard.ts';

export interface Where {
  readonly remote?: true;
  readonly data: string;
}

/** `keep` puts what has been changed in the journal. It is called after `work`, and by work that does not end. */
type Work<Value> = (shards: readonly Shard[], keep: () => Promise<void>) => Promise<Value>;

export async function withShards<Value>({ remote, data }: Where, work: Work<Value>): Promise<Value> {
  if (remote) {
    const account = await logIn();
    return journalled(await deployedShards(account), new KvJournal(account), work);
  }
  const dataDir = usedDataFolder(data);
  const { shards, close } = await openDatabases(dataDir);
  try {
    return await journalled(shards, new FolderJournal(dataDir), work);
  } finally {
    close();
  }
}

export function usedDataFolder(data: string): string {
  const dataDir = resolve(data);
  requireShardFiles(dataDir, 1);
  if (hasShardFiles(dataDir)) return dataDir;
  throw new SetupError(`There is no database in ${dataDir}. Name its folder with --data, or add --remote.`);
}

function journalled<Value>(shards: readonly Shard[], journal: Journal, work: Work<Value>): Promise<Value> {
  async function keep(): Promise<void> {
    const refusal = await keepJournal(shards, journal);
    if (refusal) warn(`Some changes wait in their shard until the journal can take them. ${refusal}`);
  }
  return work(shards, keep).finally(keep);
}
