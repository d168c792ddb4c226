import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { present } from '../../engine/core/result.ts';
import { builtPath } from '../package/config.ts';
import { keepSourceMaps } from '../package/source-maps.ts';
import type { Account } from '../remote/account.ts';
import type { RemoteShard } from '../remote/shard.ts';
import { findShards, requireRemembered } from '../remote/shards.ts';
import { vacateSeats } from '../shards/clubs.ts';
import { chooseShards, databaseNameOf, rememberShards } from '../shards/count.ts';
import { migrate } from '../shards/migrations.ts';
import { type SiteSettings, settleSettings } from './site-settings.ts';
import { storeDailies } from './store-dailies.ts';

export interface DeployOptions extends SiteSettings {
  /** Without it, as many as there are, or one. */
  readonly shards?: number;
  readonly today: string;
  readonly say: (line: string) => void;
}

/** Every step first looks at what is there, so a run that failed half way is finished by running again. */
export async function deploy(account: Account, options: DeployOptions): Promise<string> {
  const { today, say } = options;
  builtPath(account.config.main);

  const shards = await provisionShards(account, options);
  const namespace = await provisionNamespace(account, say);
  await account.configure({ databases: shards.map(({ listed }) => listed), namespace });
  await vacateSeats(shards);
  say('Migrations are applied.');
  const first = present(shards[0]);
  const vars = await settleSettings(first.db, options);
  if (!vars.join().includes('CONTACT:')) say('The privacy notice names no contact. Give one with --contact.');
  say(`${await storeDailies(first, today)} daily parks were stored.`);
  await keepSourceMaps(account.workDir);
  return publish(account, say, vars);
}

/** Checks the build and the configuration as a deployment would, with no account and no network. */
export async function dryRunDeploy(account: Account, shards = 1): Promise<void> {
  const databases = Array.from({ length: shards }, (_, shard) => databaseNameOf(account.config, shard));
  await account.configure({
    databases: databases.map((name) => ({ name, uuid: 'dry-run' })),
    namespace: 'dry-run',
  });
  await account.prepareSite('');
  await account.configured(['deploy', '--dry-run'], { interactive: true });
}

/** The running Worker knows nothing of a new shard, so each is ready before any player is sent to it. */
async function provisionShards(
  account: Account,
  { shards: asked, say }: DeployOptions,
): Promise<RemoteShard[]> {
  const shards = await findShards(account, 'to deploy');
  const count = chooseShards(Math.max(1, shards.length), asked);
  for (const database of shards) {
    say(`The database ${database.listed.name} is there.`);
    await migrate(database);
  }
  await requireRemembered(account, shards);
  while (shards.length < count) {
    const database = await account.createDatabase(databaseNameOf(account.config, shards.length));
    say(`The database ${database.listed.name} was created.`);
    await migrate(database);
    shards.push(database);
  }
  if (count > 1) await rememberShards(present(shards[0]).db, count);
  return shards;
}

async function provisionNamespace(account: Account, say: DeployOptions['say']): Promise<string> {
  const what = `The KV namespace ${account.namespaceName}`;
  const existing = await account.findNamespace();
  const id = existing ?? (await account.createNamespace());
  say(`${what} ${existing ? 'is there' : 'was created'}.`);
  return id;
}

/**
 * The static page's preview tags need the site's URL, which is only known after deploying. So the last URL is
 * remembered, and if a deployment reports a different one, the site is deployed again with that.
 */
async function publish(
  account: Account,
  say: DeployOptions['say'],
  vars: readonly string[],
): Promise<string> {
  const memo = join(account.workDir, 'origin.txt');
  const remembered = existsSync(memo) ? await readFile(memo, 'utf8') : '';
  const url = await upload(account, remembered, vars);
  if (url !== remembered && url.startsWith('https://')) {
    say(`Deploying once more, so that link previews name ${url}.`);
    await upload(account, url, vars);
    await writeFile(memo, url);
  }
  return url;
}

/** wrangler keeps the terminal, since a new account is asked for its subdomain, and reports the URL in a file. */
async function upload(account: Account, origin: string, vars: readonly string[]): Promise<string> {
  const { configured, workDir } = account;
  await account.prepareSite(origin);
  const report = join(workDir, 'report.ndjson');
  await rm(report, { force: true });
  await configured(['deploy', ...vars], { interactive: true, env: { WRANGLER_OUTPUT_FILE_PATH: report } });

  const lines = (await readFile(report, 'utf8')).trim().split('\n');
  const targets = lines.flatMap((line): string[] => JSON.parse(line).targets ?? []);
  return targets.find((target) => target.startsWith('https://')) ?? targets.join(', ');
}
