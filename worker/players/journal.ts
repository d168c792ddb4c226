import { lt, lte } from 'drizzle-orm';
import { askCaretaker } from '../db/caretakers.ts';
import { withReserve } from '../db/reserve.ts';
import { journalOutbox, journalPages } from '../db/schema.ts';
import type { Scope } from '../http/scope.ts';
import type { Env } from '../runtime/env.ts';
import { tolerate } from '../runtime/log.ts';
import { JOURNAL_KEPT_MS, type JournalPage, journalKey, pageOf } from './journal-pages.ts';

declare module '../runtime/env.ts' {
  interface Env {
    /** Only a local server has it. Its KV is emptied at each start, so it keeps the journal's pages as files. */
    readonly JOURNAL_FOLDER?: Fetcher;
  }
}

/** Each takes some hashing, and the free plan allows 10 ms of CPU. */
const ENTRIES_A_PAGE = 40;
/** Longer than KV can refuse writes for its quota. */
const KEPT_IN_SHARD_MS = 2 * 86_400_000;
/** Changes that guard nothing, such as of an avatar, wait for this many, so that they do not use up KV's writes. */
export const WORTH_A_WRITE = ENTRIES_A_PAGE / 2;

/**
 * Moves a shard's outbox into the journal. Call it after a change that shuts someone out or replaces a secret. If KV
 * refuses, as past the free plan's 1,000 writes a day, the shard's caretaker holds the page until it accepts.
 */
export async function keepJournal(scope: Scope, shard: number, fewestEntries = 1): Promise<void> {
  const db = scope.shards.at(shard);
  await tolerate('journal-write-failed', async () => {
    const rows = await db((orm) =>
      orm.select().from(journalOutbox).orderBy(journalOutbox.seq).limit(ENTRIES_A_PAGE),
    );
    const last = rows.at(-1);
    if (!last || rows.length < fewestEntries) return;
    const page = await pageOf(shard, rows, scope.nowMs);
    await storeInJournal(scope, page).catch(() =>
      askCaretaker(scope, shard, (caretaker) => caretaker.holdForJournal(page)),
    );
    await withReserve(db, () =>
      db((orm) =>
        orm.batch([
          orm.delete(journalOutbox).where(lte(journalOutbox.seq, last.seq)),
          orm.insert(journalPages).values(page).onConflictDoNothing(),
        ]),
      ),
    );
  });
}

export async function forgetOldPages({ shards, nowMs }: Scope, shard: number): Promise<void> {
  const isOld = lt(journalPages.key, journalKey(nowMs - KEPT_IN_SHARD_MS, ''));
  await shards.at(shard)((orm) => orm.delete(journalPages).where(isOld));
}

export async function storeInJournal({ BOARDS, JOURNAL_FOLDER }: Env, page: JournalPage): Promise<void> {
  if (!JOURNAL_FOLDER) return BOARDS.put(page.key, page.text, { expirationTtl: JOURNAL_KEPT_MS / 1000 });
  const response = await JOURNAL_FOLDER.fetch('http://journal', {
    method: 'PUT',
    body: JSON.stringify(page),
  });
  if (!response.ok) throw new Error(await response.text());
}
