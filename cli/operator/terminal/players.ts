// The commands that look at players and act on them.
import { SetupError } from '../../errors.ts';
import { counted, print } from '../../output.ts';
import type { Shards } from '../../shards/shard.ts';
import { type Action, actionOf, isUndoing } from '../action.ts';
import { readLog, subjectLines } from '../log.ts';
import { type Affected, act, listTop, preview } from '../moderation.ts';
import { findNames, listReports, type Proposal, proposeClubReset, proposeDismissal } from '../names.ts';
import { type Where, withShards } from '../shards.ts';
import { findSuspects } from '../suspects.ts';
import { requireYes, type YesOption } from './confirm.ts';

const LISTED = 100;

async function showTable(where: Where, list: (shards: Shards) => Promise<readonly object[]>): Promise<void> {
  const rows = await withShards(where, list);
  if (rows.length === 0) print('There are none.');
  else console.table(rows);
}

export const showTop = (where: Where, date: string) =>
  showTable(where, (shards) => listTop(shards, date, LISTED));

export const showHolders = (where: Where, text: string) =>
  showTable(where, async (shards) => Object.values(await findNames(shards, text)).flat());

export const showReports = (where: Where) =>
  showTable(where, async (shards) =>
    (await listReports(shards)).map(({ players, clubs, ...report }) => ({
      ...report,
      players: players.map(({ player }) => player).join(' '),
      clubs: clubs.map(({ club }) => club).join(' '),
    })),
  );

export async function showLog(where: Where): Promise<void> {
  for (const logged of await withShards(where, (shards) => readLog(shards, LISTED)))
    print(`${logged.at} ${logged.action}: ${subjectLines(logged).join(', ')}`);
}

export const actOn = (where: Where, action: Action, ids: readonly string[], options: YesOption) =>
  withShards(where, (shards) => carryOut(shards, action, ids, options));

export function reviewSuspects(
  where: Where,
  date: string,
  key: string | undefined,
  options: YesOption & { action?: Action['type'] },
): Promise<void> {
  return withShards(where, async (shards) => {
    const groups = await findSuspects(shards, date);
    if (key === undefined && !options.action) {
      const lines = groups.map(
        (each) => `${each.key}: ${counted(each.entries.length, 'run')}. ${each.reason}.`,
      );
      return print(...lines, `Groups: ${groups.length}.`);
    }
    const group = groups.find((each) => each.key === key);
    if (!group) {
      const keys = groups.map((each) => each.key).join(', ');
      throw new SetupError(`Name one of the groups of ${date}: ${keys || 'there are none'}.`);
    }
    if (!options.action) return console.table(group.entries);
    const ids = group.entries.map(({ player }) => player);
    await carryOut(shards, actionOf(options.action, date), ids, options);
  });
}

export const dismiss = (where: Where, name: string, options: YesOption) =>
  settle(where, (shards) => proposeDismissal(shards, name), options, 'Dismissed.');

export const resetClub = (where: Where, id: string, options: YesOption) =>
  settle(where, (shards) => proposeClubReset(shards, id), options, `Reset the name of club ${id}.`);

function settle(
  where: Where,
  propose: (shards: Shards) => Promise<Proposal>,
  options: YesOption,
  done: string,
) {
  return withShards(where, async (shards) => {
    const proposal = await propose(shards);
    print(proposal.sentence);
    await requireYes(options, 'Go ahead?');
    await proposal.carryOut(Date.now());
    print(done);
  });
}

async function carryOut(
  shards: Shards,
  action: Action,
  ids: readonly string[],
  options: YesOption,
): Promise<void> {
  const affected = await preview(shards, action, ids);
  if (!isUndoing(action)) {
    console.table(affected);
    const forGood = action.type === 'erase' ? ' for good' : '';
    await requireYes(options, `Go ahead and ${action.type} ${counted(affected.length, 'player')}${forGood}?`);
  }
  await act(
    shards,
    action,
    affected.map(({ player }) => player),
    Date.now(),
  );
  for (const each of affected) print(sentenceOf(action, each));
}

function sentenceOf(action: Action, { player, entries }: Affected): string {
  switch (action.type) {
    case 'remove':
      return `Removed the entry of ${player} on ${action.date}.`;
    case 'reinstate':
      return `Reinstated ${player} on ${action.date}. Entries put back: ${entries}.`;
    case 'bar':
      return `Barred ${player}. Entries removed: ${entries}.`;
    case 'unbar':
      return `${player} may send scores again. Entries put back: ${entries}.`;
    case 'reset-name':
      return `Reset the name of ${player}.`;
    case 'erase':
      return `Erased ${player}.`;
  }
}
