import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_DATA_DIR, SetupError } from '../cli/local/config.ts';
import { retryWhileLocked } from '../cli/local/locks.ts';
import { startLocalServer } from '../cli/local/server.ts';
import { FIRST_PARK_DATE, isParkDate } from '../engine/park/calendar.ts';
import { Account, type Sql } from './cloud/account.ts';
import { barPlayer, listTop, prune, removeEntry, setBarred } from './cloud/operations.ts';
import { runCommand } from './cloud/run-command.ts';
import { runWrangler } from './cloud/wrangler.ts';

const LISTED_ENTRIES = 100;

const program = new Command('npm run operator --')
  .description("Look after the players and rankings of this machine's game, or of the deployed one.")
  .addOption(new Option('--remote', 'work on the deployed database').conflicts('data'))
  .option('--data <folder>', 'the data folder of a local server', DEFAULT_DATA_DIR);

program
  .command('top')
  .description("list a day's first 100 entries with their players' ids")
  .argument('<date>', 'YYYY-MM-DD', parseDate)
  .action((date: string) => withSql(async (sql) => console.table(await listTop(sql, date, LISTED_ENTRIES))));

program
  .command('remove')
  .description("remove a player's entry of one day")
  .argument('<date>', 'YYYY-MM-DD', parseDate)
  .argument('<player>', 'the id that "top" shows')
  .action(async (date: string, player: string) => {
    await withSql((sql) => removeEntry(sql, date, player));
    console.log(`Removed the entry of ${player} on ${date}.`);
  });

program
  .command('bar')
  .description("remove all of a player's entries, and refuse their scores from now on")
  .argument('<player>', 'the id that "top" shows')
  .action(async (player: string) => {
    console.log(`Barred ${player}. Entries removed: ${await withSql((sql) => barPlayer(sql, player))}.`);
  });

program
  .command('unbar')
  .description("take a barred player's scores again")
  .argument('<player>', "the player's id")
  .action(async (player: string) => {
    await withSql((sql) => setBarred(sql, player, false));
    console.log(`${player} may send scores again.`);
  });

program
  .command('prune')
  .description('delete the rankings of all days before a date, and expired sessions')
  .argument('<date>', 'the first day to keep, YYYY-MM-DD', parseDate)
  .action(async (date: string) => {
    console.log(`Entries deleted before ${date}: ${await withSql((sql) => prune(sql, date, Date.now()))}.`);
  });

program
  .command('d1')
  .description(
    'run a "wrangler d1" command, such as export or time-travel, with the deployed database\'s id filled in',
  )
  .argument('<arguments...>')
  .allowUnknownOption()
  .action(async (args: string[]) => {
    const remote = program.opts().remote ? ['--remote'] : [];
    await (await connect()).configured(['d1', ...args, ...remote], { interactive: true });
  });

async function withSql<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value> {
  const { remote, data } = program.opts<{ remote?: true; data: string }>();
  if (remote) return work((await connect()).sql);

  const dataDir = resolve(data);
  if (!existsSync(join(dataDir, 'd1'))) {
    throw new SetupError(`There is no database in ${dataDir}. Name its folder with --data, or add --remote.`);
  }
  const { db, close } = await startLocalServer({ port: 0, dataDir, onLog: console.error });
  try {
    return await work(
      async <Row>(statement: string) =>
        (await retryWhileLocked(() => db.prepare(statement).all<Row>())).results,
    );
  } finally {
    await close();
  }
}

async function connect(): Promise<Account> {
  const account = new Account(runWrangler);
  await account.requireLogin();
  const database = await account.findDatabase();
  if (!database) throw new SetupError(`This account has no database ${account.databaseName}. Deploy first.`);
  await account.configure({ database });
  return account;
}

function parseDate(text: string): string {
  if (isParkDate(text)) return text;
  throw new InvalidArgumentError(`A date is written YYYY-MM-DD, from ${FIRST_PARK_DATE} on.`);
}

await runCommand(program);
