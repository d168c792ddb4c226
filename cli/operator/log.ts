// The record of what the operator did. A trigger blanks a row when its player is erased or its club ends.
import { desc, inArray, type SQL, sql } from 'drizzle-orm';
import { operatorLog, players } from '../../worker/db/schema.ts';
import type { Orm } from '../shards/orm.ts';
import { fromEveryShard, type Shards } from '../shards/shard.ts';

export interface LoggedAction {
  readonly at: string;
  readonly action: string;
  /** With the names that they had then. */
  readonly subjects: readonly { readonly id: string; readonly name: string }[];
  /** How many of the players that it touched have been erased, and so are not named. */
  readonly unnamed: number;
}

/** Logs an action on each player who matches. It belongs in the batch that carries the action out. */
export function logPlayers(db: Orm, action: string, nowMs: number, which: SQL | undefined) {
  const row = { ...entryOf(action, nowMs), playerId: players.id, clubId: NOTHING, name: players.name };
  const count = sql<number>`1`.as('count');
  return db.insert(operatorLog).select(
    db
      .select({ ...row, count })
      .from(players)
      .where(which),
  );
}

/** The same for an erasure, which is logged as a count alone. */
export function logCount(db: Orm, action: string, nowMs: number, which: SQL | undefined) {
  const row = { ...entryOf(action, nowMs), playerId: NOTHING, clubId: NOTHING, name: NOTHING };
  const count = sql<number>`count(*)`.as('count');
  return db.insert(operatorLog).select(
    db
      .select({ ...row, count })
      .from(players)
      .where(which)
      .having(sql`count(*) > 0`),
  );
}

const NOTHING = sql<null>`null`.as('nothing');

function entryOf(action: string, nowMs: number) {
  return { atMs: sql<number>`${nowMs}`.as('at_ms'), action: sql<string>`${action}`.as('action') };
}

/** The latest first. One action has rows in each shard that it touched, and these are joined. */
export async function readLog(shards: Shards, limit: number): Promise<LoggedAction[]> {
  const { atMs } = operatorLog;
  const rows = await fromEveryShard(shards, (db) => {
    const latest = db.selectDistinct({ atMs }).from(operatorLog).orderBy(desc(atMs)).limit(limit);
    return db.select().from(operatorLog).where(inArray(atMs, latest));
  });
  const actions = new Map<
    string,
    { at: string; action: string; names: Map<string, string>; unnamed: number }
  >();
  for (const { atMs, action, playerId, clubId, name, count } of rows.sort((a, b) => b.atMs - a.atMs)) {
    const key = `${atMs} ${action}`;
    const joined = actions.get(key) ?? {
      at: new Date(atMs).toISOString(),
      action,
      names: new Map(),
      unnamed: 0,
    };
    const id = playerId ?? clubId;
    if (id === null) joined.unnamed += count;
    else joined.names.set(id, name ?? '');
    actions.set(key, joined);
  }
  return [...actions.values()]
    .slice(0, limit)
    .map(({ names, ...logged }) => ({ ...logged, subjects: [...names].map(([id, name]) => ({ id, name })) }));
}

/** A line for each player or club that an action touched. */
export function subjectLines({ action, subjects, unnamed }: LoggedAction): string[] {
  const rest = action === 'dismiss' ? 'a report' : `${unnamed} erased`;
  return [...subjects.map(({ id, name }) => `${id} ${name}`), ...(unnamed > 0 ? [rest] : [])];
}
