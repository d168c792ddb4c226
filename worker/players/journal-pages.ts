// The journal holds the changes that a restore must not undo, outside the shards. A page is written once, under a key of
// its own, so no writer waits for another and KV's one write a second to a key is never in the way.
import type { journalOutbox } from '../db/schema.ts';
import { hashSecret } from './secrets.ts';

/** As long as a sign-in lasts. The privacy notice gives this number. */
export const JOURNAL_KEPT_MS = 400 * 86_400_000;

export const JOURNAL_PREFIX = 'journal-';

export interface JournalEntry {
  readonly seq: number;
  readonly kind: string;
  /** The hashes of what the outbox's row was about, in its order. */
  readonly hashes: readonly string[];
  readonly value: string | null;
}

export interface JournalPage {
  readonly key: string;
  /** A JSON list of entries. */
  readonly text: string;
}

export const journalKey = (nowMs: number, name: string): string => `${JOURNAL_PREFIX}${nowMs}-${name}`;

/** A page's key names its shard and its last entry, so a restore reads only the pages that came after its backup. */
export function readJournalKey(key: string): { expiresAtMs: number; shard: number; lastSeq: number } {
  const [, atMs = Number.NaN, shard = Number.NaN, lastSeq = Number.NaN] = key.split('-').map(Number);
  return { expiresAtMs: atMs + JOURNAL_KEPT_MS, shard, lastSeq };
}

/** `rows` are in the order of their `seq`. */
export async function pageOf(
  shard: number,
  rows: readonly (typeof journalOutbox.$inferSelect)[],
  nowMs: number,
): Promise<JournalPage> {
  const entries = await Promise.all(
    rows.map(
      async ({ about, ...row }): Promise<JournalEntry> => ({
        ...row,
        hashes: await Promise.all((JSON.parse(about) as string[]).map(hashSecret)),
      }),
    ),
  );
  return { key: journalKey(nowMs, `${shard}-${rows.at(-1)?.seq}`), text: JSON.stringify(entries) };
}
