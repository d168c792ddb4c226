import { Command } from 'commander';
import { dateInKorea } from '../engine/park/calendar.ts';
import { Account } from './cloud/account.ts';
import { deploy, rehearse } from './cloud/deployment.ts';
import { runCommand } from './cloud/run-command.ts';
import { runWrangler } from './cloud/wrangler.ts';

await runCommand(
  new Command('npm run deploy --')
    .description('Provision D1 and KV, migrate, store the daily parks, deploy, and print the URL.')
    .option('--drawn-cards', "draw each link's preview card in the Worker, which needs the paid plan", false)
    .option('--dry-run', 'only check the build and its configuration, offline', false)
    .action(async ({ drawnCards, dryRun }: { drawnCards: boolean; dryRun: boolean }) => {
      const account = new Account(runWrangler);
      if (dryRun) return rehearse(account, drawnCards);
      const url = await deploy(account, { drawnCards, today: dateInKorea(Date.now()), say: console.log });
      console.log(`Bustle Park is open at ${url}`);
    }),
);
