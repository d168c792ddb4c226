// The command line's side of the journal, whose pages worker/players/journal-pages.ts describes.
import { lte } from 'drizzle-orm';
import * as z from 'zod/mini';
import { journalOutbox, journalPages } from '../../worker/db/schema.ts';
import {
  type JournalEntry,
  type JournalPage,
  pageOf,
  readJournalKey,
} from '../../worker/players/journal-pages.ts';
import { reasonOf } from '../errors.ts';
import { hasTable, LONGEST_QUERY, type Orm } from './orm.ts';
import { onEveryShard, type Shards } from './shard.ts';

/** A data folder's files, or a deployment's KV. */
export interface Journal {
  /** Where it is, for a message. */
  readonly place: string;
  keys(): Promise<string[]>;
  read(keys: readonly string[]): Promise<JournalPage[]>;
  write(pages: readonly JournalPage[]): Promise<void>;
  /** Asks each database that has fed the journal as this shard. One that cannot answer is left out. */
  askFeeders<Value>(shard: number, ask: (db: Orm) => Promise<Value>): Promise<Value[]>;
}

/** For each restored shard, the `seq` of the last change that its backup holds. */
export type Watermarks = ReadonlyMap<number, number>;

/** A sweep of thousands of accounts then takes a few of KV's writes. */
const ENTRIES_A_PAGE = 2000;

const entriesSchema: z.ZodMiniType<JournalEntry[]> = z.array(
  z.object({ seq: z.int(), kind: z.string(), hashes: z.array(z.string()), value: z.nullable(z.string()) }),
);

const outboxOf = (db: Orm) => db.select().from(journalOutbox).orderBy(journalOutbox.seq);

/** Moves every shard's outbox into the journal. Answers why not, if it could not; the rows then wait where they are. */
export async function keepJournal(shards: Shards, journal: Journal): Promise<string | undefined> {
  return onEveryShard(shards, async ({ db }, shard) => {
    if (!(await hasTable(db, journalOutbox))) return;
    for (;;) {
      const rows = await outboxOf(db).limit(ENTRIES_A_PAGE);
      const last = rows.at(-1);
      if (!last) return;
      const page = await pageOf(shard, rows, Date.now());
      await journal.write([page]);
      if (page.text.length < LONGEST_QUERY / 2 && (await hasTable(db, journalPages)))
        await db.insert(journalPages).values(page).onConflictDoNothing();
      await db.delete(journalOutbox).where(lte(journalOutbox.seq, last.seq));
    }
  }).then(() => undefined, reasonOf);
}

/** The pages that came after a backup, with those that only a shard has yet: KV may refuse a page, and takes a minute to show one. */
export async function readPagesAfter(journal: Journal, watermarks: Watermarks): Promise<JournalPage[]> {
  // The outboxes come first, so that a row which moves meanwhile is seen twice and not missed.
  const pages: JournalPage[] = [];
  for (const shard of watermarks.keys()) {
    for (const rows of await journal.askFeeders(shard, async (db) => outboxOf(db)))
      if (rows.length > 0) pages.push(await pageOf(shard, rows, Date.now()));
    pages.push(...(await journal.askFeeders(shard, async (db) => db.select().from(journalPages))).flat());
  }
  const isLater = (key: string) => {
    const { shard, lastSeq } = readJournalKey(key);
    return lastSeq > (watermarks.get(shard) ?? Number.POSITIVE_INFINITY);
  };
  const stored = await journal.read((await journal.keys()).filter(isLater));
  const isOnlyInShard = ({ key }: JournalPage) =>
    isLater(key) && !stored.some((page) => page.key === key && entriesOf(page));
  return [...pages.filter(isOnlyInShard), ...stored];
}

/** A damaged page has none. */
export function entriesOf({ text }: JournalPage): JournalEntry[] | undefined {
  try {
    return entriesSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
