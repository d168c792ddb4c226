// The commands that free room and repair.

import { addDays, FIRST_PARK_DATE } from '../../../engine/site/calendar.ts';
import { counters, entries, foldedDays, journalOutbox, uncounted } from '../../../worker/db/schema.ts';
import { recount } from '../../../worker/upkeep/recount.ts';
import { counted, print } from '../../output.ts';
import { logIn } from '../../remote/account.ts';
import { KvJournal } from '../../remote/journal.ts';
import { deployedShards } from '../../remote/shards.ts';
import { finishJournal, markJournalDue } from '../../shards/journal-replay.ts';
import { migrate } from '../../shards/migrations.ts';
import { hasTable, runOn } from '../../shards/orm.ts';
import { fromEveryShard, onEveryShard, type Shards } from '../../shards/shard.ts';
import { prune } from '../prune.ts';
import { type Where, withShards } from '../shards.ts';
import { findIdleAccounts, type Idleness, sweep } from '../sweep.ts';
import { requireYes, type YesOption } from './confirm.ts';

const SHOWN_ACCOUNTS = 20;

/** The `wrangler d1` commands that change no database. */
const ONLY_READS = /^(list|info|insights|export|time-travel info|migrations list)( |$)/;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function pruneBefore(where: Where, date: string): Promise<void> {
  return withShards(where, async (shards) => {
    const folded = await onEveryShard(shards, ({ db }) => prune(db, date, Date.now()));
    print(`Days folded before ${date}: ${Math.max(...folded)}.`);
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

/** The dates that have entries or counters and are not folded, oldest first. */
async function rankedDates(shards: Shards): Promise<string[]> {
  const rows = await fromEveryShard(shards, (db) => {
    const daysOf = (table: typeof entries | typeof counters | typeof uncounted | typeof foldedDays) =>
      db.select({ day: table.day }).from(table);
    return daysOf(entries).union(daysOf(counters)).union(daysOf(uncounted)).except(daysOf(foldedDays));
  });
  return [...new Set(rows.map(({ day }) => addDays(FIRST_PARK_DATE, day - 1)))].sort();
}

export function recountDays(where: Where, only: string | undefined): Promise<void> {
  return withShards(where, async (shards) => {
    const dates = only ? [only] : await rankedDates(shards);
    for (const date of dates) {
      const corrected = await onEveryShard(shards, ({ db }) => recount(runOn(db), date));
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
