import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { SetupError } from '../errors.ts';
import { builtPath, PACKAGE_ROOT, readWorkerConfig, WORK_DIR } from '../package/config.ts';
import { copySite } from '../package/site.ts';
import { readText } from '../read-text.ts';
import { Api, unlessRefused } from './api.ts';
import { type Region, regionNamed, USUAL_REGION } from './regions.ts';
import { bindingFor, type ListedDatabase, RemoteShard } from './shard.ts';
import { type Environment, findWrangler, type Wrangler } from './wrangler.ts';

export interface ResourceIds {
  /** In the order of their shards. */
  readonly databases: readonly ListedDatabase[];
  readonly namespace?: string;
}

/** The Worker that players reach now. Only an upload that succeeds changes it. */
export interface LiveWorker {
  readonly vars: Readonly<Record<string, string | undefined>>;
  readonly shardCount: number;
}

interface Binding {
  readonly type: string;
  readonly name: string;
  readonly text?: string;
}

const NO_SUCH_WORKER = 10007;

export async function logIn(): Promise<Account> {
  const account = new Account();
  await account.id();
  return account;
}

/** The Cloudflare account that wrangler is logged in to. Resources are found by name, so no id is kept anywhere. */
export class Account {
  readonly config = readWorkerConfig();
  readonly namespaceName = `${this.config.name}-${this.config.kv_namespaces[0].binding.toLowerCase()}`;

  readonly api: Api;
  readonly #run: Wrangler;
  #id: Promise<string> | undefined;

  constructor(
    readonly workDir = WORK_DIR,
    private readonly env: Environment = process.env,
  ) {
    this.#run = findWrangler(env);
    this.api = new Api(this.#run, env);
  }

  id(): Promise<string> {
    this.#id ??= this.#chooseAccount();
    return this.#id;
  }

  async #chooseAccount(): Promise<string> {
    if (this.env.CLOUDFLARE_ACCOUNT_ID) return this.env.CLOUDFLARE_ACCOUNT_ID;
    const accounts = await this.api.list<{ id: string; name: string }>('/accounts');
    if (accounts[0] && accounts.length === 1) return accounts[0].id;
    const choices = accounts.map(({ id, name }) => `\n  ${id}  ${name}`).join('');
    throw new SetupError(`Set CLOUDFLARE_ACCOUNT_ID to the id of the account to use.${choices}`);
  }

  /** Calls the API at a path within this account. */
  async call<Result>(method: string, path: string, body?: object): Promise<Result> {
    return this.api.call(method, `/accounts/${await this.id()}${path}`, body);
  }

  readonly wrangler: Wrangler = async (args, options) => {
    // A dry run needs no login, and so has no account.
    const id = args.includes('--dry-run') ? undefined : await this.id();
    return this.#run(args, { ...options, env: { ...options?.env, CLOUDFLARE_ACCOUNT_ID: id } });
  };

  async liveWorker(): Promise<LiveWorker | undefined> {
    const path = `/workers/scripts/${this.config.name}/settings`;
    const live = await this.call<{ bindings: Binding[] }>('GET', path).catch(unlessRefused(NO_SUCH_WORKER));
    return (
      live && {
        vars: Object.fromEntries(live.bindings.map(({ name, text }) => [name, text])),
        shardCount: live.bindings.filter(({ type }) => type === 'd1').length,
      }
    );
  }

  /** Where the game's databases are, once there is one. */
  async region(): Promise<Region | undefined> {
    const deployed = regionNamed((await this.liveWorker())?.vars.REGION);
    if (deployed) return deployed;
    const { database_name } = this.config.d1_databases[0];
    const first = (await this.listDatabases()).find(
      ({ name }) => name.replace(/-r\d+$/, '') === database_name,
    );
    if (!first) return undefined;
    const details = await this.call<{ running_in_region?: string }>('GET', `/d1/database/${first.uuid}`);
    return regionNamed(details.running_in_region);
  }

  async listDatabases(): Promise<ListedDatabase[]> {
    const all = await this.api.list<ListedDatabase>(`/accounts/${await this.id()}/d1/database`);
    return all.map(({ name, uuid }) => ({ name, uuid }));
  }

  /** Without a region, beside the game's other databases. */
  async createDatabase(name: string, region?: Region): Promise<RemoteShard> {
    const body = { name, primary_location_hint: region ?? (await this.region()) ?? USUAL_REGION };
    const { uuid } = await this.call<ListedDatabase>('POST', '/d1/database', body);
    return new RemoteShard(this, { name, uuid });
  }

  async deleteDatabase({ uuid }: ListedDatabase): Promise<void> {
    await this.call('DELETE', `/d1/database/${uuid}`);
  }

  async findNamespace(): Promise<string | undefined> {
    const path = `/accounts/${await this.id()}/storage/kv/namespaces`;
    const all = await this.api.list<{ title: string; id: string }>(path);
    return all.find(({ title }) => title === this.namespaceName)?.id;
  }

  async createNamespace(): Promise<string> {
    const body = { title: this.namespaceName };
    return (await this.call<{ id: string }>('POST', '/storage/kv/namespaces', body)).id;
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
