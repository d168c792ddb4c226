// Applies the journal to restored shards. Until they are in use, each says in a table of its own how much of it they hold.
import { createHash } from 'node:crypto';
import { eq, getTableName, gt, gte, inArray, sql } from 'drizzle-orm';
import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { present } from '../../engine/core/result.ts';
import { clubs, journalOutbox, links, players, reports } from '../../worker/db/schema.ts';
import { type JournalEntry, readJournalKey } from '../../worker/players/journal-pages.ts';
import { SetupError } from '../errors.ts';
import { changeClub, latestCopy, readCopies, vacateSeats } from './clubs.ts';
import { entriesOf, type Journal, readPagesAfter, type Watermarks } from './journal.ts';
import { clubAsJournalled, PLAYER_KINDS } from './journal-kinds.ts';
import { hasTable, type Orm } from './orm.ts';
import { inChunks, inTheirShards, onEveryShard, type Shards } from './shard.ts';

export const journalDue = sqliteTable('journal_due', { after: integer('after_seq').notNull() });

const IDS_A_QUERY = 20_000;
const CLUBS_A_QUERY = 500;
/** The longest entry takes about 2,000 characters of SQL. */
const ENTRIES_A_QUERY = 10;
const NAMES_A_QUERY = 50;

/** The same as `hashSecret`, whose promise for each of a million ids would take a minute. */
const hash = (text: string): string => createHash('sha256').update(text).digest('base64');

/** A sign-in link lasts ten minutes and works once, so none outlives a restore. */
export const markJournalDue = (db: Orm) =>
  [
    db.run(sql`create table if not exists ${journalDue} as
      select coalesce(max(seq), 0) as after_seq from sqlite_sequence where name = ${getTableName(journalOutbox)}`),
    db.delete(links),
  ] as const;

export async function watermarksOf(shards: Shards): Promise<Watermarks> {
  const found = await onEveryShard(shards, async ({ db }) =>
    (await hasTable(db, journalDue)) ? db.select().from(journalDue).get() : undefined,
  );
  return new Map(found.flatMap((row, shard) => (row ? [[shard, row.after]] : [])));
}

/** The shards must be migrated. Answers how many changes there were since the backup. It can be run again. */
export async function applyJournal(shards: Shards, journal: Journal): Promise<number> {
  const watermarks = await watermarksOf(shards);
  if (watermarks.size === 0) return 0;
  const entries = await readEntries(journal, watermarks);
  const playerIds = await idsByHash(shards, players, new Set(entries.flatMap(({ hashes }) => hashes)));
  const playerOf = ({ hashes: [subject = ''] }: JournalEntry) => playerIds.get(subject);

  const erased = entries.flatMap((entry) => (entry.kind === 'erased' && playerOf(entry)) || []);
  await forgetReports(shards, erased);
  await onEveryShard(shards, async ({ db }, shard) => {
    if (!watermarks.has(shard)) return;
    const own = entries.filter((entry) => entry.shard === shard);
    // The database that this one replaces may go on counting, and what happens here must come after all of that.
    await unjournalled(db, [], Math.max(Date.now(), (own.at(-1)?.seq ?? 0) + 1));
    for (const some of inChunks(own.filter(playerOf), ENTRIES_A_QUERY)) {
      const statements = some.flatMap(
        (entry) => PLAYER_KINDS[entry.kind]?.(db, present(playerOf(entry)), entry.value ?? '') ?? [],
      );
      await unjournalled(db, statements);
    }
  });
  const restored = shards.filter((_, shard) => watermarks.has(shard));
  await mendClubs(shards, [...(await idsByHash(restored, clubs)).values()], entries, playerIds);
  await vacateSeats(shards);
  return entries.length;
}

/** Applies it for the last time, once nothing else feeds it. */
export async function finishJournal(shards: Shards, journal: Journal): Promise<number> {
  const changes = await applyJournal(shards, journal);
  await onEveryShard(shards, async ({ db }) => db.run(sql`drop table if exists ${journalDue}`));
  return changes;
}

async function readEntries(journal: Journal, watermarks: Watermarks) {
  const found = (await readPagesAfter(journal, watermarks)).flatMap((page) => {
    const { shard } = readJournalKey(page.key);
    const later = (entriesOf(page) ?? []).filter(({ seq }) => seq > present(watermarks.get(shard)));
    return later.map((entry) => ({ ...entry, shard }));
  });
  const unknown = found.find(({ kind }) => kind !== 'club' && !Object.hasOwn(PLAYER_KINDS, kind));
  if (unknown)
    throw new SetupError(`The journal has a change ("${unknown.kind}") that only a later version can apply.`);
  const distinct = new Map(found.map((entry) => [JSON.stringify(entry), entry]));
  return [...distinct.values()].sort((a, b) => a.seq - b.seq);
}

/** Runs statements, and takes back what their triggers put in the outbox, since the journal has it already. */
async function unjournalled(db: Orm, statements: Parameters<Orm['batch']>[0][number][], seq?: number) {
  const { kind, seq: column } = journalOutbox;
  const start = db.select({ seq: column }).from(journalOutbox).where(eq(kind, 'replay'));
  const last = sql`(select max(seq) from sqlite_sequence where name = ${getTableName(journalOutbox)})`;
  await db.batch([
    db
      .insert(journalOutbox)
      .values({ seq: sql`max(${seq ?? 0}, coalesce(${last}, 0) + 1)`, kind: 'replay', about: '[]' }),
    ...statements,
    db.delete(journalOutbox).where(gte(column, start)),
  ]);
}

async function idsByHash(shards: Shards, table: typeof players | typeof clubs, wanted?: ReadonlySet<string>) {
  const ids = new Map<string, string>();
  await onEveryShard(wanted?.size === 0 ? [] : shards, async ({ db }) => {
    for (let after: string | undefined = ''; after !== undefined; ) {
      const page: { id: string }[] = await db
        .select({ id: table.id })
        .from(table)
        .where(gt(table.id, after))
        .orderBy(table.id)
        .limit(IDS_A_QUERY);
      for (const { id } of page) if (wanted?.has(hash(id)) ?? true) ids.set(hash(id), id);
      after = page[IDS_A_QUERY - 1]?.id;
    }
  });
  return ids;
}

async function forgetReports(shards: Shards, ids: readonly string[]): Promise<void> {
  const rows = await inTheirShards(shards, ids, (db, own) =>
    db.select({ name: players.name }).from(players).where(inArray(players.id, own)),
  );
  const names = rows.map(({ name }) => name);
  for (const some of inChunks(names, NAMES_A_QUERY))
    await present(shards[0]).db.delete(reports).where(inArray(reports.name, some));
}

/** A shard that was not restored may have a later copy than the journal, and that then replaces the restored ones. */
async function mendClubs(
  shards: Shards,
  clubIds: readonly string[],
  entries: readonly JournalEntry[],
  playerIds: ReadonlyMap<string, string>,
): Promise<void> {
  const lastEntries = new Map(
    entries.flatMap((each) => (each.kind === 'club' ? [[each.hashes[0], each]] : [])),
  );
  for (const ids of inChunks(clubIds, CLUBS_A_QUERY)) {
    for (const [id, copies] of await readCopies(shards, ids)) {
      const entry = lastEntries.get(hash(id));
      const version = Math.max(Number(entry?.value ?? 0), present(latestCopy(copies)).version);
      if (copies.every((copy) => copy.version === version)) continue;
      await changeClub(shards, id, (club) =>
        entry && Number(entry.value) > club.version ? clubAsJournalled(club, entry, hash, playerIds) : club,
      );
    }
  }
}
