import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { PACKAGE_ROOT, readWorkerConfig, SetupError } from '../../cli/local/config.ts';
import { parseOutput, type Wrangler } from './wrangler.ts';

/** Runs SQL and gives the rows of its last statement. Values are written into the text, by `literal`. */
export type Sql = <Row>(statements: string) => Promise<Row[]>;

export interface ResourceIds {
  readonly database: string;
  readonly namespace?: string;
}

/** Windows takes a command line of 32,767 characters, quotes and their escapes included. */
const LONGEST_COMMAND = 20_000;

export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** The Cloudflare account that wrangler is logged in to. Resources are found by name, so no id is kept anywhere. */
export class Account {
  readonly config = readWorkerConfig();
  readonly databaseName = this.config.d1_databases[0].database_name;
  readonly namespaceName = `${this.config.name}-${this.config.kv_namespaces[0].binding.toLowerCase()}`;

  constructor(
    readonly wrangler: Wrangler,
    readonly workDir = join(PACKAGE_ROOT, '.wrangler', 'remote'),
  ) {}

  async requireLogin(): Promise<void> {
    await this.wrangler(['whoami', '--json']).catch((cause: unknown) => {
      throw new SetupError('Cloudflare does not know who you are. Run "npx wrangler login" first.', {
        cause,
      });
    });
  }

  async findDatabase(): Promise<string | undefined> {
    const all = parseOutput<{ name: string; uuid: string }[]>(await this.wrangler(['d1', 'list', '--json']));
    return all.find(({ name }) => name === this.databaseName)?.uuid;
  }

  async findNamespace(): Promise<string | undefined> {
    const all = parseOutput<{ title: string; id: string }[]>(
      await this.wrangler(['kv', 'namespace', 'list']),
    );
    return all.find(({ title }) => title === this.namespaceName)?.id;
  }

  /** Remote D1 commands refuse a binding without an id, so they get a copy of wrangler.toml that has the ids. */
  async configure(ids: ResourceIds, vars: Readonly<Record<string, string>> = {}): Promise<void> {
    const { main, assets, d1_databases, kv_namespaces } = this.config;
    const [database] = d1_databases;
    const copy = {
      ...parse(await readFile(join(PACKAGE_ROOT, 'wrangler.toml'), 'utf8')),
      main: join(PACKAGE_ROOT, main),
      vars: { ...this.config.vars, ...vars },
      assets: { ...assets, directory: join(PACKAGE_ROOT, assets.directory) },
      d1_databases: [
        {
          ...database,
          database_id: ids.database,
          migrations_dir: join(PACKAGE_ROOT, database.migrations_dir),
        },
      ],
      kv_namespaces: [{ ...kv_namespaces[0], id: ids.namespace }],
    };
    await mkdir(this.workDir, { recursive: true });
    await writeFile(join(this.workDir, 'wrangler.toml'), stringify(copy));
  }

  /** A command that reads the copy which `configure` wrote. */
  readonly configured: Wrangler = (args, options) =>
    this.wrangler([...args, '--config', join(this.workDir, 'wrangler.toml')], options);

  /** A file is imported, which holds up every other query meanwhile, so only SQL too long for a command goes in one. */
  readonly sql: Sql = async <Row>(statements: string) => {
    const file = join(this.workDir, 'import.sql');
    const asFile = statements.length > LONGEST_COMMAND;
    if (asFile) await writeFile(file, statements);
    const source = asFile ? ['--file', file] : ['--command', statements];
    const output = await this.configured([
      'd1',
      'execute',
      this.databaseName,
      '--remote',
      '--yes',
      '--json',
      ...source,
    ]);
    return parseOutput<{ results: Row[] }[]>(output).at(-1)?.results ?? [];
  };
}
