// The commands that free room, repair, back up and restore.
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { parseDate, parseWhole, requireYes, YES, type YesOption } from '../../commands/arguments.ts';
import { endTogetherWithWorkerd } from '../../local/lifetime.ts';
import { SetupError } from '../../package/config.ts';
import { backUp } from '../backup.ts';
import { act } from '../moderation.ts';
import { counted, describePruning, prune } from '../prune.ts';
import { rankedDates, recount } from '../recount.ts';
import { restoreLocal, restoreRemote } from '../restore.ts';
import { deployedShards, logIn, onEveryShard, type Where, withShards } from '../shards.ts';
import { findIdleAccounts, type Idleness } from '../sweep.ts';

const SHOWN_ACCOUNTS = 20;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function addUpkeepCommands(program: Command): void {
  const where = () => program.opts<Where>();

  program
    .command('prune')
    .description('delete the rankings of all days before a date, and expired sessions')
    .argument('<date>', 'the first day to keep, YYYY-MM-DD', parseDate)
    .option(...YES)
    .action((date: string, options: YesOption) =>
      withShards(where(), async (shards) => {
        const nowMs = Date.now();
        const { sentence, isAnything } = await describePruning(shards, date, nowMs);
        console.log(sentence);
        if (isAnything) await requireYes(options, 'Delete them?', 'Nothing was deleted.');
        const deleted = await onEveryShard(shards, ({ sql }) => prune(sql, date, nowMs));
        console.log(`Entries deleted before ${date}: ${sum(deleted)}.`);
      }),
    );

  program
    .command('sweep')
    .description('erase accounts that have no ranked entry and are not in use')
    .option('--idle-days <days>', 'unused for at least this long, or 0 for any', parseWhole, 400)
    .option('--min-kb <size>', 'with at least this much synced progress', parseWhole, 0)
    .option(...YES)
    .action((options: Idleness & YesOption) =>
      withShards(where(), async (shards) => {
        const accounts = await findIdleAccounts(shards, options, Date.now());
        const kb = Math.round(sum(accounts.map(({ bytes }) => bytes)) / 1024);
        console.log(
          `This erases, for good, ${counted(accounts.length, 'account')} with ${kb.toLocaleString('en')} KB of progress.`,
        );
        if (accounts.length === 0) return;
        console.table(accounts.slice(0, SHOWN_ACCOUNTS));
        await requireYes(options, 'Erase them?', 'Nothing was erased.');
        await act(
          shards,
          { type: 'erase' },
          accounts.map(({ player }) => player),
          Date.now(),
        );
        console.log(`Accounts erased: ${accounts.length}.`);
      }),
    );

  program
    .command('recount')
    .description('work out the rank counters again from the entries')
    .argument('[date]', 'one day, YYYY-MM-DD (default: every day)', parseDate)
    .action((only: string | undefined) =>
      withShards(where(), async (shards) => {
        const dates = only ? [only] : await rankedDates(shards);
        for (const date of dates) {
          const corrected = await onEveryShard(shards, ({ sql }) => recount(sql, date));
          console.log(`Counters corrected on ${date}: ${sum(corrected)}.`);
        }
        console.log(`Days recounted: ${dates.length}.`);
      }),
    );

  program
    .command('backup')
    .description('export every shard into a folder')
    .argument('<folder>', 'a new folder, or that of an interrupted backup')
    .action((folder: string) =>
      withShards(where(), async (shards) => {
        await backUp(shards, resolve(folder), Date.now());
        console.log(`Backed up ${counted(shards.length, 'shard')} in ${resolve(folder)}.`);
      }),
    );

  program
    .command('restore')
    .description('fill new databases from a backup, and leave those in use alone')
    .argument('<folder>', 'the folder that "backup" wrote')
    .option('--shard <number>', 'with --remote, only this shard', parseWhole)
    .action(async (folder: string, { shard }: { shard?: number }) => {
      const { remote, data } = where();
      if (remote) {
        await restoreRemote(await logIn(), resolve(folder), shard, console.log);
        console.log('Run "npm run deploy" to put the restored databases into use.');
        return;
      }
      if (shard !== undefined)
        throw new SetupError('A data folder is restored whole. --shard needs --remote.');
      endTogetherWithWorkerd();
      await restoreLocal(resolve(data), resolve(folder), console.log);
      console.log(`Serve it with --data ${resolve(data)}.`);
    });

  program
    .command('d1')
    .description(
      'run a "wrangler d1" command, such as time-travel, with the deployed databases\' ids filled in',
    )
    .argument('<arguments...>')
    .allowUnknownOption()
    .action(async (args: string[]) => {
      const account = await logIn();
      await account.configure({ databases: (await deployedShards(account)).map(({ listed }) => listed) });
      await account.configured(['d1', ...args, ...(where().remote ? ['--remote'] : [])], {
        interactive: true,
      });
    });
}
