import { count, desc, lt, lte, min, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import {
  acceptsUntilMs,
  addDays,
  dateInKorea,
  daysBetween,
  FIRST_PARK_DATE,
  parkNumber,
} from '../../engine/site/calendar.ts';
import { counters, entries, links, removals, sessions, withheldEntries } from '../../worker/db/schema.ts';
import { SetupError } from '../errors.ts';
import { counted } from '../output.ts';
import type { Orm } from '../shards/orm.ts';
import { onEveryShard, type Shards } from '../shards/shard.ts';
import { settleLeaguesBefore } from './leagues.ts';

/** D1 runs one query at a time, so a long delete would hold up every player. */
const ROWS_PER_QUERY = 5000;

/** The regulars' list looks this far back, which is longer than a week's points do. */
const DAYS_IN_USE = 14;

/** Says what `prune` would delete, and changes nothing. */
export async function describePruning(shards: Shards, before: string, nowMs: number) {
  requireClosed(before, nowMs);
  const firstKept = parkNumber(before);
  const found = await onEveryShard(shards, async ({ db }) => {
    const byDay = (table: typeof entries | typeof withheldEntries) =>
      db
        .select({ day: table.day, count: count() })
        .from(table)
        .where(lt(table.day, firstKept))
        .groupBy(table.day);
    const expired = (table: typeof sessions | typeof links) =>
      db.select({ count: count() }).from(table).where(lte(table.expiresAtMs, nowMs));
    return db.batch([byDay(entries), byDay(withheldEntries), expired(sessions), expired(links)]);
  });
  const total = (rows: readonly { count: number }[]) => rows.reduce((sum, row) => sum + row.count, 0);
  const days = found.flatMap(([ranked, withheld]) => [...ranked, ...withheld]);
  const old = {
    entries: total(days),
    days: new Set(days.map(({ day }) => day)).size,
    sessions: total(found.flatMap(([, , expired]) => expired)),
    links: total(found.flatMap(([, , , expired]) => expired)),
  };
  const rankings = `${counted(old.entries, 'entry', 'entries')} of ${counted(old.days, 'day')} before ${before}`;
  const isRecent = old.entries > 0 && daysBetween(before, dateInKorea(nowMs)) < DAYS_IN_USE;
  const warning = isRecent
    ? ` The regulars' list and clubs' points go by the last ${DAYS_IN_USE} days, and will lose some.`
    : '';
  return {
    sentence: `This deletes, for good, ${rankings}, ${counted(old.sessions, 'expired session')} and ${counted(old.links, 'expired link')}.${warning}`,
    isAnything: old.entries + old.sessions + old.links > 0,
  };
}

/**
 * Deletes a shard's rankings of the days before a date, and expired sessions and links. Boards stay. Answers the entries
 * deleted. It may stop after any query: the triggers keep the counters right, and a day loses its worst entries first,
 * so whoever is left keeps their rank.
 */
export async function prune(db: Orm, before: string, nowMs: number): Promise<number> {
  requireClosed(before, nowMs);
  const firstKept = parkNumber(before);

  async function deleteAll(
    table: SQLiteTable,
    key: Record<string, SQLiteColumn>,
    which: SQL,
    order: SQL[] = [],
  ) {
    const some = db
      .select(key)
      .from(table)
      .where(which)
      .orderBy(...order)
      .limit(ROWS_PER_QUERY);
    const isAmongThem = sql`(${sql.join(Object.values(key), sql`, `)}) in ${some}`;
    for (let total = 0; ; ) {
      const { length } = await db.delete(table).where(isAmongThem).returning({ deleted: sql`true` });
      if (length === 0) return total;
      total += length;
    }
  }
  const deleteDays = (table: typeof withheldEntries | typeof removals) =>
    deleteAll(table, { playerId: table.playerId, day: table.day }, lt(table.day, firstKept));

  await settleLeaguesBefore(db, firstKept, nowMs);
  const { playerId, day, score, arrival } = entries;
  // The withheld go first, so that no undoing can put one back into a day that has lost the rest.
  const withheld = await deleteDays(withheldEntries);
  const ranked = await deleteAll(
    entries,
    { playerId, day },
    oldestEntries(db, firstKept),
    [day, score, arrival].map(desc),
  );
  await deleteAll(
    counters,
    { day: counters.day, shift: counters.shift, bucket: counters.bucket },
    lt(counters.day, firstKept),
  );
  await deleteDays(removals);
  for (const table of [sessions, links])
    await deleteAll(table, { tokenHash: table.tokenHash }, lte(table.expiresAtMs, nowMs));
  return withheld + ranked;
}

/** As many of the oldest days as fit in one query whole, or else the oldest day alone. */
function oldestEntries(db: Orm, firstKept: number): SQL {
  const { day } = entries;
  const firstLeftOver = db.select({ day }).from(entries).orderBy(day).limit(1).offset(ROWS_PER_QUERY);
  const oldest = db.select({ day: min(day) }).from(entries);
  return lte(day, sql`min(max(coalesce(${firstLeftOver}, ${firstKept}) - 1, ${oldest}), ${firstKept - 1})`);
}

function requireClosed(before: string, nowMs: number): void {
  const last = addDays(before, -1);
  if (before > FIRST_PARK_DATE && nowMs < acceptsUntilMs(last)) {
    throw new SetupError(`${last} has not closed yet. Choose an earlier date.`);
  }
}
