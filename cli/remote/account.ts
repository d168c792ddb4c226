import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { SetupError } from '../errors.ts';
import { builtPath, PACKAGE_ROOT, readWorkerConfig, WORK_DIR } from '../package/config.ts';
import { copySite } from '../package/site.ts';
import { readText } from '../read-text.ts';
import { bindingFor, type ListedDatabase, RemoteShard } from './shard.ts';
import { findWrangler, parseOutput, type Wrangler } from './wrangler.ts';

export interface ResourceIds {
  /** In the order of their shards. */
  readonly databases: readonly ListedDatabase[];
  readonly namespace?: string;
}

export async function logIn(): Promise<Account> {
  const account = new Account();
  await account.requireLogin();
  return account;
}

/** The Cloudflare account that wrangler is logged in to. Resources are found by name, so no id is kept anywhere. */
export class Account {
  readonly config = readWorkerConfig();
  readonly namespaceName = `${this.config.name}-${this.config.kv_namespaces[0].binding.toLowerCase()}`;

  constructor(
    readonly wrangler: Wrangler = findWrangler(),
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

  async createDatabase(name: string): Promise<RemoteShard> {
    await this.wrangler(['d1', 'create', name, '--location', 'apac']);
    const listed = (await this.listDatabases()).find((each) => each.name === name);
    if (!listed)
      throw new SetupError(`The database ${name} was created but is not listed yet. Run the command again.`);
    return new RemoteShard(this, listed);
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
      ...parse(readText(join(PACKAGE_ROOT, 'wrangler.toml'))),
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
