/**
 * drizzle cannot declare `WITHOUT ROWID` or triggers, so the migrations add both by hand. A later migration
 * that rebuilds a table must add them again. There are no foreign keys, because a rebuild would cascade through them.
 */
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { CountedError, Counts } from '../../engine/site/counts.ts';
import { entryColumns } from './entry-columns.ts';

/** What the deployment remembers, such as the number of shards. Only the first shard's is used. */
export const settings = sqliteTable('settings', {
  name: text('name').primaryKey(),
  value: text('value').notNull(),
});

/** Whichever copy arrives first is that day's board for good. Only the first shard's are used. */
export const dailies = sqliteTable('dailies', {
  date: text('date').primaryKey(),
  level: text('level').notNull(),
});

export const players = sqliteTable('players', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  recoveryHash: text('recovery_hash').notNull().unique(),
  barred: integer('barred', { mode: 'boolean' }).notNull().default(false),
  /** Null for an account that is older than this column. */
  createdAtMs: integer('created_at_ms'),
  inLeagues: integer('in_leagues', { mode: 'boolean' }).notNull().default(true),
  /** Null until the player chooses one, or changes the name that picked theirs. */
  avatar: integer('avatar'),
  /** The player has said that they keep the current recovery code, or has signed in with it. */
  isCodeSaved: integer('is_code_saved', { mode: 'boolean' }).notNull().default(false),
});

const credential = () => ({
  tokenHash: text('token_hash').primaryKey(),
  playerId: text('player_id').notNull(),
  expiresAtMs: integer('expires_at_ms').notNull(),
});

/** A session from an earlier release has no `createdAtMs`, and learns its browser when it is next renewed. */
export const sessions = sqliteTable(
  'sessions',
  {
    ...credential(),
    createdAtMs: integer('created_at_ms'),
    browser: text('browser'),
    system: text('system'),
    /** False in a chat app or at the park's old address, where it is likely on the same phone as another session. */
    isDevice: integer('is_device', { mode: 'boolean' }).notNull().default(true),
    /** The `idHash` of the passkey that opened it. */
    passkeyHash: text('passkey_hash'),
  },
  (table) => [index('sessions_by_player').on(table.playerId)],
);

/** The public halves of a player's passkeys. When one is removed, a trigger ends the sessions that it opened. */
export const passkeys = sqliteTable(
  'passkeys',
  {
    playerId: text('player_id').notNull(),
    /** The journal knows a passkey by this. */
    idHash: text('id_hash').notNull(),
    id: text('id').notNull(),
    publicKey: text('public_key').notNull(),
    algorithm: text('algorithm', { enum: ['ES256', 'RS256'] }).notNull(),
    /** The only host at which it works. */
    domain: text('domain').notNull(),
    /** The password manager or security key that holds it, if it said. */
    provider: text('provider'),
    isSynced: integer('is_synced', { mode: 'boolean' }).notNull(),
    createdAtMs: integer('created_at_ms').notNull(),
    usedAtMs: integer('used_at_ms'),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.idHash] })],
);

/** One-time links that carry a sign-in out of a chat app's browser. */
export const links = sqliteTable('links', credential(), (table) => [
  index('links_by_player').on(table.playerId),
]);

/** What a player's games have synced, in pages of a few kilobytes, such as a month of daily parks. */
export const factPages = sqliteTable(
  'fact_pages',
  {
    playerId: text('player_id').notNull(),
    page: text('page').notNull(),
    /** The revision of the latest write to it. A player's revisions only rise. */
    revision: integer('revision').notNull(),
    /** JSON: `{ kind: { key: [revision, value] } }`, or a list once a closed month is packed. */
    facts: text('facts').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.page] })],
);

/** A player's best result of a day. `day` is the park's number, and `score` is packed: lower is better. */
export const entries = sqliteTable('entries', entryColumns(), (table) => [
  primaryKey({ columns: [table.playerId, table.day] }),
  index('entries_by_rank').on(table.day, table.score, table.arrival),
  index('entries_of_regulars').on(table.day, table.score, table.arrival).where(sql`regular = 1`),
]);

/** The entries that a bar or a removal took out of the rankings, kept whole so that it can be undone. */
export const withheldEntries = sqliteTable('withheld_entries', entryColumns(), (table) => [
  primaryKey({ columns: [table.playerId, table.day] }),
]);

/** The scores that an entry must beat for its run to be kept. With no row or no value, any does. */
export const cutoffs = sqliteTable('cutoffs', {
  day: integer('day').primaryKey(),
  everyone: integer('everyone'),
  regulars: integer('regulars'),
});

/**
 * A copy of a day's two lists, so that reading them costs one row. Triggers add each entry that reaches a list, and delete
 * the row at any other change to one, or once it has grown long. The next reader makes it again.
 */
export const dayLists = sqliteTable('day_lists', {
  day: integer('day').primaryKey(),
  /** The last score of each list when the row was made. Null if that list had room. */
  everyone: integer('everyone'),
  regulars: integer('regulars'),
  /** JSON: `[playerId, name, avatar, score, arrival, tries, isRegular]` for each entry. */
  top: text('top').notNull(),
});

/** The days from whose ranking the operator removed a player, who may then send no other score for them. */
export const removals = sqliteTable(
  'removals',
  { playerId: text('player_id').notNull(), day: integer('day').notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.day] })],
);

/**
 * The scores that have come to a day, or left it, since its counters were written. The triggers on `entries` add to the row,
 * and whoever reads a counter adds it in. Deleting the row moves it into the counters, which a trigger does once it is long.
 */
export const uncounted = sqliteTable('uncounted', {
  day: integer('day').primaryKey(),
  /** A JSON list. A score that left is negative. */
  scores: text('scores').notNull(),
});

/** How many of a day's entries have `score >> shift = bucket`, leaving aside the `uncounted`. */
export const counters = sqliteTable(
  'counters',
  {
    day: integer('day').notNull(),
    shift: integer('shift').notNull(),
    bucket: integer('bucket').notNull(),
    count: integer('count').notNull(),
    /** The bucket's `ChildCounts`, as JSON. Rows of their own would each be billed as written. */
    scores: text('scores'),
  },
  (table) => [primaryKey({ columns: [table.day, table.shift, table.bucket] })],
);

/**
 * What the operator did: a row for each player or club, with its name then. Triggers blank the id and the name when the
 * player is erased or the club ends.
 */
export const operatorLog = sqliteTable(
  'operator_log',
  {
    atMs: integer('at_ms').notNull(),
    action: text('action').notNull(),
    playerId: text('player_id'),
    clubId: text('club_id'),
    name: text('name'),
    /** An erasure names nobody, so one row stands for many players. */
    count: integer('count').notNull().default(1),
  },
  (table) => [
    index('operator_log_by_player').on(table.playerId),
    index('operator_log_by_club').on(table.clubId),
  ],
);

/** Names that players have reported, whoever holds them. Only the first shard's are used. */
export const reports = sqliteTable('reports', {
  name: text('name').primaryKey(),
  count: integer('count').notNull(),
  /** Where and when it was last reported. */
  place: text('place').notNull(),
  atMs: integer('at_ms').notNull(),
});

/** A club is changed in the shard that its id names, and copied to every shard that holds a member. */
export const clubs = sqliteTable('clubs', {
  id: text('id').primaryKey(),
  /** Rises with each change, so the later of two copies is known. */
  version: integer('version').notNull(),
  /** The name, invitation and members, as JSON. */
  club: text('club').notNull(),
});

/** The clubs of this shard's players. */
export const memberships = sqliteTable(
  'memberships',
  {
    playerId: text('player_id').notNull(),
    clubId: text('club_id').notNull(),
    /** Set while the player is joining, so that two joins at once cannot pass the limit. */
    heldUntilMs: integer('held_until_ms'),
    /** The player has left, but the club's history still names them, so their erasure must reach it. */
    isFormer: integer('is_former', { mode: 'boolean' }).notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.clubId] }),
    index('memberships_by_club').on(table.clubId),
  ],
);

/** Clubs that may still seat a player erased from this shard. A trigger lists them, since their homes may be other shards. */
export const clubsToVacate = sqliteTable('clubs_to_vacate', { clubId: text('club_id').primaryKey() });

/**
 * A player's seats in the leagues of the last two weeks that they played. A new seat overwrites the older `slot`, which is
 * billed as fewer rows than an insert and a delete.
 */
export const leagueSeats = sqliteTable(
  'league_seats',
  {
    playerId: text('player_id').notNull(),
    slot: integer('slot').notNull(),
    /** The number of the week's first park. */
    monday: integer('monday').notNull(),
    tier: integer('tier').notNull(),
    /** Counts up from 0 in each week and tier. Every 30 make a league. */
    seat: integer('seat').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.slot] }),
    uniqueIndex('league_seats_in_order').on(table.monday, table.tier, table.seat),
  ],
);

/** How each settled league ended. It names nobody, so an erasure has nothing to take from it. */
export const leagueOutcomes = sqliteTable(
  'league_outcomes',
  {
    monday: integer('monday').notNull(),
    tier: integer('tier').notNull(),
    league: integer('league').notNull(),
    /** JSON: `[rank, points, change of tier]` for each seat. */
    outcomes: text('outcomes').notNull(),
  },
  (table) => [primaryKey({ columns: [table.monday, table.tier, table.league] })],
);

/**
 * A copy of a league's entries before a day, so that its table reads only that day's. It names nobody. Triggers delete it
 * when one of those entries or a seat changes, and when the league is settled.
 */
export const leagueDays = sqliteTable(
  'league_days',
  {
    monday: integer('monday').notNull(),
    tier: integer('tier').notNull(),
    league: integer('league').notNull(),
    beforeDay: integer('before_day').notNull(),
    /** JSON: each seat's entries, by its number in the league. */
    entries: text('entries').notNull(),
  },
  (table) => [primaryKey({ columns: [table.monday, table.tier, table.league] })],
);

/** The anonymous totals of a day, as one of the objects that gather them has them. Only the first shard's are used. */
export const dailyCounts = sqliteTable(
  'daily_counts',
  {
    day: integer('day').notNull(),
    gatherer: integer('counter').notNull(),
    counts: text('counts', { mode: 'json' }).$type<Counts>().notNull(),
    errors: text('errors', { mode: 'json' }).$type<readonly CountedError[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.gatherer] })],
);

/**
 * Changes that a restore must not undo, on their way to the journal outside the shard. Each is written with its change,
 * by a trigger where one can tell, and deleted once the journal has it.
 */
export const journalOutbox = sqliteTable('journal_outbox', {
  /** It only rises, so a backup's last one says exactly which changes came after it. */
  seq: integer('seq').primaryKey({ autoIncrement: true }),
  kind: text('kind').notNull(),
  /** A JSON list of ids and secrets, of which the journal keeps hashes. The first is the player's or the club's id. */
  about: text('about').notNull(),
  /** The journal keeps this as it is, so it is only ever a number or a hash. */
  value: text('value'),
});

/** The journal's pages of the last two days, which a restore reads here in case KV does not show them yet. */
export const journalPages = sqliteTable('journal_pages', {
  key: text('key').primaryKey(),
  text: text('text').notNull(),
});

/** The runs of 32 days, numbered `day >> 5`, whose entries are copied into `entry_months`. */
export const foldedMonths = sqliteTable('folded_months', {
  month: integer('month').primaryKey(),
  /** The last player who has been copied. Null once all are. */
  stagedTo: text('staged_to'),
});

/** A player's entries of 32 days, in seven characters each. Read it through the view `past_entries`. */
export const entryMonths = sqliteTable(
  'entry_months',
  {
    month: integer('month').notNull(),
    playerId: text('player_id').notNull(),
    entries: text('entries').notNull(),
  },
  (table) => [primaryKey({ columns: [table.month, table.playerId] })],
);

/** The days that are ranked by `past_scores`. A trigger keeps them from getting counters. */
export const foldedDays = sqliteTable('folded_days', {
  day: integer('day').primaryKey(),
  /** How many entries have left the day's lists since they were trimmed. Null until they are. */
  lost: integer('lost'),
});

/** Every score of a folded day, in three characters each, by the bins of the chart of times. Triggers keep them right. */
export const pastScores = sqliteTable(
  'past_scores',
  {
    day: integer('day').notNull(),
    bin: integer('bin').notNull(),
    part: integer('part').notNull(),
    scores: text('scores').notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.bin, table.part] })],
);

/** One row of JSON: what the cron last found in this shard, and how far its work has come. */
export const upkeep = sqliteTable('upkeep', {
  id: integer('id').primaryKey(),
  state: text('state').notNull(),
});

/** Filler that is given up when the shard is full. */
export const reserve = sqliteTable('reserve', {
  id: integer('id').primaryKey(),
  filler: text('filler').notNull(),
});

/** While it has a row the shard is full, and triggers refuse new players, entries and progress. */
export const fullMark = sqliteTable('full_mark', { id: integer('id').primaryKey() });
