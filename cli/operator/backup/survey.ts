// What a shard's SQL holds, and whether that is all of it: before it is loaded, and after.
import { getTableName, sql } from 'drizzle-orm';
import { SetupError } from '../../errors.ts';
import { type SqliteFile, withSqlite } from '../../local/sqlite-file.ts';
import { journalDue, markJournalDue, watermarksOf } from '../../shards/journal-replay.ts';
import { CREATE_RECORD, pendingMigrations } from '../../shards/migrations.ts';
import type { Orm } from '../../shards/orm.ts';
import { DumpReader, tableOf } from './dump.ts';
import type { Measures } from './manifest.ts';
import type { Advance } from './progress.ts';

/** The few rows that say what the others are. */
const BOOKKEEPING = ['d1_migrations', 'sqlite_sequence', getTableName(journalDue)];

export interface Survey {
  readonly file: string;
  readonly measures: Measures;
  /** The statements that create something. */
  readonly schema: readonly string[];
  /** For each table, the most rows that D1 counts as written for one of its own: that, and one in each index. */
  readonly writesARow: Readonly<Record<string, number>>;
  /** The last change of the journal that it holds. */
  readonly watermark: number;
}

export async function surveyDump(file: string, advance: Advance, recorded?: Measures): Promise<Survey> {
  const reader = new DumpReader(file, advance);
  const outline: string[] = [];
  for await (const statements of reader) {
    for (const statement of statements) {
      if (statement.startsWith('CREATE ') || BOOKKEEPING.includes(tableOf(statement) ?? ''))
        outline.push(statement);
    }
  }
  const measures = reader.measures();
  if (recorded) requireSame(file, measures, recorded);

  const names = await withSqlite(':memory:', async (empty) => {
    await empty.load(outline);
    return describe(empty);
  }).catch((error: unknown) => {
    if (!(error instanceof SetupError)) throw error;
    throw new SetupError(`${file} is cut short or damaged: its tables cannot be made from it.`);
  });
  const { objects, applied, ...described } = names;
  const missing = (await objectsMadeBy(applied)).find((name) => !objects.includes(name));
  if (missing) throw new SetupError(`${file} is cut short: it lacks ${missing}.`);
  return { file, measures, schema: outline.filter((each) => each.startsWith('CREATE ')), ...described };
}

export function requireSame(file: string, found: Measures, recorded: Measures): void {
  const damaged = (how: string) =>
    new SetupError(`${file} is damaged: ${how}. Use another copy of the backup.`);
  if (found.bytes !== recorded.bytes)
    throw damaged(`it has ${found.bytes} bytes, and was written with ${recorded.bytes}`);
  if (found.sha256 !== recorded.sha256) throw damaged('its checksum is not the one that it was written with');
  for (const table of Object.keys({ ...found.rows, ...recorded.rows })) {
    const [has = 0, had = 0] = [found.rows[table], recorded.rows[table]];
    if (has !== had) throw damaged(`it has ${has} rows of ${table}, and was written with ${had}`);
  }
}

/** Counts each table of a database that the file was loaded into. */
export async function requireLoaded(db: Orm, { file, measures, writesARow }: Survey): Promise<void> {
  for (const table of Object.keys(writesARow)) {
    const [[has] = []] = await db.values<[number]>(sql`select count(*) as n from ${sql.identifier(table)}`);
    const had = measures.rows[table] ?? 0;
    if (has !== had) throw new SetupError(`${file} has ${had} rows of ${table}, but ${has} were loaded.`);
  }
}

const namesIn = (database: SqliteFile, query: string): string[] =>
  database.all<{ name: string }>(query).map(({ name }) => name);

const OBJECTS = "select name from sqlite_master where name not glob 'sqlite_*'";

async function describe(empty: SqliteFile) {
  const objects = namesIn(empty, OBJECTS);
  const tables = empty.all<{ name: string; writes: number }>(`
    select name, 1 + (select count(*) from sqlite_master where type = 'index' and tbl_name = t.name) as writes
    from sqlite_master as t where type = 'table' and name not glob 'sqlite_*'`);
  await empty.db.batch(markJournalDue(empty.db));
  return {
    objects,
    applied: namesIn(empty, 'select name from d1_migrations'),
    writesARow: Object.fromEntries(tables.map(({ name, writes }) => [name, writes])),
    watermark: (await watermarksOf([empty])).get(0) ?? 0,
  };
}

/** Indexes and triggers end an export, so one that has all that its migrations made was not cut, checksum or none. */
async function objectsMadeBy(applied: readonly string[]): Promise<string[]> {
  const migrations = (await pendingMigrations([])).filter(({ name }) => applied.includes(name));
  // What a later version's migrations dropped cannot be known here.
  if (migrations.length < applied.length) return [];
  return withSqlite(':memory:', async (reference) => {
    await reference.db.run(CREATE_RECORD);
    await reference.load(migrations.flatMap(({ statements }) => statements));
    return namesIn(reference, OBJECTS);
  });
}
