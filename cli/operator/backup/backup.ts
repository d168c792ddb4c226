// Making a backup, of a data folder or of a deployment.
import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { settings } from '../../../worker/db/schema.ts';
import { journalKey } from '../../../worker/players/journal-pages.ts';
import { reasonOf, SetupError } from '../../errors.ts';
import { checkDatabaseFiles } from '../../local/data-folder.ts';
import { FolderJournal } from '../../local/journal.ts';
import { requireShardFiles, shardFileOf } from '../../local/shard-files.ts';
import { withSqlite } from '../../local/sqlite-file.ts';
import { warn } from '../../output.ts';
import type { Account } from '../../remote/account.ts';
import { KvJournal } from '../../remote/journal.ts';
import { deployedShards } from '../../remote/shards.ts';
import { rememberedShards } from '../../shards/count.ts';
import type { Journal } from '../../shards/journal.ts';
import { hasTable, hideTransactionWords } from '../../shards/orm.ts';
import { onEveryShard } from '../../shards/shard.ts';
import { DumpReader } from './dump.ts';
import { fileOf, MANIFEST, type Manifest, type Measures, readManifest, writeManifest } from './manifest.ts';
import { withProgress } from './progress.ts';
import { surveyDump } from './survey.ts';

/** Takes a shard's SQL in pieces that end between statements. */
type Write = (pieces: Iterable<string> | AsyncIterable<string>) => Promise<void>;

export interface Source {
  /** Absent for a deployment. */
  readonly dataDir?: string;
  readonly journal: Journal;
  /** `scratch` is a path at which it may keep a file meanwhile. */
  readonly shards: readonly { readonly bytes: number; dump(write: Write, scratch: string): Promise<void> }[];
}

export async function folderSource(dataDir: string): Promise<Source> {
  checkDatabaseFiles(dataDir);
  requireShardFiles(dataDir, 1);
  const count = await withSqlite(shardFileOf(dataDir, 0), async ({ db }) =>
    (await hasTable(db, settings)) ? rememberedShards(db) : 1,
  );
  requireShardFiles(dataDir, count);
  const files = Array.from({ length: count }, (_, shard) => shardFileOf(dataDir, shard));
  return {
    dataDir,
    journal: new FolderJournal(dataDir),
    shards: files.map((file) => ({
      bytes: statSync(file).size,
      dump: (write) => withSqlite(file, (database) => write(database.dump())),
    })),
  };
}

export async function deployedSource(account: Account): Promise<Source> {
  const shards = await onEveryShard(await deployedShards(account), async (database) => ({
    bytes: await database.bytes(),
    async dump(write: Write, scratch: string) {
      await database.exportTo(scratch);
      await write(piecesOf(scratch));
    },
  }));
  return { journal: new KvJournal(account), shards };
}

async function* piecesOf(file: string): AsyncGenerator<string> {
  for await (const statements of new DumpReader(file, () => {}))
    yield statements.map((statement) => `${statement}\n`).join('');
}

/** A second run keeps the files that the first finished. */
export async function backUp(source: Source, folder: string, nowMs: number): Promise<void> {
  const manifest = await beginBackup(source, folder, nowMs);
  const files: Record<string, Measures> = { ...manifest.files };
  const isDue = (shard: number) => !files[shard] || !existsSync(fileOf(folder, shard));
  const totalBytes = source.shards.reduce((sum, { bytes }, shard) => sum + (isDue(shard) ? bytes : 0), 0);

  await withProgress('Backing up', totalBytes, (advance) =>
    onEveryShard(source.shards, async ({ dump }, shard) => {
      if (!isDue(shard)) return;
      const file = fileOf(folder, shard);
      // An export opens no transaction, so wherever it has those words they are in quoted text.
      async function* forWrangler(pieces: Parameters<Write>[0]) {
        for await (const piece of pieces) {
          advance(0.75 * piece.length);
          yield hideTransactionWords(piece);
        }
      }
      await dump(
        (pieces) => pipeline(forWrangler(pieces), createWriteStream(`${file}.part`, { flush: true })),
        `${file}.exported`,
      ).finally(() => rm(`${file}.exported`, { force: true }));
      // What is recorded is read back from the disk, and a download that was cut short is found now.
      const { measures } = await surveyDump(`${file}.part`, (bytes) => advance(0.25 * bytes));
      await rename(`${file}.part`, file);
      files[shard] = measures;
      writeManifest(folder, { ...manifest, files });
    }),
  );
  writeManifest(folder, { ...manifest, files, isWhole: true });
}

/** A restore that finds the backup's mark knows that it has the right journal, and that nothing in it has expired since. */
async function beginBackup({ dataDir, journal, shards }: Source, folder: string, nowMs: number) {
  const earlier = existsSync(join(folder, MANIFEST)) ? readManifest(folder) : undefined;
  if (!earlier) await requireNothingInTheWay(folder);
  if (earlier?.isWhole)
    throw new SetupError(`${folder} already holds a backup, from ${earlier.begunAt}. Name a new folder.`);
  if (earlier?.journal && earlier.journal.dataDir !== dataDir)
    throw new SetupError(`${folder} holds part of a backup of another game. Name a new folder.`);

  const mark = earlier?.journal?.mark ?? journalKey(nowMs, `backup-${randomUUID()}`);
  const manifest: Manifest = {
    shards: shards.length,
    begunAt: earlier?.begunAt ?? new Date(nowMs).toISOString(),
    isWhole: false,
    journal: { dataDir, mark },
    files: earlier?.files ?? {},
  };
  await mkdir(folder, { recursive: true });
  writeManifest(folder, manifest);
  await journal.write([{ key: mark, text: '[]' }]).catch((error: unknown) => {
    warn(`The backup could not be noted in the journal, so restoring it will ask first. ${reasonOf(error)}`);
  });
  return manifest;
}

async function requireNothingInTheWay(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory())
    throw new SetupError(`${folder} is a file. A backup is a folder: name a new one.`);
  const taken = (await readdir(folder)).find((name) => /^shard-\d+\.sql/.test(name));
  if (taken)
    throw new SetupError(`${folder} already holds ${taken}, which would be lost. Name a new folder.`);
}
