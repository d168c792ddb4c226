// What an operator can do about players. A bar or a removal only moves entries aside, so either can be undone. The triggers
// keep the counters right through all of it, and doing any of it twice changes nothing more.
import { and, eq, exists, inArray, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import type { Score } from '../../engine/park/score.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { IS_FOLDED_AWAY, pastEntries } from '../../worker/db/past-entries.ts';
import { entries, players, removals, withheldEntries } from '../../worker/db/schema.ts';
import { unpackScore } from '../../worker/ranking/packed-score.ts';
import { SetupError } from '../errors.ts';
import { type EntryTable, rankAgain, withhold } from '../shards/journal-kinds.ts';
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
  function entriesMoved(db: Orm): SQL<number> {
    const countIn = (table: EntryTable, which?: SQL) =>
      db.$count(table, and(eq(table.playerId, players.id), entriesMovedBy(db, action, table), which));
    if (isUndoing(action)) return countIn(withheldEntries);
    return sql`${countIn(entries)} + ${countIn(pastEntries, IS_FOLDED_AWAY)}`;
  }
  const affected = await inTheirShards(shards, ids, (db, own) =>
    db
      .select({
        player: players.id,
        name: players.name,
        entries: entriesMoved(db),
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
  const hasRowIn = (table: EntryTable | typeof removals) =>
    exists(
      db
        .select()
        .from(table)
        .where(and(eq(table.playerId, players.id), eq(table.day, parkNumber(action.date)))),
    );
  return and(
    isNamed,
    action.type === 'remove' ? or(hasRowIn(entries), hasRowIn(pastEntries)) : hasRowIn(removals),
  );
}

/** Of the ranked entries, or for an undoing of the withheld ones. An entry returns once neither a bar nor a removal holds it. */
function entriesMovedBy(db: Orm, action: Action, { playerId, day }: EntryTable): SQL | undefined {
  switch (action.type) {
    case 'remove':
      return eq(day, parkNumber(action.date));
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
  const moved = (table: EntryTable) => and(inArray(table.playerId, ids), entriesMovedBy(db, action, table));
  const setBar = (barred: boolean) => db.update(players).set({ barred }).where(inArray(players.id, ids));
  const liftRemovals = (which?: SQL) =>
    db.delete(removals).where(and(inArray(removals.playerId, ids), which));

  switch (action.type) {
    case 'remove': {
      const noteRemovals = (table: EntryTable) =>
        db
          .insert(removals)
          .select(db.select({ playerId: table.playerId, day: table.day }).from(table).where(moved(table)))
          .onConflictDoNothing();
      return [noteRemovals(entries), noteRemovals(pastEntries), ...withhold(db, moved)];
    }
    case 'reinstate':
      return [liftRemovals(eq(removals.day, parkNumber(action.date))), ...rankAgain(db, moved)];
    case 'bar':
      return [setBar(true), ...withhold(db, moved)];
    case 'unbar':
      return [setBar(false), ...(action.keepsRemovals ? [] : [liftRemovals()]), ...rankAgain(db, moved)];
    default: {
      const name = sql`'Guest ' || (1000 + abs(random() % 9000))`;
      return [db.update(players).set({ name }).where(inArray(players.id, ids))];
    }
  }
}
