import { sql } from 'drizzle-orm';
import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { entries } from './schema.ts';

/**
 * A view of `entry_months`, in the shape of `entries`. It is declared as a table because a trigger lets its rows be
 * deleted, and outside the schema because the migration makes it by hand.
 */
export const pastEntries = sqliteTable('past_entries', {
  playerId: text('player_id').notNull(),
  day: integer('day').notNull(),
  score: integer('score').notNull(),
  arrival: integer('arrival').notNull(),
  run: text('run'),
  tries: integer('tries'),
  regular: integer('regular'),
  firstTry: integer('first_try'),
});

/** True of the past entries that `entries` no longer has. */
export const IS_FOLDED_AWAY = sql`not exists (
  select 1 from ${entries} as listed where listed.player_id = past_entries.player_id and listed.day = past_entries.day)`;
