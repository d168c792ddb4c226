// A restore only ever fills new databases. What is in use, however damaged, is left as it is.
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { present } from '../../../engine/core/result.ts';
import { SetupError } from '../../errors.ts';
import { claimDataFolder, restoringFlagOf } from '../../local/data-folder.ts';
import { FolderJournal } from '../../local/journal.ts';
import { hasShardFiles, shardFileOf, shardFolderOf } from '../../local/shard-files.ts';
import { type SqliteFile, withSqlite } from '../../local/sqlite-file.ts';
import { counted } from '../../output.ts';
import { logIn } from '../../remote/account.ts';
import { KvJournal } from '../../remote/journal.ts';
import { finishJournal, markJournalDue } from '../../shards/journal-replay.ts';
import { migrate } from '../../shards/migrations.ts';
import { DumpReader } from './dump.ts';
import { type Advance, withProgress } from './progress.ts';
import { checkBackup, type RestoreOptions, readJournal } from './restore.ts';
import { requireLoaded, requireSame, type Survey } from './survey.ts';

/** Fills a data folder that has no databases yet. One whose restore was interrupted is filled again. */
export async function restoreLocal(dataDir: string, folder: string, options: RestoreOptions): Promise<void> {
  const flag = restoringFlagOf(dataDir);
  const requireUnused = () => {
    if (hasShardFiles(dataDir) && !existsSync(flag))
      throw new SetupError(`${dataDir} already has a database. Name a new folder with --data.`);
  };
  requireUnused();
  const backup = await checkBackup(folder);
  async function deployed() {
    if (!backup.manifest.journal) throw new SetupError('The backup does not say which game it is of.');
    return new KvJournal(await logIn());
  }
  const pages = await readJournal(backup, deployed, options);

  await claimDataFolder(dataDir);
  // A server may have come and gone while the question was open.
  requireUnused();
  await rm(shardFolderOf(dataDir), { recursive: true, force: true });
  await mkdir(shardFolderOf(dataDir), { recursive: true });
  await writeFile(flag, '', { flush: true });
  const journal = new FolderJournal(dataDir);
  await journal.write(pages);

  const files = [...backup.surveys.keys()].map((shard) => shardFileOf(dataDir, shard));
  const changes = await withAll(files, [], async (shards) => {
    await withProgress('Restoring', backup.bytes, async (advance) => {
      for (const [shard, survey] of backup.surveys) await load(present(shards[shard]), survey, advance);
    });
    return finishJournal(shards, journal);
  });
  await rm(flag);
  options.say(
    `Restored ${counted(files.length, 'shard')}, and ${counted(changes, 'change')} from the journal.`,
  );
}

function withAll<Value>(
  [file, ...others]: readonly string[],
  open: readonly SqliteFile[],
  work: (all: readonly SqliteFile[]) => Promise<Value>,
): Promise<Value> {
  return file ? withSqlite(file, (database) => withAll(others, [...open, database], work)) : work(open);
}

async function load(database: SqliteFile, survey: Survey, advance: Advance): Promise<void> {
  const reader = new DumpReader(survey.file, advance);
  // By default this build sorts a whole index in memory.
  database.exec('pragma temp_store = file; begin');
  for await (const statements of reader) {
    try {
      for (const statement of joinRows(statements)) database.exec(statement);
    } catch (error) {
      throw new SetupError(`${survey.file} could not be loaded: ${(error as Error).message.slice(0, 200)}.`);
    }
  }
  database.exec('commit');
  requireSame(survey.file, reader.measures(), survey.measures);
  await requireLoaded(database.db, survey);
  await database.db.batch(markJournalDue(database.db));
  await migrate(database);
}

/** Rows of one table become one statement, which SQLite loads in about half the time. */
function joinRows(statements: readonly string[]): string[] {
  const joined: string[] = [];
  let start = '';
  let rows: string[] = [];
  const finish = () => rows.length > 0 && joined.push(start + rows.join(','));
  for (const statement of statements) {
    if (!start || !statement.startsWith(start)) {
      finish();
      rows = [];
      start = /^INSERT INTO "\w+" VALUES/.exec(statement)?.[0] ?? '';
    }
    if (start) rows.push(statement.slice(start.length, statement.lastIndexOf(';')));
    else joined.push(statement);
  }
  finish();
  return joined;
}
