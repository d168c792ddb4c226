// The commands that free room and repair.

import { journalOutbox } from '../../../worker/db/schema.ts';
import { counted, print } from '../../output.ts';
import { logIn } from '../../remote/account.ts';
import { KvJournal } from '../../remote/journal.ts';
import { deployedShards } from '../../remote/shards.ts';
import { settleAllClubs } from '../../shards/club-history.ts';
import { finishJournal, markJournalDue } from '../../shards/journal-replay.ts';
import { migrate } from '../../shards/migrations.ts';
import { hasTable } from '../../shards/orm.ts';
import { onEveryShard } from '../../shards/shard.ts';
import { describePruning, prune } from '../prune.ts';
import { rankedDates, recount } from '../recount.ts';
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
    await settleAllClubs(shards, nowMs);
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

/** Without a terminal wrangler answers its own questions with a yes, so the question is asked here. */
export async function runD1({ remote }: Where, args: readonly string[], options: YesOption): Promise<void> {
  const command = args.join(' ');
  if (!ONLY_READS.test(command))
    await requireYes(options, `"wrangler d1 ${command}" may change or delete data. Run it?`);
  const account = await logIn();
  await account.configure({ databases: (await deployedShards(account)).map(({ listed }) => listed) });
  const flags = [...(remote ? ['--remote'] : []), ...(options.yes && args[0] === 'execute' ? ['--yes'] : [])];
  await account.configured(['d1', ...args, ...flags], { interactive: true });
  if (!command.startsWith('time-travel restore')) return;
  // A shard that was not taken back holds all of the journal, so nothing is applied to it.
  const shards = await deployedShards(account);
  await onEveryShard(shards, async (shard) => {
    await shard.db.batch(markJournalDue(shard.db));
    if (!(await hasTable(shard.db, journalOutbox))) await migrate(shard);
  });
  print(
    `Applied ${counted(await finishJournal(shards, new KvJournal(account)), 'change')} from the journal.`,
  );
}
