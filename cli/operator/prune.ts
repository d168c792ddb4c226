import {
  acceptsUntilMs,
  addDays,
  dateInKorea,
  daysBetween,
  FIRST_PARK_DATE,
  parkNumber,
} from '../../engine/site/calendar.ts';
import { SetupError } from '../package/config.ts';
import type { Sql } from '../remote/account.ts';
import type { Shards } from './moderation.ts';
import { fromEveryShard } from './shards.ts';

/** D1 runs one query at a time, so a long delete would hold up every player. */
const ROWS_PER_QUERY = 5000;

/** A club shows five weeks, which is longer than the regulars' list looks back. */
const DAYS_IN_USE = 35;

interface Counts {
  readonly entries: number;
  /** As JSON. */
  readonly days: string;
  readonly sessions: number;
  readonly links: number;
}

/** Says what `prune` would delete, and changes nothing. */
export async function describePruning(shards: Shards, before: string, nowMs: number) {
  requireClosed(before, nowMs);
  const rows = await fromEveryShard<Counts>(
    shards,
    `select count(*) as entries, json_group_array(distinct day) as days,
       (select count(*) from sessions where expires_at_ms <= ${nowMs}) as sessions,
       (select count(*) from links where expires_at_ms <= ${nowMs}) as links
     from entries where day < ${parkNumber(before)}`,
  );
  const total = (field: 'entries' | 'sessions' | 'links') => rows.reduce((sum, row) => sum + row[field], 0);
  const [entries, sessions, links] = [total('entries'), total('sessions'), total('links')];
  const days = new Set(rows.flatMap((row): number[] => JSON.parse(row.days))).size;
  const rankings = `${counted(entries, 'entry', 'entries')} of ${counted(days, 'day')} before ${before}`;
  const isRecent = entries > 0 && daysBetween(before, dateInKorea(nowMs)) < DAYS_IN_USE;
  const warning = isRecent
    ? ` The regulars' list and clubs' points and winners go by the last ${DAYS_IN_USE} days, and will lose some.`
    : '';
  return {
    sentence: `This deletes, for good, ${rankings}, ${counted(sessions, 'expired session')} and ${counted(links, 'expired link')}.${warning}`,
    isAnything: entries + sessions + links > 0,
  };
}

/**
 * Deletes a shard's rankings of the days before a date, and expired sessions and links. Boards stay. Answers the entries
 * deleted. It may stop after any query: the triggers keep the counters right, and a day loses its worst entries first,
 * so whoever is left keeps their rank.
 */
export async function prune(sql: Sql, before: string, nowMs: number): Promise<number> {
  requireClosed(before, nowMs);
  const firstKept = parkNumber(before);
  const entries = await deleteAll(sql, 'entries', 'player_id, day', oldestEntries(firstKept));
  await deleteAll(sql, 'counters', 'day, shift, bucket', `day < ${firstKept}`);
  await deleteAll(sql, 'removals', 'player_id, day', `day < ${firstKept}`);
  for (const table of ['sessions', 'links'])
    await deleteAll(sql, table, 'token_hash', `expires_at_ms <= ${nowMs}`);
  return entries;
}

/** As many of the oldest days as fit in one query whole, or else the oldest day alone, from its worst entry up. */
function oldestEntries(firstKept: number): string {
  const firstLeftOver = `select day from entries order by day limit 1 offset ${ROWS_PER_QUERY}`;
  const lastDay = `max(coalesce((${firstLeftOver}), ${firstKept}) - 1, (select min(day) from entries))`;
  return `day <= min(${lastDay}, ${firstKept - 1}) order by day desc, score desc, arrival desc`;
}

async function deleteAll(sql: Sql, table: string, key: string, which: string): Promise<number> {
  for (let total = 0; ; ) {
    const { length } = await sql(
      `delete from ${table} where (${key}) in (select ${key} from ${table} where ${which} limit ${ROWS_PER_QUERY}) returning 1`,
    );
    if (length === 0) return total;
    total += length;
  }
}

function requireClosed(before: string, nowMs: number): void {
  const last = addDays(before, -1);
  if (before > FIRST_PARK_DATE && nowMs < acceptsUntilMs(last)) {
    throw new SetupError(`${last} has not closed yet. Choose an earlier date.`);
  }
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
