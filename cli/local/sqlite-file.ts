// A shard's file, opened by SQLite itself. Backups go this way because workerd can neither stream nor hold a snapshot.
import Database from 'libsql';
import { SetupError } from '../errors.ts';
import { createOrm } from '../shards/orm.ts';
import type { Shard } from '../shards/shard.ts';

const LOCK_WAIT_MS = 5000;
const CHARACTERS_A_CHUNK = 64 * 1024;

/** `:memory:` is a database with no file. */
export async function withSqlite<Value>(file: string, work: (database: SqliteFile) => Promise<Value>) {
  let connection: Database.Database | undefined;
  try {
    connection = new Database(file, { timeout: LOCK_WAIT_MS });
    return await work(new SqliteFile(connection));
  } catch (error) {
    throw explained(error, file);
  } finally {
    connection?.close();
  }
}

function explained(error: unknown, file: string): unknown {
  for (let each = error; each instanceof Error && !(each instanceof SetupError); each = each.cause) {
    if ('code' in each && String(each.code).startsWith('SQLITE'))
      return new SetupError(`SQLite answered "${each.message}" for ${file}.`);
  }
  return error;
}

export class SqliteFile implements Pick<Shard, 'db' | 'load'> {
  constructor(private readonly connection: Database.Database) {}

  readonly db = createOrm(async (statements) =>
    this.connection.transaction(() => statements.map((statement) => this.all<object>(statement)))(),
  );

  async load(statements: readonly string[]): Promise<void> {
    this.connection.transaction(() => this.exec(statements.join('\n')))();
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
