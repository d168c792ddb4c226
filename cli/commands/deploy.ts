import { Command } from 'commander';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { deploy, dryRunDeploy } from '../deploy/deployment.ts';
import { parseContact, parseOneIn, type SiteSettings } from '../deploy/site-settings.ts';
import { runCommand } from '../operator/terminal/confirm.ts';
import { Account } from '../remote/account.ts';
import { runWrangler } from '../remote/wrangler.ts';
import { parseShards } from '../shards/count.ts';

await runCommand(
  new Command('npm run deploy --')
    .description('Provision D1 and KV, migrate, store the daily parks, deploy, and print the URL.')
    .option('--shards <number>', 'how many databases share the players (default: as now, or 1)', parseShards)
    .option('--contact <address>', 'the mail or https:// address that the privacy notice gives', parseContact)
    .option('--count-one-in <devices>', 'count one device in this many, or none for 0', parseOneIn)
    .option('--dry-run', 'only check the build and its configuration, offline', false)
    .action(async ({ dryRun, ...settings }: { dryRun: boolean; shards?: number } & SiteSettings) => {
      const account = new Account(runWrangler);
      if (dryRun) return dryRunDeploy(account, settings.shards);
      const url = await deploy(account, { ...settings, today: dateInKorea(Date.now()), say: console.log });
      console.log(`Bustle Park is open at ${url}`);
    }),
);
