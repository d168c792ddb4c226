import { Command, Option } from 'commander';
import type { DeployOptions } from '../deploy/deployment.ts';
import { requireYes, type YesOption } from '../operator/terminal/confirm.ts';
import { print } from '../output.ts';
import { REGIONS, USUAL_REGION } from '../remote/regions.ts';
import { parseContact, parseDomain, parseOneIn, parseShards, parseSubdomain } from './arguments.ts';
import { checkSite } from './doctor.ts';

/** A new address needs its DNS record and its certificate. */
const NEW_ADDRESS_MS = 180_000;

type Flags = Omit<DeployOptions, 'say' | 'confirm'> & YesOption & { readonly dryRun: boolean };

export const deployCommand = new Command('deploy')
  .description('put the game on Cloudflare, or bring it up to date there, check it, and print its address')
  .option('--domain <name>', 'your own address, or "" for workers.dev (default: as now)', parseDomain)
  .option('--subdomain <name>', "the account's name on workers.dev, if it has none yet", parseSubdomain)
  .addOption(
    new Option('--region <region>', `where the data lives, chosen once (default: ${USUAL_REGION})`).choices(
      REGIONS,
    ),
  )
  .addOption(
    new Option(
      '--plan <plan>',
      "the account's plan, which cannot be looked up (default: as now, or free)",
    ).choices(['free', 'paid']),
  )
  .option('--shards <number>', 'how many databases share the players (default: as now, or 1)', parseShards)
  .option('--contact <address>', 'the mail or https:// address that the privacy notice gives', parseContact)
  .option('--count-one-in <devices>', 'count one device in this many, or none for 0', parseOneIn)
  .option('-y, --yes', 'do not ask before taking a new address')
  .option('--dry-run', 'only check the build and its configuration, offline', false)
  .action(async ({ dryRun, yes, ...settings }: Flags) => {
    const { Account } = await import('../remote/account.ts');
    const { deploy, dryRunDeploy } = await import('../deploy/deployment.ts');
    if (dryRun) return dryRunDeploy(new Account(), settings.shards);
    const origin = await deploy(new Account(), {
      ...settings,
      say: print,
      // A script cannot be asked, and nothing is taken away.
      confirm: process.stdin.isTTY ? () => requireYes({ yes }, 'Go ahead?') : undefined,
    });
    print(`It is deployed. Checking ${origin}, which may take a few minutes if the address is new.`);
    if (await checkSite(origin, { patienceMs: NEW_ADDRESS_MS })) print(`Bustle Park is open at ${origin}`);
  });
