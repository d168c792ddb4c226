// A shard's file, opened by SQLite itself. workerd may have it open too: each waits for the other's writes.
import Database from 'libsql';
import { present } from '../../engine/core/result.ts';
import { SetupError } from '../errors.ts';
import { createOrm } from '../shards/orm.ts';
import type { Metrics, Shard } from '../shards/shard.ts';

const LOCK_WAIT_MS = 5000;
const CHARACTERS_A_CHUNK = 64 * 1024;

/** `:memory:` is a database with no file. */
export async function withSqlite<Value>(file: string, work: (database: SqliteFile) => Promise<Value>) {
  let database: SqliteFile | undefined;
  try {
    database = new SqliteFile(file);
    return await work(database);
  } catch (error) {
    throw explained(error, file);
  } finally {
    database?.close();
  }
}

function explained(error: unknown, file: string): unknown {
  for (let each = error; each instanceof Error && !(each instanceof SetupError); each = each.cause) {
    const code = 'code' in each ? String(each.code) : '';
    const damage = /^SQLITE_(NOTADB|CORRUPT)/.test(code) ? 'The database is damaged. ' : '';
    if (code.startsWith('SQLITE'))
      return new SetupError(`${damage}SQLite answered "${each.message}" for ${file}.`);
  }
  return error;
}

export class SqliteFile implements Shard {
  private readonly connection: Database.Database;

  constructor(private readonly file: string) {
    this.connection = new Database(file, { timeout: LOCK_WAIT_MS });
  }

  readonly db = createOrm(async (statements) => {
    const onlyReads = statements.every((statement) => /^\s*select/i.test(statement));
    return this.#transact(onlyReads, () => statements.map((statement) => this.all<object>(statement)));
  });

  async load(statements: readonly string[]): Promise<void> {
    this.#transact(false, () => this.exec(statements.join('\n')));
  }

  #transact<Value>(onlyReads: boolean, work: () => Value): Value {
    try {
      // A transaction that reads first is refused its write, with no wait, if the server has written meanwhile.
      return this.connection.transaction(work)[onlyReads ? 'deferred' : 'immediate']();
    } catch (error) {
      throw explained(error, this.file);
    }
  }

  async metrics(): Promise<Metrics> {
    return present(
      this.all<Metrics>('select page_count * page_size as bytes from pragma_page_count, pragma_page_size')[0],
    );
  }

  close(): void {
    this.connection.close();
  }

  exec(statements: string): void {
    this.connection.exec(statements);
  }

  all<Row>(query: string): Row[] {
    return this.connection.prepare(query).all() as Row[];
  }

  /** The database as it is at one moment, in the form of D1's export: whole statements, a row on each line. */
  *dump(): Generator<string> {
    this.exec('begin');
    const objects = this.all<{ type: string; name: string; sql: string }>(
      "select type, name, sql from sqlite_master where sql not null and name not glob '_cf_*' and name not glob 'sqlite_stat*' order by name = 'sqlite_sequence', rowid",
    );
    for (const { name, sql } of objects.filter(({ type }) => type === 'table')) {
      yield name === 'sqlite_sequence' ? 'DELETE FROM sqlite_sequence;\n' : `${sql};\n`;
      yield* this.#rowsOf(name);
    }
    // Triggers come last, so that loading the rows does not fire them.
    for (const kind of ['index', 'view', 'trigger'])
      yield* objects.filter(({ type }) => type === kind).map(({ sql }) => `${sql};\n`);
    this.exec('commit');
  }

  *#rowsOf(table: string): Generator<string> {
    const columns = this.all<{ name: string; type: string }>(`pragma table_info("${table}")`);
    const values = columns.map(({ name, type }) =>
      /^int/i.test(type) ? `quote("${name}")` : quoted(`"${name}"`),
    );
    const query = `select concat_ws(',', ${values.join(', ')}) from "${table}"`;
    let chunk = '';
    for (const [row] of this.connection.prepare(query).raw().iterate() as Iterable<[string]>) {
      chunk += `INSERT INTO "${table}" VALUES(${row});\n`;
      if (chunk.length < CHARACTERS_A_CHUNK) continue;
      yield chunk;
      chunk = '';
    }
    yield chunk;
  }
}

/** `quote` would keep a line break, and stop at a NUL. */
function quoted(column: string): string {
  const isOdd = ['0a', '0d', '00'].map((byte) => `instr(cast(${column} as blob), x'${byte}')`).join(' or ');
  return `iif(typeof(${column}) = 'text' and (${isOdd}), 'CAST(X''' || hex(${column}) || ''' AS TEXT)', quote(${column}))`;
}
