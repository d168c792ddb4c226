import { Command, Option } from 'commander';
import { MOST_SHARDS } from '../../worker/db/shard-names.ts';
import { ACTION_TYPES } from '../operator/action.ts';
import type { Where } from '../operator/shards.ts';
import { DEFAULT_DATA_DIR } from '../package/config.ts';
import { REGIONS } from '../remote/regions.ts';
import { parseDate, parsePort, wholeNumber } from './arguments.ts';

// These bring drizzle and a web server with them, which no other command should wait for.
const players = () => import('../operator/terminal/players.ts');
const upkeep = () => import('../operator/terminal/upkeep.ts');
const backups = () => import('../operator/terminal/backups.ts');
const figures = () => import('../operator/terminal/figures.ts');

const YES = ['-y, --yes', 'do not ask first; needed where there is no terminal'] as const;
const DATE = ['<date>', 'YYYY-MM-DD', parseDate] as const;
const PLAYERS = ['<players...>', 'the ids that "top", "find" or "log" shows'] as const;

export const operatorCommand = new Command('operator')
  .description("look after the players and rankings of this machine's game, or of the deployed one")
  .addOption(new Option('--remote', 'work on the deployed databases').conflicts('data'))
  .option('--data <folder>', 'the data folder of a local server', DEFAULT_DATA_DIR);

const where = () => operatorCommand.opts<Where>();
const command = (name: string, description: string) => operatorCommand.command(name).description(description);

command('console', 'open the console in a browser, served to this machine alone')
  .option('--port <port>', 'by default, any that is free', parsePort, 0)
  .action(async ({ port }) => (await figures()).openConsole(where(), port));

command('stats', 'print players, the funnel, returns, clear rates, errors, storage and quota')
  .option('--days <count>', 'how many days, up to today', wholeNumber('The number of days', 1, 366), 30)
  .option('--json', 'print JSON')
  .action(async (options) => (await figures()).showStats(where(), options));

command('top', "list a day's first 100 entries with their players' ids")
  .argument(...DATE)
  .action(async (date) => (await players()).showTop(where(), date));

command('suspects', "list groups of a day's top runs that look like a script's, or act on one group")
  .argument(...DATE)
  .argument('[group]', 'the key of one group')
  .addOption(new Option('--action <action>', 'what to do with the whole group').choices(ACTION_TYPES))
  .option(...YES)
  .action(async (date, key, options) => (await players()).reviewSuspects(where(), date, key, options));

for (const [type, description] of [
  ['remove', "take players' entries out of one day's ranking, and take no other from them for it"],
  ['reinstate', "undo a removal: put players' entries of one day back"],
] as const) {
  command(type, description)
    .argument(...DATE)
    .argument(...PLAYERS)
    .option(...YES)
    .action(async (date, ids, options) => (await players()).actOn(where(), { type, date }, ids, options));
}

for (const [type, description] of [
  ['bar', "take all of players' entries out of the rankings, and refuse their scores from now on"],
  ['reset-name', 'give players a plain nickname in place of their own'],
  ['erase', 'delete accounts for good, with all that they hold'],
] as const) {
  command(type, description)
    .argument(...PLAYERS)
    .option(...YES)
    .action(async (ids, options) => (await players()).actOn(where(), { type }, ids, options));
}

command('unbar', "undo a bar and any removals: put players' entries back, and take their scores again")
  .argument(...PLAYERS)
  .option('--keep-removals', 'undo only the bar')
  .option(...YES)
  .action(async (ids, options) =>
    (await players()).actOn(where(), { type: 'unbar', keepsRemovals: options.keepRemovals }, ids, options),
  );

command('find', 'list the players and clubs whose names hold some text')
  .argument('<text>')
  .action(async (text) => (await players()).showHolders(where(), text));

command('reports', 'list the most reported names, and who holds them').action(async () =>
  (await players()).showReports(where()),
);

command('dismiss', 'take a name off the list of reports')
  .argument('<name>')
  .option(...YES)
  .action(async (name, options) => (await players()).dismiss(where(), name, options));

command('reset-club', 'give a club a plain name in place of its own')
  .argument('<club>', 'the id that "find" shows')
  .option(...YES)
  .action(async (id, options) => (await players()).resetClub(where(), id, options));

command('log', 'list the last 100 actions').action(async () => (await players()).showLog(where()));

command('prune', 'fold the rankings before a date now, without waiting for the cron')
  .argument('<date>', 'the first day to leave as it is, YYYY-MM-DD', parseDate)
  .option(...YES)
  .action(async (date) => (await upkeep()).pruneBefore(where(), date));

command('sweep', 'erase accounts that hold nothing and are not in use')
  .option(
    '--idle-days <days>',
    'unused for at least this long, or 0 for any',
    wholeNumber('The number of days', 0, 99_999),
    400,
  )
  .option(
    '--min-kb <size>',
    'instead, those that hold only synced progress, of at least this size',
    wholeNumber('The size', 0, 999_999),
  )
  .option(...YES)
  .action(async (options) => (await upkeep()).sweepIdle(where(), options));

command('recount', 'work out the rank counters again from the entries')
  .argument('[date]', 'one day, YYYY-MM-DD (default: every day)', parseDate)
  .action(async (date) => (await upkeep()).recountDays(where(), date));

command('backup', 'export every shard into a folder')
  .argument('<folder>', 'a new folder, or that of an interrupted backup')
  .action(async (folder) => (await backups()).backUpTo(where(), folder));

command('restore', 'fill new databases from a backup, and leave those in use alone')
  .argument('<folder>', 'the folder that "backup" wrote')
  .option('--shard <number>', 'with --remote, only this shard', wholeNumber('A shard', 0, MOST_SHARDS - 1))
  .option(
    '--most-rows <count>',
    'with --remote, stop after writing this many; a later run goes on',
    wholeNumber('The number of rows', 100, 1e12),
  )
  .addOption(
    new Option(
      '--region <region>',
      'with --remote, where the data lives in an account that has no game yet',
    ).choices(REGIONS),
  )
  .option(
    '--journal <folder>',
    'the data folder whose journal to apply (default: where the backup came from)',
  )
  .option(...YES)
  .action(async (folder, options) => (await backups()).restoreFrom(where(), folder, options));

command('d1', 'run a "wrangler d1" command, such as time-travel, with the deployed databases\' ids filled in')
  .argument('<arguments...>')
  .option(...YES)
  .allowUnknownOption()
  .action(async (args, options) => (await upkeep()).runD1(where(), args, options));
