// The shards that an operator's command works on: a data folder's, or a deployment's.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { present } from '../../engine/core/result.ts';
import { foldersOf } from '../local/data-folder.ts';
import { openDatabases, retryWhileLocked } from '../local/database.ts';
import { endTogetherWithWorkerd } from '../local/lifetime.ts';
import type { LocalDatabase } from '../local/shard.ts';
import { SetupError } from '../package/config.ts';
import { Account, type Metrics, type RemoteDatabase, type Sql } from '../remote/account.ts';
import { findShards } from '../remote/shards.ts';
import { runWrangler } from '../remote/wrangler.ts';

export interface Shard {
  readonly sql: Sql;
  metrics(): Promise<Metrics>;
  /** Writes the whole database, as it is at one moment, as SQL. */
  exportTo(file: string): Promise<void>;
}

export interface Where {
  readonly remote?: true;
  readonly data: string;
}

/** Each call to a deployed shard is a wrangler process. */
const AT_ONCE = 4;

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
    return await work(shards.map(localShard));
  } finally {
    await miniflare.dispose();
  }
}

export async function logIn(): Promise<Account> {
  const account = new Account(runWrangler);
  await account.requireLogin();
  return account;
}

export async function deployedShards(account: Account): Promise<RemoteDatabase[]> {
  const shards = await findShards(account, 'in use');
  if (shards.length === 0)
    throw new SetupError(`This account has no database ${account.config.name}. Deploy first.`);
  return shards;
}

export function localShard(db: LocalDatabase): Shard {
  const run = async <Row>(query: string) =>
    present((await retryWhileLocked(() => db.batch<Row>([query])))[0]);
  return {
    sql: async <Row>(statements: string) => (await run<Row>(statements)).results,
    metrics: async () => ({ bytes: (await run('select 1')).meta.size_after }),
    exportTo: async (file) => writeFile(file, (await retryWhileLocked(() => db.dump())).join('\n')),
  };
}

/** A shard that fails does not stop the others. It is named at the end, and the command can be run again. */
export async function onEveryShard<Each, Value>(
  shards: readonly Each[],
  work: (shard: Each, number: number) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  const failures: string[] = [];
  const waiting = shards.entries();
  async function workThrough(): Promise<void> {
    for (const [number, shard] of waiting) {
      try {
        values[number] = await work(shard, number);
      } catch (error) {
        if (shards.length === 1) throw error;
        failures.push(`Shard ${number} failed: ${error instanceof Error ? error.message : String(error)}`);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, workThrough));
  if (failures.length > 0)
    throw new SetupError([...failures, 'The other shards are done. Run the command again.'].join('\n'));
  return values;
}

/** The rows of one query from all the shards. */
export async function fromEveryShard<Row>(
  shards: readonly Pick<Shard, 'sql'>[],
  query: string,
): Promise<Row[]> {
  return (await onEveryShard(shards, ({ sql }) => sql<Row>(query))).flat();
}
