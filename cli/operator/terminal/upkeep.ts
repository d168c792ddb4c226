// The commands that free room, repair, back up and restore.
import { resolve } from 'node:path';
import { SetupError } from '../../errors.ts';
import { endTogetherWithWorkerd } from '../../local/lifetime.ts';
import { counted, print } from '../../output.ts';
import { logIn } from '../../remote/account.ts';
import { deployedShards } from '../../remote/shards.ts';
import { onEveryShard } from '../../shards/shard.ts';
import { backUp } from '../backup.ts';
import { describePruning, prune } from '../prune.ts';
import { rankedDates, recount } from '../recount.ts';
import { restoreLocal, restoreRemote } from '../restore.ts';
import { type Where, withShards } from '../shards.ts';
import { findIdleAccounts, type Idleness, sweep } from '../sweep.ts';
import { requireYes, type YesOption } from './confirm.ts';

const SHOWN_ACCOUNTS = 20;

/** The `wrangler d1` commands that change no database. */
const ONLY_READS = /^(list|info|insights|export|time-travel info|migrations list)( |$)/;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function pruneBefore(where: Where, date: string, options: YesOption): Promise<void> {
  return withShards(where, async (shards) => {
    const nowMs = Date.now();
    const { sentence, isAnything } = await describePruning(shards, date, nowMs);
    print(sentence);
    if (isAnything) await requireYes(options, 'Delete them?');
    const deleted = await onEveryShard(shards, ({ db }) => prune(db, date, nowMs));
    print(`Entries deleted before ${date}: ${sum(deleted)}.`);
  });
}

export function sweepIdle(where: Where, options: Idleness & YesOption): Promise<void> {
  return withShards(where, async (shards) => {
    const nowMs = Date.now();
    const accounts = await findIdleAccounts(shards, options, nowMs);
    const kb = Math.round(sum(accounts.map(({ bytes }) => bytes)) / 1024).toLocaleString('en');
    print(`This erases, for good, ${counted(accounts.length, 'account')} with ${kb} KB of progress.`);
    if (accounts.length === 0) return;
    console.table(accounts.slice(0, SHOWN_ACCOUNTS));
    await requireYes(options, 'Erase them?');
    const erased = await sweep(shards, accounts, options, nowMs);
    if (erased < accounts.length)
      print(`Accounts spared, since they changed meanwhile: ${accounts.length - erased}.`);
    print(`Accounts erased: ${erased}.`);
  });
}

export function recountDays(where: Where, only: string | undefined): Promise<void> {
  return withShards(where, async (shards) => {
    const dates = only ? [only] : await rankedDates(shards);
    for (const date of dates) {
      const corrected = await onEveryShard(shards, ({ db }) => recount(db, date));
      print(`Counters corrected on ${date}: ${sum(corrected)}.`);
    }
    print(`Days recounted: ${dates.length}.`);
  });
}

export function backUpTo(where: Where, folder: string): Promise<void> {
  return withShards(where, async (shards) => {
    await backUp(shards, resolve(folder), Date.now());
    print(`Backed up ${counted(shards.length, 'shard')} in ${resolve(folder)}.`);
  });
}

export async function restoreFrom(
  { remote, data }: Where,
  folder: string,
  shard: number | undefined,
): Promise<void> {
  if (remote) {
    await restoreRemote(await logIn(), resolve(folder), shard, print);
    return print('Run "bustle-park deploy" to put the restored databases into use.');
  }
  if (shard !== undefined) throw new SetupError('A data folder is restored whole. --shard needs --remote.');
  endTogetherWithWorkerd();
  await restoreLocal(resolve(data), resolve(folder), print);
  print(`Serve it with --data ${resolve(data)}.`);
}

/** Without a terminal wrangler answers its own questions with a yes, so the question is asked here. */
export async function runD1({ remote }: Where, args: readonly string[], options: YesOption): Promise<void> {
  const command = args.join(' ');
  if (!ONLY_READS.test(command))
    await requireYes(options, `"wrangler d1 ${command}" may change or delete data. Run it?`);
  const account = await logIn();
  await account.configure({ databases: (await deployedShards(account)).map(({ listed }) => listed) });
  const flags = [...(remote ? ['--remote'] : []), ...(options.yes && args[0] === 'execute' ? ['--yes'] : [])];
  await account.configured(['d1', ...args, ...flags], { interactive: true });
}
