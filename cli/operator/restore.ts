// A restore only ever fills new databases. What is in use, however damaged, is left as it is.

import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '../errors.ts';
import { claimDataFolder } from '../local/data-folder.ts';
import { createMiniflare } from '../local/database.ts';
import { databaseOptions } from '../local/options.ts';
import { localShard } from '../local/shard.ts';
import { readWorkerConfig } from '../package/config.ts';
import { readText } from '../read-text.ts';
import type { Account } from '../remote/account.ts';
import { listCopies } from '../remote/shards.ts';
import { databaseNameOf } from '../shards/count.ts';
import type { Orm } from '../shards/orm.ts';
import { dropMark, markStatement, restoredBackup, stateOf } from '../shards/restore-mark.ts';
import { onEveryShard } from '../shards/shard.ts';
import { copyDump, fileOf, type Manifest, readManifest } from './backup.ts';

/** An export writes each row on one line, and indents what a trigger holds, so a line that starts so starts a statement. */
const BETWEEN_STATEMENTS = /\n(?=INSERT INTO "|CREATE )/;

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
    const state = latest ? await progressOf(latest.database.db, manifest) : 'used';
    const name = `${databaseNameOf(account.config, shard)}-r${(latest?.restore ?? 0) + 1}`;
    const database = latest && state !== 'used' ? latest.database : await account.createDatabase(name);
    if (state !== 'restored') {
      const file = join(account.workDir, 'restore.sql');
      await copyDump(fileOf(folder, shard), file, `${markStatement(manifest.begunAt)}\n`);
      await database.loadFile(file);
    }
    say(`Shard ${shard} is restored in ${database.listed.name}.`);
  }
}

/** Fills a data folder that has no databases yet. */
export async function restoreLocal(dataDir: string, folder: string, say: Say): Promise<void> {
  const manifest = await readBackup(folder);
  await claimDataFolder(dataDir);
  const miniflare = await createMiniflare(
    databaseOptions(readWorkerConfig(), dataDir, manifest.shards),
    tmpdir(),
  );
  try {
    const shards = Array.from({ length: manifest.shards }, (_, shard) => localShard(miniflare, shard));
    const states = await onEveryShard(shards, ({ db }) => progressOf(db, manifest));
    if (states.includes('used'))
      throw new SetupError(`${dataDir} already has a database. Name a new folder with --data.`);

    await onEveryShard(shards, async (database, shard) => {
      if (states[shard] === 'empty') {
        const dump = readText(fileOf(folder, shard));
        await database.load([...dump.trim().split(BETWEEN_STATEMENTS), markStatement(manifest.begunAt)]);
      }
      say(`Shard ${shard} is restored.`);
    });
    for (const { db } of shards) await dropMark(db);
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

/** A database that holds another backup counts as used. */
async function progressOf(db: Orm, { begunAt }: Manifest): Promise<'empty' | 'restored' | 'used'> {
  const state = await stateOf(db);
  if (state === 'empty') return state;
  return state === 'restored' && (await restoredBackup(db)) === begunAt ? 'restored' : 'used';
}
