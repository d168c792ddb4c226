/**
 * drizzle cannot declare `WITHOUT ROWID` or triggers, so the first migration adds both by hand. A later migration
 * that rebuilds a table must add them again. There are no foreign keys, because a rebuild would cascade through them.
 */
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Whichever copy arrives first is that day's board for good. */
export const dailies = sqliteTable('dailies', {
  date: text('date').primaryKey(),
  level: text('level').notNull(),
});

export const players = sqliteTable('players', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  recoveryHash: text('recovery_hash').notNull().unique(),
  barred: integer('barred', { mode: 'boolean' }).notNull().default(false),
});

const credential = () => ({
  tokenHash: text('token_hash').primaryKey(),
  playerId: text('player_id').notNull(),
  expiresAtMs: integer('expires_at_ms').notNull(),
});

export const sessions = sqliteTable('sessions', credential(), (table) => [
  index('sessions_by_player').on(table.playerId),
]);

/** One-time links that carry an account out of a chat app's browser. */
export const links = sqliteTable('links', credential(), (table) => [
  index('links_by_player').on(table.playerId),
]);

export const progress = sqliteTable('progress', {
  playerId: text('player_id').primaryKey(),
  facts: text('facts').notNull(),
  /** Rises with each write, so that two devices syncing at once cannot overwrite each other. */
  revision: integer('revision').notNull(),
});

/** A player's best result of a day. `day` is the park's number, and `score` is packed: lower is better. */
export const entries = sqliteTable(
  'entries',
  {
    playerId: text('player_id').notNull(),
    day: integer('day').notNull(),
    score: integer('score').notNull(),
    /** Orders equal scores. */
    arrival: integer('arrival').notNull(),
    /** The moves and times as JSON, if the entry made the top 100 when it arrived. */
    run: text('run'),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.day] }),
    index('entries_by_rank').on(table.day, table.score, table.arrival),
  ],
);

/** How many of a day's entries have `score >> shift = bucket`. Only the triggers on `entries` change a count. */
export const counters = sqliteTable(
  'counters',
  {
    day: integer('day').notNull(),
    shift: integer('shift').notNull(),
    bucket: integer('bucket').notNull(),
    count: integer('count').notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.shift, table.bucket] })],
);
