import { sql } from 'drizzle-orm';
import { sqliteTable } from 'drizzle-orm/sqlite-core';
import { entryColumns } from './entry-columns.ts';
import { entries } from './schema.ts';

/**
 * A view of `entry_months`, in the shape of `entries`. It is declared as a table because a trigger lets its rows be
 * deleted, and outside the schema because the migration makes it by hand.
 */
export const pastEntries = sqliteTable('past_entries', entryColumns());

/** True of the past entries that `entries` no longer has. */
export const IS_FOLDED_AWAY = sql`not exists (
  select 1 from ${entries} as listed where listed.player_id = past_entries.player_id and listed.day = past_entries.day)`;
