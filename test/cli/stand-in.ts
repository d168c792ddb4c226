import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { parse } from 'smol-toml';
import { expect, onTestFinished } from 'vitest';
import { unstable_splitSqlQuery as splitSql } from 'wrangler';
import { SetupError } from '../../cli/errors.ts';
import { Account } from '../../cli/remote/account.ts';
import { findWrangler, type Wrangler } from '../../cli/remote/wrangler.ts';
import { pendingMigrations } from '../../cli/shards/migrations.ts';

export const DEPLOYED = 'https://bustle-park.example.workers.dev';

const runWrangler = findWrangler();
let isWranglerTried = false;

const BATCH_WORKER = `export default {
  async fetch(request, { DB }) {
    const statements = (await request.json()).map((statement) => DB.prepare(statement));
    return DB.batch(statements).then((answers) => Response.json(answers), ({ message }) => new Response(message, { status: 400 }));
  },
};`;

const TRIGGER = /create\s+trigger/i;
const TRANSACTION = /^\s*(begin(\s+transaction)?\s*;|savepoint\b)/im;

/**
 * Stands in for Cloudflare during one test. It plays the account itself, and refuses what a deployed D1 is reported to
 * refuse and a local one takes. It hands the rest to the real wrangler, with `--local` for `--remote` and `--dry-run`
 * on `deploy`, so that the arguments, the configuration and the SQL are really read.
 */
export function standIn(onEnd = onTestFinished) {
  const workDir = mkdtempSync(join(tmpdir(), 'bustle-deploy-'));
  const runtimes = new Map<string, Miniflare>();
  onEnd(async () => {
    await Promise.all([...runtimes.values()].map((runtime) => runtime.dispose()));
    rmSync(workDir, { recursive: true });
  });
  const env = { WRANGLER_LOG_PATH: join(workDir, 'logs') };
  const cloud = {
    loggedIn: true,
    databases: [],
    namespaces: [],
    commands: [],
    /** What wrangler printed, and the static page that it was given, at the last upload. */
    deployed: '',
    page: '',
    vars: [],
    /** Makes the next import take effect and then fail, as when its answer is lost. */
    losesAnswer: false,
  };
  const readConfig = () => parse(readFileSync(join(workDir, 'wrangler.toml'), 'utf8'));

  /** Starting wrangler takes seconds, so after a test file's first query the rest go straight to the files that it uses. */
  async function runDirectly(uuid: string, sql: string): Promise<string> {
    const d1Persist = join(workDir, '.wrangler/state/v3/d1');
    const options = { modules: true, script: BATCH_WORKER, cf: false, d1Persist, d1Databases: { DB: uuid } };
    if (!runtimes.has(uuid)) runtimes.set(uuid, new Miniflare(options));
    const body = JSON.stringify(splitSql(sql));
    const response = await runtimes.get(uuid).dispatchFetch('http://localhost', { method: 'POST', body });
    if (!response.ok) throw new SetupError(await response.text());
    return response.text();
  }

  async function runOnDatabase(args: readonly string[]): Promise<string> {
    const option = (name: string) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
    expect(args).toContain('--remote');
    const [{ database_name: name, database_id: uuid }] = parse(
      readFileSync(option('--config'), 'utf8'),
    ).d1_databases;
    expect(cloud.databases).toContainEqual({ name, uuid });
    const file = option('--file');
    const sql = file
      ? readFileSync(file, 'utf8')
      : (option('--command') ??
        (await pendingMigrations([])).flatMap(({ statements }) => statements).join('\n'));
    if (TRANSACTION.test(sql)) throw new Error('D1 takes no BEGIN TRANSACTION or SAVEPOINT');
    // All but a file goes to the endpoint that splits SQL by itself.
    if (!file && TRIGGER.test(sql)) throw new Error('incomplete input: SQLITE_ERROR [code: 7500]');

    if (!file && isWranglerTried) return runDirectly(uuid, sql);
    isWranglerTried ||= !file;
    const local = args.map((arg) => (arg === '--remote' ? '--local' : arg));
    const output = await runWrangler(local, { env });
    if (!file) return output;
    if (cloud.losesAnswer) {
      cloud.losesAnswer = false;
      throw new SetupError('fetch failed');
    }
    // An import answers with a summary, never with rows.
    return `├ Uploading\n${JSON.stringify([{ results: [{ 'Total queries executed': 1 }] }])}`;
  }

  async function upload(args: readonly string[], reportFile: string): Promise<string> {
    cloud.deployed = await runWrangler([...args, '--dry-run'], { env });
    cloud.vars = args.filter((_, index) => args[index - 1] === '--var');
    cloud.page = readFileSync(join(readConfig().assets.directory, 'game.html'), 'utf8');
    const report = [
      { type: 'wrangler-session' },
      { type: 'deploy', targets: [DEPLOYED, 'schedule: 5 3,15 * * *'] },
    ];
    writeFileSync(reportFile, `${report.map((line) => JSON.stringify(line)).join('\n')}\n`);
    return '';
  }

  function create(existing, made): string {
    if (existing.some((each) => (each.name ?? each.title) === (made.name ?? made.title)))
      throw new Error('One of that name already exists');
    existing.push(made);
    return 'Created';
  }

  const wrangler: Wrangler = async (args, options) => {
    const command = args.join(' ');
    cloud.commands.push(args.slice(0, args[0] === 'deploy' ? 1 : 2).join(' '));
    if (!cloud.loggedIn) throw new Error('Not logged in');
    if (command.startsWith('whoami')) return '{"loggedIn":true}';
    if (command.startsWith('d1 list'))
      return JSON.stringify([{ name: 'another', uuid: 'x' }, ...cloud.databases]);
    if (command.startsWith('kv namespace list')) return JSON.stringify(cloud.namespaces);
    if (command.startsWith('d1 create'))
      return create(cloud.databases, { name: args[2], uuid: `id-of-${args[2]}` });
    if (command.startsWith('kv namespace create'))
      return create(cloud.namespaces, { title: args[3], id: 'namespace-id' });
    if (args[0] === 'd1') return runOnDatabase(args);
    expect(args[0]).toBe('deploy');
    return upload(args, options.env.WRANGLER_OUTPUT_FILE_PATH);
  };
  return { cloud, account: new Account(wrangler, workDir), readConfig };
}
