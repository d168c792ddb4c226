// Which of an account's databases are the shards. Their names say it, so nothing need be kept on the operator's machine:
// `bustle-park` is shard 0, `bustle-park-3` is shard 3, and `bustle-park-3-r2` is its second restore.
import { SetupError } from '../errors.ts';
import { databaseNameOf, rememberedShards } from '../shards/count.ts';
import { stateOf } from '../shards/restore-mark.ts';
import type { Account } from './account.ts';
import { RemoteShard } from './shard.ts';

export interface Copy {
  readonly database: RemoteShard;
  readonly shard: number;
  /** 0 for the one that a deployment made. */
  readonly restore: number;
}

/** The latest restore comes first. */
export async function listCopies(account: Account): Promise<Copy[]> {
  const name = databaseNameOf(account.config, 0);
  return (await account.listDatabases())
    .flatMap((listed) => {
      const [ending, shard = 0, restore = 0] =
        /^(?:-([1-9]\d{0,2}))?(?:-r([1-9]\d*))?$/.exec(listed.name.slice(name.length)) ?? [];
      return listed.name.startsWith(name) && ending !== undefined
        ? [{ database: new RemoteShard(account, listed), shard: Number(shard), restore: Number(restore) }]
        : [];
    })
    .sort((a, b) => b.restore - a.restore);
}

/** Each shard's latest whole copy. One that is only restored is not in use until it is deployed. */
export async function findShards(account: Account, which: 'to deploy' | 'in use'): Promise<RemoteShard[]> {
  const wanted = which === 'in use' ? ['in use'] : ['in use', 'restored'];
  const isWanted = async ({ db }: RemoteShard) => wanted.includes(await stateOf(db));
  const found = new Map<number, RemoteShard>();
  for (const { database, shard, restore } of await listCopies(account)) {
    if (!found.has(shard) && (restore === 0 || (await isWanted(database)))) found.set(shard, database);
  }
  const count = Math.max(0, ...[...found.keys()].map((shard) => shard + 1));
  return Array.from({ length: count }, (_, shard) => found.get(shard) ?? refuseMissing(account, shard));
}

export async function deployedShards(account: Account): Promise<RemoteShard[]> {
  const shards = await findShards(account, 'in use');
  if (shards.length === 0)
    throw new SetupError(`This account has no database ${account.config.name}. Deploy first.`);
  return shards;
}

/** The first shard knows of a last one that has been deleted, which the names alone cannot show. */
export async function requireRemembered(account: Account, shards: readonly RemoteShard[]): Promise<void> {
  if (shards[0] && (await rememberedShards(shards[0].db)) > shards.length)
    refuseMissing(account, shards.length);
}

function refuseMissing({ config }: Account, shard: number): never {
  throw new SetupError(
    `The database ${databaseNameOf(config, shard)} is missing. Restore it with "bustle-park operator --remote restore FOLDER --shard ${shard}", or create it empty and lose its players.`,
  );
}
