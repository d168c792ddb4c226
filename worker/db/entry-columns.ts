import { integer, text } from 'drizzle-orm/sqlite-core';

/** The columns of every table and view that holds entries. */
export const entryColumns = () => ({
  playerId: text('player_id').notNull(),
  day: integer('day').notNull(),
  score: integer('score').notNull(),
  /** Orders equal scores, across shards too: the milliseconds since the day opened, or one more than the last. */
  arrival: integer('arrival').notNull(),
  /** The moves and times as JSON, if the entry beat one of its day's `cutoffs` when it arrived. */
  run: text('run'),
  /** The attempt that this run was, by the player's word. */
  tries: integer('tries'),
  /** 1 if the entry may belong on the regulars' list, and beat its cutoff. */
  regular: integer('regular'),
  /** 1 if the player's first try cleared too, though a later one made this result. */
  firstTry: integer('first_try'),
});
