import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { builtPath, SetupError } from '../../cli/local/config.ts';
import type { Account } from './account.ts';
import { storeDailies } from './store-dailies.ts';

export interface DeployOptions {
  readonly drawnCards: boolean;
  readonly today: string;
  readonly say: (line: string) => void;
}

/** Every step first looks at what is there, so a run that failed half way is finished by running again. */
export async function deploy(account: Account, { drawnCards, today, say }: DeployOptions): Promise<string> {
  const { wrangler, databaseName, namespaceName } = account;
  builtPath(account.config.main);
  await account.requireLogin();

  async function provision(
    what: string,
    find: () => Promise<string | undefined>,
    create: string[],
  ): Promise<string> {
    const existing = await find();
    if (!existing) await wrangler(create);
    const id = existing ?? (await find());
    if (!id) throw new SetupError(`${what} was created but is not listed yet. Run the command again.`);
    say(`${what} ${existing ? 'is there' : 'was created'}.`);
    return id;
  }

  const database = await provision(`The database ${databaseName}`, () => account.findDatabase(), [
    'd1',
    'create',
    databaseName,
    '--location',
    'apac',
  ]);
  const namespace = await provision(`The KV namespace ${namespaceName}`, () => account.findNamespace(), [
    'kv',
    'namespace',
    'create',
    namespaceName,
  ]);
  await account.configure({ database, namespace }, cardSetting(drawnCards));

  await account.configured(['d1', 'migrations', 'apply', databaseName, '--remote']);
  say('Migrations are applied.');
  say(`${await storeDailies(account.sql, today)} daily parks were stored.`);
  return publish(account);
}

/** Checks the build and the configuration as a deployment would, with no account and no network. */
export async function rehearse(account: Account, drawnCards: boolean): Promise<void> {
  await account.configure({ database: 'dry-run', namespace: 'dry-run' }, cardSetting(drawnCards));
  await account.configured(['deploy', '--dry-run'], { interactive: true });
}

function cardSetting(drawnCards: boolean): Record<string, string> {
  return { CARDS: drawnCards ? 'drawn' : 'static' };
}

/** wrangler keeps the terminal, since a new account is asked for its subdomain, and reports the URL in a file. */
async function publish({ configured, workDir }: Account): Promise<string> {
  const report = join(workDir, 'report.ndjson');
  await rm(report, { force: true });
  await configured(['deploy'], { interactive: true, env: { WRANGLER_OUTPUT_FILE_PATH: report } });

  const lines = (await readFile(report, 'utf8')).trim().split('\n');
  const targets = lines.flatMap((line): string[] => JSON.parse(line).targets ?? []);
  return targets.find((target) => target.startsWith('https://')) ?? targets.join(', ');
}
