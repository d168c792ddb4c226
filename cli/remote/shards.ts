// Which of an account's databases are the shards. Their names say it, so nothing need be kept on the operator's machine:
// `bustle-park` is shard 0, `bustle-park-3` is shard 3, and `bustle-park-3-r2` is its second restore.
import { SetupError } from '../package/config.ts';
import { databaseNameOf, REMEMBERED_SHARDS } from '../shards/count.ts';
import { type Account, RemoteDatabase, type Sql } from './account.ts';

/** A restored database names its backup in this table until it goes into use, so that a second run can skip it. */
export const RESTORE_MARK = 'restore_under_way';
export const END_RESTORE = `drop table if exists ${RESTORE_MARK}`;

export interface Copy {
  readonly database: RemoteDatabase;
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
        ? [{ database: new RemoteDatabase(account, listed), shard: Number(shard), restore: Number(restore) }]
        : [];
    })
    .sort((a, b) => b.restore - a.restore);
}

export async function hasTable(sql: Sql, table: string): Promise<boolean> {
  return (await sql(`select 1 from sqlite_master where type = 'table' and name = '${table}'`)).length > 0;
}

/** Each shard's latest whole copy. An import is whole or leaves nothing, so a restore with tables has finished, and one that still has its mark is not yet deployed. */
export async function findShards(account: Account, which: 'to deploy' | 'in use'): Promise<RemoteDatabase[]> {
  const isWanted = async ({ sql }: RemoteDatabase) =>
    (await hasTable(sql, 'players')) && (which === 'to deploy' || !(await hasTable(sql, RESTORE_MARK)));
  const found = new Map<number, RemoteDatabase>();
  for (const { database, shard, restore } of await listCopies(account)) {
    if (!found.has(shard) && (restore === 0 || (await isWanted(database)))) found.set(shard, database);
  }
  const count = Math.max(0, ...[...found.keys()].map((shard) => shard + 1));
  return Array.from({ length: count }, (_, shard) => found.get(shard) ?? refuseMissing(account, shard));
}

/** The first shard knows of a last one that has been deleted, which the names alone cannot show. */
export async function requireRemembered(account: Account, shards: readonly RemoteDatabase[]): Promise<void> {
  const [remembered] = (await shards[0]?.sql<{ count: number }>(REMEMBERED_SHARDS)) ?? [];
  if (remembered && remembered.count > shards.length) refuseMissing(account, shards.length);
}

function refuseMissing({ config }: Account, shard: number): never {
  throw new SetupError(
    `The database ${databaseNameOf(config, shard)} is missing. Restore it with "npm run operator -- --remote restore FOLDER --shard ${shard}", or create it empty and lose its players.`,
  );
}
