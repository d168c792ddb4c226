import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { bindingOf } from '../../worker/db/shard-names.ts';
import { builtPath, PACKAGE_ROOT, readWorkerConfig, SetupError } from '../package/config.ts';
import { copySite } from '../package/site.ts';
import { parseOutput, type Wrangler } from './wrangler.ts';

/** Runs SQL and gives the rows of its last statement. Values are written into the text, by `literal`. */
export type Sql = <Row>(statements: string) => Promise<Row[]>;

/** What the platform says of a database. Only Cloudflare counts rows, over the last 24 hours. */
export interface Metrics {
  readonly bytes: number;
  readonly rowsRead?: number;
  readonly rowsWritten?: number;
}

export interface ListedDatabase {
  readonly name: string;
  readonly uuid: string;
}

export interface ResourceIds {
  /** In the order of their shards. */
  readonly databases: readonly ListedDatabase[];
  readonly namespace?: string;
}

/** Windows takes a command line of 32,767 characters, quotes and their escapes included. */
const LONGEST_COMMAND = 20_000;

/** What a deployment leaves on this machine. */
export const WORK_DIR = join(PACKAGE_ROOT, '.wrangler', 'remote');

/** wrangler refuses SQL that holds these words anywhere, even in a player's name. */
export function hideTransactionWords(quotedText: string): string {
  return quotedText.replaceAll('BEGIN TRANSACTION', "BEGIN '||'TRANSACTION");
}

export function literal(text: string): string {
  return `(${hideTransactionWords(`'${text.replaceAll("'", "''")}'`)})`;
}

/** The Cloudflare account that wrangler is logged in to. Resources are found by name, so no id is kept anywhere. */
export class Account {
  readonly config = readWorkerConfig();
  readonly namespaceName = `${this.config.name}-${this.config.kv_namespaces[0].binding.toLowerCase()}`;

  constructor(
    readonly wrangler: Wrangler,
    readonly workDir = WORK_DIR,
  ) {}

  async requireLogin(): Promise<void> {
    await this.wrangler(['whoami', '--json']).catch((cause: unknown) => {
      throw new SetupError('Cloudflare does not know who you are. Run "npx wrangler login" first.', {
        cause,
      });
    });
  }

  async listDatabases(): Promise<ListedDatabase[]> {
    return parseOutput<ListedDatabase[]>(await this.wrangler(['d1', 'list', '--json']));
  }

  async createDatabase(name: string): Promise<RemoteDatabase> {
    await this.wrangler(['d1', 'create', name, '--location', 'apac']);
    const listed = (await this.listDatabases()).find((each) => each.name === name);
    if (!listed)
      throw new SetupError(`The database ${name} was created but is not listed yet. Run the command again.`);
    return new RemoteDatabase(this, listed);
  }

  async findNamespace(): Promise<string | undefined> {
    const all = parseOutput<{ title: string; id: string }[]>(
      await this.wrangler(['kv', 'namespace', 'list']),
    );
    return all.find(({ title }) => title === this.namespaceName)?.id;
  }

  /** Remote D1 commands refuse a binding without an id, so they get a copy of wrangler.toml that has the ids. */
  async configure(ids: ResourceIds): Promise<void> {
    const { main, assets, d1_databases, kv_namespaces } = this.config;
    const copy = {
      ...parse(await readFile(join(PACKAGE_ROOT, 'wrangler.toml'), 'utf8')),
      main: join(PACKAGE_ROOT, main),
      assets: { ...assets, directory: join(this.workDir, 'site') },
      d1_databases: ids.databases.map((database, shard) => ({
        ...bindingFor(database, shard),
        migrations_dir: join(PACKAGE_ROOT, d1_databases[0].migrations_dir),
      })),
      kv_namespaces: [{ ...kv_namespaces[0], id: ids.namespace }],
    };
    await this.write('wrangler.toml', stringify(copy));
  }

  /** Makes the files that a deployment uploads: the built client, as served from `origin`. */
  async prepareSite(origin: string): Promise<void> {
    await copySite(builtPath(this.config.assets.directory), join(this.workDir, 'site'), origin);
  }

  /** A command that reads the copy which `configure` wrote. */
  readonly configured: Wrangler = (args, options) =>
    this.wrangler([...args, '--config', join(this.workDir, 'wrangler.toml')], options);

  /** Writes a file for wrangler to read, and gives its path. */
  async write(name: string, text: string): Promise<string> {
    await mkdir(this.workDir, { recursive: true });
    await writeFile(join(this.workDir, name), text);
    return join(this.workDir, name);
  }
}

function bindingFor({ name, uuid }: ListedDatabase, shard: number) {
  return { binding: bindingOf(shard), database_name: name, database_id: uuid };
}

/** One D1 database of an account. */
export class RemoteDatabase {
  #config: Promise<string> | undefined;

  constructor(
    private readonly account: Account,
    readonly listed: ListedDatabase,
  ) {}

  /** Only SQL too long for a command is imported, and then gives no rows. */
  readonly sql: Sql = async <Row>(statements: string) => {
    if (statements.length > LONGEST_COMMAND) {
      await this.importSql(statements);
      return [];
    }
    const output = await this.run('execute', '--yes', '--json', '--command', statements);
    return parseOutput<{ results: Row[] }[]>(output).at(-1)?.results ?? [];
  };

  async importSql(statements: string): Promise<void> {
    await this.importFile(await this.account.write(`${this.listed.name}.sql`, statements));
  }

  /** Runs a file whole or not at all. Every other query waits meanwhile. */
  async importFile(file: string): Promise<void> {
    await this.run('execute', '--yes', '--json', '--file', file);
  }

  async exportTo(file: string): Promise<void> {
    await this.run('export', '--output', file);
  }

  async metrics(): Promise<Metrics> {
    const info = parseOutput<{ database_size: number; rows_read_24h?: number; rows_written_24h?: number }>(
      await this.command('info', '--json'),
    );
    return { bytes: info.database_size, rowsRead: info.rows_read_24h, rowsWritten: info.rows_written_24h };
  }

  private run(command: string, ...args: string[]): Promise<string> {
    return this.command(command, '--remote', ...args);
  }

  private async command(command: string, ...args: string[]): Promise<string> {
    const { account, listed } = this;
    this.#config ??= account.write(
      `${listed.name}.toml`,
      stringify({ d1_databases: [bindingFor(listed, 0)] }),
    );
    return account.wrangler(['d1', command, listed.name, ...args, '--config', await this.#config]);
  }
}
