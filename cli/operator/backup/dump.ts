// Reading a shard's SQL a piece at a time, and measuring it on the way.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { SetupError } from '../../errors.ts';
import type { Measures } from './manifest.ts';
import type { Advance } from './progress.ts';

/** An export writes each row on one line, and indents what a trigger holds, so a line that starts so starts a statement. */
const BETWEEN_STATEMENTS = /\r?\n(?=INSERT INTO |CREATE |DELETE FROM |ANALYZE )/;
const ROW = /^INSERT INTO "?(\w+)/;
/** D1 holds no row over 2 MB, and hex doubles it. */
const LONGEST_STATEMENT = 8e6;

/** The table that a statement puts a row in, if it does. */
export const tableOf = (statement: string): string | undefined => ROW.exec(statement)?.[1];

export class DumpReader {
  readonly #hash = createHash('sha256');
  readonly #rows: Record<string, number> = {};
  readonly #triggers: string[] = [];
  #bytes = 0;

  constructor(
    private readonly file: string,
    private readonly advance: Advance,
  ) {}

  /** Gives the file's statements, some at a time. Triggers come last, since an export may put one before its view. */
  async *[Symbol.asyncIterator](): AsyncGenerator<string[]> {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    let rest = '';
    for await (const bytes of createReadStream(this.file) as AsyncIterable<Buffer>) {
      this.#hash.update(bytes);
      this.#bytes += bytes.length;
      this.advance(bytes.length);
      decoder ??= new TextDecoder(getBOMEncoding(new Uint8Array(bytes).buffer) ?? 'utf-8');
      const statements = (rest + decoder.decode(bytes, { stream: true })).split(BETWEEN_STATEMENTS);
      rest = statements.pop() ?? '';
      if (rest.length > LONGEST_STATEMENT) throw new SetupError(`${this.file} is not a database's export.`);
      yield this.#counted(statements);
    }
    yield [...this.#counted([rest.trimEnd()]), ...this.#triggers];
  }

  /** Once all of it has been read. */
  measures(): Measures {
    return { bytes: this.#bytes, sha256: this.#hash.digest('hex'), rows: this.#rows };
  }

  #counted(statements: string[]): string[] {
    for (const statement of statements) {
      const table = tableOf(statement);
      if (table && !table.startsWith('sqlite_')) this.#rows[table] = (this.#rows[table] ?? 0) + 1;
    }
    const isTrigger = (statement: string) => statement.startsWith('CREATE TRIGGER');
    this.#triggers.push(...statements.filter(isTrigger));
    return statements.filter((statement) => !isTrigger(statement));
  }
}
