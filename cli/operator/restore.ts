// A restore only ever fills new databases. What is in use, however damaged, is left as it is.
import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claimDataFolder } from '../local/data-folder.ts';
import { createMiniflare } from '../local/database.ts';
import { databaseOptions } from '../local/options.ts';
import { databaseOf } from '../local/shard.ts';
import { readWorkerConfig, SetupError } from '../package/config.ts';
import { type Account, literal, type Sql } from '../remote/account.ts';
import { END_RESTORE, hasTable, listCopies, RESTORE_MARK } from '../remote/shards.ts';
import { databaseNameOf } from '../shards/count.ts';
import { copyDump, fileOf, type Manifest, readManifest } from './backup.ts';
import { localShard, onEveryShard } from './shards.ts';

/** D1 takes 100 KB of SQL at a time, and a character may take three bytes. */
const CHARACTERS_A_QUERY = 30_000;

type Say = (line: string) => void;

/** Fills a new database for each shard, or for one. The next deployment puts them into use. */
export async function restoreRemote(
  account: Account,
  folder: string,
  only: number | undefined,
  say: Say,
): Promise<void> {
  const manifest = await readBackup(folder);
  if (only !== undefined && only >= manifest.shards)
    throw new SetupError(`The backup has shards 0 to ${manifest.shards - 1}.`);
  const copies = await listCopies(account);
  await mkdir(account.workDir, { recursive: true });

  for (let shard = only ?? 0; shard < (only === undefined ? manifest.shards : only + 1); shard++) {
    const latest = copies.find((copy) => copy.shard === shard && copy.restore > 0);
    const state = latest ? await stateOf(latest.database.sql, manifest) : 'used';
    const name = `${databaseNameOf(account.config, shard)}-r${(latest?.restore ?? 0) + 1}`;
    const database = latest && state !== 'used' ? latest.database : await account.createDatabase(name);
    if (state !== 'restored') {
      const file = join(account.workDir, 'restore.sql');
      await copyDump(fileOf(folder, shard), file, markOf(manifest));
      await database.importFile(file);
    }
    say(`Shard ${shard} is restored in ${database.listed.name}.`);
  }
}

/** Fills a data folder that has no databases yet. */
export async function restoreLocal(dataDir: string, folder: string, say: Say): Promise<void> {
  const manifest = await readBackup(folder);
  const { unstable_splitSqlQuery: split } = await import('wrangler');
  await claimDataFolder(dataDir);
  const miniflare = await createMiniflare(
    databaseOptions(readWorkerConfig(), dataDir, manifest.shards),
    tmpdir(),
  );
  try {
    const shards = Array.from({ length: manifest.shards }, (_, shard) => databaseOf(miniflare, shard));
    const states = await onEveryShard(shards, (db) => stateOf(localShard(db).sql, manifest));
    if (states.includes('used'))
      throw new SetupError(`${dataDir} already has a database. Name a new folder with --data.`);

    await onEveryShard(shards, async (db, shard) => {
      if (states[shard] === 'empty') {
        const statements = split((await readFile(fileOf(folder, shard), 'utf8')) + markOf(manifest));
        await db.batch(joinStatements(statements));
      }
      say(`Shard ${shard} is restored.`);
    });
    for (const db of shards) await db.batch([END_RESTORE]);
  } finally {
    await miniflare.dispose();
  }
}

async function readBackup(folder: string): Promise<Manifest> {
  const manifest = await readManifest(folder);
  if (!manifest.isWhole)
    throw new SetupError(`The backup in ${folder} was interrupted. Run "backup" on it again to finish it.`);
  for (let shard = 0; shard < manifest.shards; shard++) {
    if (!existsSync(fileOf(folder, shard))) throw new SetupError(`${fileOf(folder, shard)} is missing.`);
  }
  return manifest;
}

function markOf({ begunAt }: Manifest): string {
  return `\ncreate table ${RESTORE_MARK} as select ${literal(begunAt)} as backup;\n`;
}

async function stateOf(sql: Sql, { begunAt }: Manifest): Promise<'empty' | 'restored' | 'used'> {
  if (!(await hasTable(sql, RESTORE_MARK))) return (await hasTable(sql, 'players')) ? 'used' : 'empty';
  const [mark] = await sql<{ backup: string }>(`select backup from ${RESTORE_MARK}`);
  return mark?.backup === begunAt ? 'restored' : 'used';
}

/** Each query has its own cost and its own answer, so one for each row would be slow. */
function joinStatements(statements: readonly string[]): string[] {
  const queries = [''];
  for (const statement of statements) {
    const last = queries.pop() ?? '';
    if (last && last.length + statement.length > CHARACTERS_A_QUERY) queries.push(last, `${statement};`);
    else queries.push(`${last}${last && '\n'}${statement};`);
  }
  return queries;
}
