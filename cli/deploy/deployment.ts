import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { present } from '../../engine/core/result.ts';
import { SetupError } from '../errors.ts';
import { builtPath } from '../package/config.ts';
import { keepSourceMaps } from '../package/source-maps.ts';
import type { Account } from '../remote/account.ts';
import { KvJournal } from '../remote/journal.ts';
import { type Region, USUAL_REGION } from '../remote/regions.ts';
import { vacateSeats } from '../shards/clubs.ts';
import { databaseNameOf } from '../shards/count.ts';
import { applyJournal, finishJournal } from '../shards/journal-replay.ts';
import { type AddressOptions, attachDomain, planAddress, registerSubdomain } from './address.ts';
import { provisionShards } from './provision.ts';
import { type SiteSettings, settleSettings } from './site-settings.ts';

export interface DeployOptions extends SiteSettings, AddressOptions {
  /** Without it, as many as there are, or one. */
  readonly shards?: number;
  readonly region?: Region;
  readonly say: (line: string) => void;
  /** Called before a choice that is hard to undo is carried out. It throws to stop the deployment. */
  readonly confirm?: () => Promise<void>;
}

/**
 * Gives the game's origin. Every step first looks at what is there, so a run that failed half way is finished by
 * running again.
 */
export async function deploy(account: Account, options: DeployOptions): Promise<string> {
  const { say, confirm } = options;
  builtPath(account.config.main);
  const live = await account.liveWorker();
  const region = await chooseRegion(account, options.region);
  const address = await planAddress(account, live, options);
  const { origin, formerOrigin } = address;
  if (!live) {
    say(`The game will be at ${origin}, with its data in the region ${region}.`);
    say(
      'Browsers tie saves and sign-ins to an address, so it is hard to change later, and the region is for good.',
    );
    say('To choose others, use --domain and --region.');
  } else if (formerOrigin) {
    say(`The game will move to ${origin}. Browsers tie saves and sign-ins to an address,`);
    say(`so ${formerOrigin} stays open, and offers each player to carry theirs over.`);
  }
  if (!live || formerOrigin) await confirm?.();
  await registerSubdomain(account, address);

  const shards = await provisionShards(account, live, { shards: options.shards, region, say });
  const namespace = await provisionNamespace(account, say);
  await account.configure({ databases: shards.map(({ listed }) => listed), namespace });
  const journal = new KvJournal(account);
  await applyJournal(shards, journal);
  await vacateSeats(shards);
  say('Migrations are applied.');
  const first = present(shards[0]);
  const vars = await settleSettings(first.db, options);
  if (!vars.CONTACT) say('The privacy notice names no contact. Give one with --contact.');
  await keepSourceMaps(account.workDir);

  // A domain needs a Worker to lead to, but players must not be sent to it before it does.
  if (live) await attachDomain(account, address);
  await upload(account, origin, { ...vars, REGION: region, HOME_ORIGIN: address.isChosen ? origin : '' });
  // The databases that a restore replaces were in use until now.
  await finishJournal(shards, journal);
  if (!live) await attachDomain(account, address);
  return origin;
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

async function chooseRegion(account: Account, asked: Region | undefined): Promise<Region> {
  const settled = await account.region();
  if (settled && asked && asked !== settled)
    throw new SetupError(`The databases are in the region ${settled}, and cannot move. Leave out --region.`);
  return settled ?? asked ?? USUAL_REGION;
}

async function provisionNamespace(account: Account, say: DeployOptions['say']): Promise<string> {
  const existing = await account.findNamespace();
  const id = existing ?? (await account.createNamespace());
  say(`The KV namespace ${account.namespaceName} ${existing ? 'is there' : 'was created'}.`);
  return id;
}

/** wrangler keeps the terminal for its questions. After a "no" it still exits with 0, and only its report tells. */
async function upload(account: Account, origin: string, vars: Record<string, string>): Promise<void> {
  await account.prepareSite(origin);
  const report = join(account.workDir, 'report.ndjson');
  await rm(report, { force: true });
  const flags = Object.entries(vars).flatMap(([name, value]) => (value ? ['--var', `${name}:${value}`] : []));
  await account.configured(['deploy', ...flags], {
    interactive: true,
    env: { WRANGLER_OUTPUT_FILE_PATH: report },
  });

  const lines = (await readFile(report, 'utf8')).trim().split('\n');
  if (!lines.some((line) => JSON.parse(line).version_id))
    throw new SetupError(
      "This version was not deployed, because wrangler's question was declined. The databases are ready for it, so run the command again soon.",
    );
}
