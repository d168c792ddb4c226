// The commands that look at players and act on them.
import { type Command, Option } from 'commander';
import { parseDate, requireYes, YES, type YesOption } from '../../commands/arguments.ts';
import { SetupError } from '../../package/config.ts';
import {
  ACTION_TYPES,
  type Action,
  type Affected,
  act,
  actionOf,
  listTop,
  preview,
  readLog,
  type Shards,
} from '../moderation.ts';
import { dismissReport, findNames, listReports, resetClubName } from '../names.ts';
import { counted } from '../prune.ts';
import { type Where, withShards } from '../shards.ts';
import { findSuspects } from '../suspects.ts';

const LISTED = 100;

export function addPlayerCommands(program: Command): void {
  const onShards = <Value>(work: (shards: Shards) => Promise<Value>) =>
    withShards(program.opts<Where>(), work);
  const show = (list: (shards: Shards) => Promise<readonly object[]>) =>
    onShards(async (shards) => console.table(await list(shards)));

  function addAction(command: Command, chosen: (command: Command) => Action): void {
    command
      .argument('<players...>', 'the ids that "top" or "find" shows')
      .option(...YES)
      .action(() =>
        onShards((shards) => carryOut(shards, chosen(command), command.processedArgs.at(-1), command.opts())),
      );
  }

  program
    .command('top')
    .description("list a day's first 100 entries with their players' ids")
    .argument('<date>', 'YYYY-MM-DD', parseDate)
    .action((date: string) => show((shards) => listTop(shards, date, LISTED)));

  addAction(
    program
      .command('remove')
      .description("remove players' entries of one day, and take no other from them for it")
      .argument('<date>', 'YYYY-MM-DD', parseDate),
    ({ processedArgs: [date] }) => ({ type: 'remove', date }),
  );
  for (const [type, description] of [
    ['bar', "remove all of players' entries, and refuse their scores from now on"],
    ['unbar', "take barred or removed players' scores again"],
    ['reset-name', 'give players a plain nickname in place of their own'],
    ['erase', 'delete accounts, with all that they hold'],
  ] as const) {
    addAction(program.command(type).description(description), () => ({ type }));
  }

  program
    .command('suspects')
    .description("list groups of a day's top runs that look like a script's, or act on one group")
    .argument('<date>', 'YYYY-MM-DD', parseDate)
    .argument('[group]', 'the key of one group')
    .addOption(new Option('--action <action>', 'what to do with the whole group').choices(ACTION_TYPES))
    .option(...YES)
    .action((date: string, key: string | undefined, options: YesOption & { action?: Action['type'] }) =>
      onShards(async (shards) => {
        const groups = await findSuspects(shards, date);
        const group = groups.find((each) => each.key === key);
        if (key === undefined && !options.action) {
          for (const { key, reason, entries } of groups)
            console.log(`${key}: ${counted(entries.length, 'run')}. ${reason}.`);
          console.log(`Groups: ${groups.length}.`);
        } else if (!group)
          throw new SetupError(
            `Name one of the groups of ${date}: ${groups.map((each) => each.key).join(', ') || 'there are none'}.`,
          );
        else if (!options.action) console.table(group.entries);
        else
          await carryOut(
            shards,
            actionOf(options.action, date),
            group.entries.map(({ player }) => player),
            options,
          );
      }),
    );

  program
    .command('find')
    .description('list the players and clubs whose names hold some text')
    .argument('<text>')
    .action((text: string) => show(async (shards) => Object.values(await findNames(shards, text)).flat()));

  program
    .command('reports')
    .description('list the most reported names, and who holds them')
    .action(() =>
      show(async (shards) =>
        (await listReports(shards)).map(({ players, clubs, ...report }) => ({
          ...report,
          players: players.map(({ player }) => player).join(' '),
          clubs: clubs.map(({ club }) => club).join(' '),
        })),
      ),
    );

  program
    .command('dismiss')
    .description('take a name off the list of reports')
    .argument('<name>')
    .action(async (name: string) => {
      await onShards((shards) => dismissReport(shards, name, Date.now()));
      console.log('Dismissed.');
    });

  program
    .command('reset-club')
    .description('give a club a plain name in place of its own')
    .argument('<club>', 'the id that "find" shows')
    .action(async (id: string) => {
      await onShards((shards) => resetClubName(shards, id, Date.now()));
      console.log(`Reset the name of club ${id}.`);
    });

  program
    .command('log')
    .description('list the last 100 actions on players')
    .action(() =>
      onShards(async (shards) => {
        for (const { at, action, players } of await readLog(shards, LISTED))
          console.log(`${at} ${action}: ${players.join(', ')}`);
      }),
    );
}

/** An action on several players shows them, and asks first. */
async function carryOut(
  shards: Shards,
  action: Action,
  players: readonly string[],
  options: YesOption,
): Promise<void> {
  const affected = await preview(shards, action, players);
  if (affected.length > 1) {
    console.table(affected);
    await requireYes(options, `Go ahead with ${counted(affected.length, 'player')}?`);
  }
  await act(
    shards,
    action,
    affected.map(({ player }) => player),
    Date.now(),
  );
  for (const each of affected) console.log(sentenceOf(action, each));
}

function sentenceOf(action: Action, { player, entries }: Affected): string {
  switch (action.type) {
    case 'remove':
      return `Removed the entry of ${player} on ${action.date}.`;
    case 'bar':
      return `Barred ${player}. Entries removed: ${entries}.`;
    case 'unbar':
      return `${player} may send scores again.`;
    case 'reset-name':
      return `Reset the name of ${player}.`;
    case 'erase':
      return `Erased ${player}.`;
  }
}
