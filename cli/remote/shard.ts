import { stringify } from 'smol-toml';
import { bindingOf } from '../../worker/db/shard-names.ts';
import { SetupError } from '../errors.ts';
import { createOrm } from '../shards/orm.ts';
import type { Metrics, Shard } from '../shards/shard.ts';
import { parseOutput, type Wrangler } from './wrangler.ts';

export interface ListedDatabase {
  readonly name: string;
  readonly uuid: string;
}

/** What a shard needs of its account. */
interface Access {
  readonly wrangler: Wrangler;
  call<Result>(method: string, path: string, body?: object): Promise<Result>;
  write(name: string, text: string): Promise<string>;
}

export function bindingFor({ name, uuid }: ListedDatabase, shard: number) {
  return { binding: bindingOf(shard), database_name: name, database_id: uuid };
}

/** One D1 database of an account. Queries go to the API, and files through wrangler. */
export class RemoteShard implements Shard {
  #config: Promise<string> | undefined;

  constructor(
    private readonly account: Access,
    readonly listed: ListedDatabase,
  ) {}

  readonly db = createOrm(async (statements) => {
    const path = `/d1/database/${this.listed.uuid}/query`;
    const answers = await this.account
      .call<{ results: object[] }[]>('POST', path, { sql: statements.join(';\n') })
      .catch(explainOlderSchema);
    return answers.map(({ results }) => results);
  });

  async load(statements: readonly string[]): Promise<void> {
    await this.loadFile(await this.account.write(`${this.listed.name}.sql`, `${statements.join('\n')}\n`));
  }

  /** Every other query waits meanwhile. */
  async loadFile(file: string): Promise<void> {
    await this.#command('execute', '--remote', '--yes', '--json', '--file', file);
  }

  /** Writes the whole database, as it is at one moment, as SQL. Every other query waits meanwhile. */
  async exportTo(file: string): Promise<void> {
    await this.#command('export', '--remote', '--output', file);
  }

  async bytes(): Promise<number> {
    return (await this.account.call<{ file_size: number }>('GET', `/d1/database/${this.listed.uuid}`))
      .file_size;
  }

  async metrics(): Promise<Metrics> {
    const info = parseOutput<{ database_size: number; rows_read_24h?: number; rows_written_24h?: number }>(
      await this.#command('info', '--json'),
    );
    return { bytes: info.database_size, rowsRead: info.rows_read_24h, rowsWritten: info.rows_written_24h };
  }

  async #command(command: string, ...args: string[]): Promise<string> {
    const { account, listed } = this;
    this.#config ??= account.write(
      `${listed.name}.toml`,
      stringify({ d1_databases: [bindingFor(listed, 0)] }),
    );
    return account.wrangler(['d1', command, listed.name, ...args, '--config', await this.#config]);
  }
}

/** Only deploying migrates a deployed shard, so a newer command may meet an older schema. */
function explainOlderSchema(error: unknown): never {
  if (!/no such (table|column)|has no column/.test(String(error))) throw error;
  throw new SetupError(
    `${(error as Error).message}\nIf the deployed game is older than this command, deploy first.`,
  );
}
