// A deployment is restored into new databases beside the old. The next deploy applies the journal and puts them into use.
import { appendFile, rm } from 'node:fs/promises';
import { journalKey } from '../../../worker/players/journal-pages.ts';
import { reasonOf, SetupError } from '../../errors.ts';
import { counted } from '../../output.ts';
import type { Account } from '../../remote/account.ts';
import { KvJournal } from '../../remote/journal.ts';
import type { Region } from '../../remote/regions.ts';
import type { RemoteShard } from '../../remote/shard.ts';
import { type Copy, listCopies } from '../../remote/shards.ts';
import { databaseNameOf } from '../../shards/count.ts';
import { markJournalDue } from '../../shards/journal-replay.ts';
import {
  type Loaded,
  loadedPart,
  markRestored,
  partStatements,
  restoredBackup,
  stateOf,
} from '../../shards/restore-mark.ts';
import { DumpReader, tableOf } from './dump.ts';
import { type Advance, withProgress } from './progress.ts';
import { askAboutQuota } from './quota.ts';
import { checkBackup, type RestoreOptions, readJournal } from './restore.ts';
import { requireLoaded, requireSame, type Survey } from './survey.ts';

/** D1 imports 5 GB at most. Far less is soon sent again after a failure, and a character takes three bytes at most. */
const CHARACTERS_A_PART = 100e6;

export interface RemoteOptions extends RestoreOptions {
  /** Only this shard. */
  readonly shard?: number;
  /** Stops before D1 would count more rows as written. A later run goes on from there. */
  readonly mostRows?: number;
  /** For an account that has no game yet. Otherwise the new databases go beside the game's. */
  readonly region?: Region;
  readonly charactersAPart?: number;
}

interface Job {
  readonly shard: number;
  readonly survey: Survey;
  readonly name: string;
  /** If an earlier run made it. */
  readonly database?: RemoteShard;
  readonly loaded: Loaded;
}

/** Answers whether it is done. */
export async function restoreRemote(
  account: Account,
  folder: string,
  options: RemoteOptions,
): Promise<boolean> {
  const { say, mostRows = Number.POSITIVE_INFINITY, charactersAPart = CHARACTERS_A_PART } = options;
  const backup = await checkBackup(folder, options.shard);
  const { begunAt } = backup.manifest;
  const journal = new KvJournal(account);
  const pages = await readJournal(backup, async () => journal, options);

  const copies = await listCopies(account);
  const jobs: Job[] = [];
  for (const [shard, survey] of backup.surveys) {
    const found = await findJob(account, copies, shard, begunAt);
    if (found.loaded) jobs.push({ ...found, loaded: found.loaded, shard, survey });
    else say(`Shard ${shard} is restored in ${found.name}.`);
  }
  const rows = jobs.reduce((sum, { survey, loaded }) => sum + writesOf(survey) - loaded.rowsWritten, 0);
  await askAboutQuota(account, copies, Math.min(rows, mostRows), options);
  await askIfJournalRefuses(journal, options);
  const kept = new Set(await journal.keys());
  await journal.write(pages.filter(({ key }) => !kept.has(key)));

  const limits = { rowsLeft: mostRows, charactersAPart };
  for (const job of jobs) {
    const database =
      job.database ?? (await account.createDatabase(job.name, (await account.region()) ?? options.region));
    const isLoaded = await withProgress(
      `Importing shard ${job.shard}`,
      job.survey.measures.bytes,
      (advance) => importInParts(account, database, job, limits, advance),
    );
    if (!isLoaded) {
      say(`Up to ${counted(rows - mostRows + limits.rowsLeft, 'row')} are left. Run this again to go on.`);
      return false;
    }
    await requireLoaded(database.db, job.survey).catch((error: unknown) => {
      throw error instanceof SetupError
        ? new SetupError(`${error.message} Delete the database ${job.name}, and run this again.`)
        : error;
    });
    await database.db.batch([...markJournalDue(database.db), ...markRestored(database.db, begunAt)]);
    say(`Shard ${job.shard} is restored in ${job.name}.`);
  }
  return true;
}

/** While KV refuses writes, the latest changes are only in their shard and its caretaker, which no command can read. */
async function askIfJournalRefuses(journal: KvJournal, { say, ask }: RestoreOptions): Promise<void> {
  try {
    await journal.write([{ key: journalKey(Date.now(), 'trial'), text: '[]' }]);
  } catch (error) {
    say(`KV takes no writes at present. ${reasonOf(error)}`);
    say(
      'If a shard is lost, its latest changes reach the journal a minute after KV does, so deploy only then.',
    );
    await ask('Restore all the same?');
  }
}

/** Without `loaded`, nothing is left to do. A database that holds another backup is left alone. */
async function findJob(account: Account, copies: readonly Copy[], shard: number, backup: string) {
  const nothing: Loaded = { backup, statements: 0, rowsWritten: 0 };
  const latest = copies.find((copy) => copy.shard === shard && copy.restore > 0);
  if (latest) {
    const { database } = latest;
    const { name } = database.listed;
    const state = await stateOf(database.db);
    if (state === 'restored' && (await restoredBackup(database.db)) === backup) return { name };
    const loaded = state === 'loading' ? await loadedPart(database.db) : undefined;
    if (state === 'empty' || loaded?.backup === backup) return { name, database, loaded: loaded ?? nothing };
  }
  return { name: `${databaseNameOf(account.config, shard)}-r${(latest?.restore ?? 0) + 1}`, loaded: nothing };
}

const writesOf = ({ measures, writesARow }: Survey): number =>
  Object.entries(measures.rows).reduce((sum, [table, rows]) => sum + rows * (writesARow[table] ?? 1), 0);

/**
 * Tables and indexes go first, since indexing a full table is one statement that D1 might not finish in time. Triggers
 * go last, so that the rows do not fire them. Answers false if it stopped at the limit of rows.
 */
async function importInParts(
  account: Account,
  database: RemoteShard,
  { survey, loaded }: Job,
  limits: { rowsLeft: number; readonly charactersAPart: number },
  advance: Advance,
): Promise<boolean> {
  const isTrigger = (statement: string) => statement.startsWith('CREATE TRIGGER');
  const schema = survey.schema.filter((statement) => !isTrigger(statement));
  const file = await account.write(`${database.listed.name}-part.sql`, '');
  const done = { ...loaded, statements: 0 };
  let waiting = loaded.statements === 0 ? schema : [];
  let characters = 0;
  async function spill(): Promise<void> {
    await appendFile(file, waiting.map((statement) => `${statement}\n`).join(''));
    waiting = [];
  }
  async function send(): Promise<void> {
    waiting.push(...partStatements(done));
    await spill();
    await database.loadFile(file).finally(() => rm(file));
    characters = 0;
  }

  const reader = new DumpReader(survey.file, advance);
  for await (const statements of reader) {
    for (const statement of statements.filter((each) => !each.startsWith('CREATE '))) {
      if (done.statements >= loaded.statements) {
        const writes = survey.writesARow[tableOf(statement) ?? ''] ?? 0;
        const isOver = writes > limits.rowsLeft;
        if (characters >= limits.charactersAPart || (isOver && characters > 0)) await send();
        if (isOver) return false;
        waiting.push(statement);
        characters += statement.length;
        limits.rowsLeft -= writes;
        done.rowsWritten += writes;
      }
      done.statements++;
    }
    await spill();
  }
  requireSame(survey.file, reader.measures(), survey.measures);
  // With nothing new, an earlier run sent the last part.
  if (characters === 0) return true;
  waiting.push(...survey.schema.filter(isTrigger));
  await send();
  return true;
}
