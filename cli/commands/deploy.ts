import { Command } from 'commander';
import { dateInKorea } from '../../engine/site/calendar.ts';
import type { SiteSettings } from '../deploy/site-settings.ts';
import { print } from '../output.ts';
import { parseContact, parseOneIn, parseShards } from './arguments.ts';

export const deployCommand = new Command('deploy')
  .description('put the game on Cloudflare, or bring it up to date there, and print its address')
  .option('--shards <number>', 'how many databases share the players (default: as now, or 1)', parseShards)
  .option('--contact <address>', 'the mail or https:// address that the privacy notice gives', parseContact)
  .option('--count-one-in <devices>', 'count one device in this many, or none for 0', parseOneIn)
  .option('--dry-run', 'only check the build and its configuration, offline', false)
  .action(async ({ dryRun, ...settings }: { dryRun: boolean; shards?: number } & SiteSettings) => {
    const { Account } = await import('../remote/account.ts');
    const { deploy, dryRunDeploy } = await import('../deploy/deployment.ts');
    if (dryRun) return dryRunDeploy(new Account(), settings.shards);
    const url = await deploy(new Account(), { ...settings, today: dateInKorea(Date.now()), say: print });
    print(`Bustle Park is open at ${url}`);
  });
