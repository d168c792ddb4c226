// What an operator can do about players. A bar or a removal only moves entries aside, so either can be undone. The triggers
// keep the counters right through all of it, and doing any of it twice changes nothing more.
import { and, eq, exists, inArray, notExists, type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import type { Score } from '../../engine/park/score.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { entries, players, removals, withheldEntries } from '../../worker/db/schema.ts';
import { unpackScore } from '../../worker/ranking/packed-score.ts';
import { SetupError } from '../errors.ts';
import { moveEntries } from '../shards/journal-kinds.ts';
import type { Orm } from '../shards/orm.ts';
import { fromEveryShard, inTheirShards, type Shards } from '../shards/shard.ts';
import { type Action, isUndoing } from './action.ts';
import { erase } from './erase.ts';
import { logPlayers } from './log.ts';

/** A player whom an action would change. `entries` is how many of theirs it would take out of the rankings, or put back. */
export interface Affected {
  readonly player: string;
  readonly name: string;
  readonly entries: number;
}

export interface ListedEntry extends Score {
  readonly player: string;
  readonly name: string;
}

type EntryTable = typeof entries | typeof withheldEntries;
type Statements = BatchItem<'sqlite'>[];

export async function listTop(shards: Shards, date: string, limit: number): Promise<ListedEntry[]> {
  const rows = await fromEveryShard(shards, (db) =>
    db
      .select({ player: players.id, name: players.name, score: entries.score, arrival: entries.arrival })
      .from(entries)
      .innerJoin(players, eq(players.id, entries.playerId))
      .where(eq(entries.day, parkNumber(date)))
      .orderBy(entries.score, entries.arrival)
      .limit(limit),
  );
  return rows
    .sort((a, b) => a.score - b.score || a.arrival - b.arrival)
    .slice(0, limit)
    .map(({ player, name, score }) => ({ player, name, ...unpackScore(score) }));
}

/** Says what an action would do, and changes nothing. It is refused if it would touch nobody. */
export async function preview(shards: Shards, action: Action, ids: readonly string[]): Promise<Affected[]> {
  const table = isUndoing(action) ? withheldEntries : entries;
  const affected = await inTheirShards(shards, ids, (db, own) =>
    db
      .select({
        player: players.id,
        name: players.name,
        entries: db.$count(table, and(eq(table.playerId, players.id), entriesMovedBy(db, action))),
      })
      .from(players)
      .where(playersTouchedBy(db, action, own)),
  );
  if (affected.length > 0) return affected;
  const who = ids.length === 1 ? `${ids[0]}` : 'among those';
  const lacking = { remove: 'with an entry on', reinstate: 'who was removed from' };
  const detail = 'date' in action ? ` ${lacking[action.type]} ${action.date}` : '';
  throw new SetupError(`There is no player ${who}${detail}.`);
}

/** Each query changes some players and logs it in their shard, whole or not at all. */
export async function act(
  shards: Shards,
  action: Action,
  ids: readonly string[],
  nowMs: number,
): Promise<void> {
  if (action.type === 'erase') {
    await erase(shards, ids, { loggedAs: 'erase', nowMs });
    return;
  }
  const what = 'date' in action ? `${action.type} ${action.date}` : action.type;
  await inTheirShards(shards, ids, (db, own) =>
    db.batch([
      logPlayers(db, what, nowMs, playersTouchedBy(db, action, own)),
      ...statementsOf(db, action, own),
    ]),
  );
}

function playersTouchedBy(db: Orm, action: Action, ids: string[]): SQL | undefined {
  const isNamed = inArray(players.id, ids);
  if (!('date' in action)) return isNamed;
  const table = action.type === 'remove' ? entries : removals;
  const theirs = and(eq(table.playerId, players.id), eq(table.day, parkNumber(action.date)));
  return and(isNamed, exists(db.select().from(table).where(theirs)));
}

/** Of the ranked entries, or for an undoing of the withheld ones. An entry returns once neither a bar nor a removal holds it. */
function entriesMovedBy(db: Orm, action: Action): SQL | undefined {
  const { playerId, day } = withheldEntries;
  switch (action.type) {
    case 'remove':
      return eq(entries.day, parkNumber(action.date));
    case 'reinstate': {
      const barred = db
        .select()
        .from(players)
        .where(and(eq(players.id, playerId), eq(players.barred, true)));
      return and(eq(day, parkNumber(action.date)), notExists(barred));
    }
    case 'unbar': {
      const removal = db
        .select()
        .from(removals)
        .where(and(eq(removals.playerId, playerId), eq(removals.day, day)));
      return action.keepsRemovals ? notExists(removal) : undefined;
    }
    case 'reset-name':
      return sql`false`;
    default:
      return undefined;
  }
}

function statementsOf(db: Orm, action: Action, ids: string[]): Statements {
  const moved = (table: EntryTable) => and(inArray(table.playerId, ids), entriesMovedBy(db, action));
  const move = (from: EntryTable, to: EntryTable) => moveEntries(db, from, to, moved(from));
  const setBar = (barred: boolean) => db.update(players).set({ barred }).where(inArray(players.id, ids));
  const liftRemovals = (which?: SQL) =>
    db.delete(removals).where(and(inArray(removals.playerId, ids), which));

  switch (action.type) {
    case 'remove': {
      const days = db
        .select({ playerId: entries.playerId, day: entries.day })
        .from(entries)
        .where(moved(entries));
      return [db.insert(removals).select(days).onConflictDoNothing(), ...move(entries, withheldEntries)];
    }
    case 'reinstate':
      return [liftRemovals(eq(removals.day, parkNumber(action.date))), ...move(withheldEntries, entries)];
    case 'bar':
      return [setBar(true), ...move(entries, withheldEntries)];
    case 'unbar':
      return [
        setBar(false),
        ...(action.keepsRemovals ? [] : [liftRemovals()]),
        ...move(withheldEntries, entries),
      ];
    default: {
      const name = sql`'Guest ' || (1000 + abs(random() % 9000))`;
      return [db.update(players).set({ name }).where(inArray(players.id, ids))];
    }
  }
}
