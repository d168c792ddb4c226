// What an operator can do about players. The triggers keep the counters right through all of it, and doing any of it
// twice changes nothing more.

import type { Score } from '../../engine/park/score.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { shardOf } from '../../worker/db/shard-names.ts';
import { unpackScore } from '../../worker/ranking/packed-score.ts';
import { SetupError } from '../package/config.ts';
import { literal } from '../remote/account.ts';
import { fromEveryShard, onEveryShard, type Shard } from './shards.ts';

export type Shards = readonly Pick<Shard, 'sql'>[];

/** Few enough that an action on them fits in one command, and does not hold the shard up. */
const PLAYERS_A_QUERY = 100;

export type Action =
  | { readonly type: 'remove'; readonly date: string }
  | { readonly type: 'bar' | 'unbar' | 'reset-name' | 'erase' };

export const ACTION_TYPES = ['remove', 'bar', 'unbar', 'reset-name', 'erase'] as const;

/** `date` matters only to a removal. */
export function actionOf(type: Action['type'], date: string): Action {
  return type === 'remove' ? { type, date } : { type };
}

/** A player whom an action would change. `entries` is how many of theirs it would delete. */
export interface Affected {
  readonly player: string;
  readonly name: string;
  readonly entries: number;
}

export interface ListedEntry extends Score {
  readonly player: string;
  readonly name: string;
}

export async function listTop(shards: Shards, date: string, limit: number): Promise<ListedEntry[]> {
  const rows = await fromEveryShard<{ player: string; name: string; score: number; arrival: number }>(
    shards,
    `select id as player, name, score, arrival from entries join players on id = player_id
     where day = ${parkNumber(date)} order by score, arrival limit ${limit}`,
  );
  return rows
    .sort((a, b) => a.score - b.score || a.arrival - b.arrival)
    .slice(0, limit)
    .map(({ player, name, score }) => ({ player, name, ...unpackScore(score) }));
}

/** Says what an action would do, and changes nothing. It is refused if it would touch nobody. */
export async function preview(
  shards: Shards,
  action: Action,
  players: readonly string[],
): Promise<Affected[]> {
  const deleted = entriesDeletedBy(action);
  const found = await inTheirShards<Affected>(
    shards,
    players,
    (
      ids,
    ) => `select id as player, name, (select count(*) from entries where player_id = id and ${deleted}) as entries
      from players where id in (${ids})`,
  );
  const affected = action.type === 'remove' ? found.filter(({ entries }) => entries > 0) : found;
  if (affected.length > 0) return affected;
  const who = players.length === 1 ? `${players[0]}` : 'among those';
  throw new SetupError(
    action.type === 'remove' ? `Player ${who} has no entry on ${action.date}.` : `There is no player ${who}.`,
  );
}

/** Each query changes some players and logs it in their shard, whole or not at all. */
export async function act(
  shards: Shards,
  action: Action,
  players: readonly string[],
  nowMs: number,
): Promise<void> {
  const what = action.type === 'remove' ? `remove ${action.date}` : action.type;
  // An erased player's name is not kept, even here.
  const who = action.type === 'erase' ? 'id' : "id || ' ' || name";
  await inTheirShards(shards, players, (ids) =>
    [
      `insert into operator_log (at_ms, action, players)
        select ${nowMs}, ${literal(what)}, json_group_array(${who}) from players where id in (${ids}) having count(*) > 0`,
      ...statementsOf(action, ids),
    ].join(';\n'),
  );
}

function entriesDeletedBy(action: Action): string {
  if (action.type === 'remove') return `day = ${parkNumber(action.date)}`;
  return String(action.type === 'bar' || action.type === 'erase');
}

function statementsOf(action: Action, ids: string): string[] {
  const theirEntries = `entries where player_id in (${ids}) and ${entriesDeletedBy(action)}`;
  switch (action.type) {
    case 'remove':
      return [
        `insert or ignore into removals select player_id, day from ${theirEntries}`,
        `delete from ${theirEntries}`,
      ];
    case 'bar':
      return [`update players set barred = 1 where id in (${ids})`, `delete from ${theirEntries}`];
    case 'unbar':
      return [
        `update players set barred = 0 where id in (${ids})`,
        `delete from removals where player_id in (${ids})`,
      ];
    case 'reset-name':
      return [`update players set name = 'Guest ' || (1000 + abs(random() % 9000)) where id in (${ids})`];
    case 'erase':
      return [`delete from players where id in (${ids})`];
  }
}

async function inTheirShards<Row>(
  shards: Shards,
  players: readonly string[],
  query: (ids: string) => string,
): Promise<Row[]> {
  const rows = await onEveryShard(shards, async ({ sql }, shard) => {
    const own = [...new Set(players)].filter((id) => shardOf('playerId', id) === shard);
    const found: Row[] = [];
    while (own.length > 0)
      found.push(...(await sql<Row>(query(own.splice(0, PLAYERS_A_QUERY).map(literal).join()))));
    return found;
  });
  return rows.flat();
}

export interface LoggedAction {
  readonly at: string;
  readonly action: string;
  /** Each is an id, and then the name that the player had. */
  readonly players: readonly string[];
}

/** The latest first. One action has a row in each shard that it touched, and these are joined. */
export async function readLog(shards: Shards, limit: number): Promise<LoggedAction[]> {
  const rows = await fromEveryShard<{ atMs: number; action: string; players: string }>(
    shards,
    `select at_ms as atMs, action, players from operator_log
     where at_ms in (select distinct at_ms from operator_log order by at_ms desc limit ${limit})`,
  );
  const actions = new Map<string, LoggedAction>();
  for (const { atMs, action, players } of rows.sort((a, b) => b.atMs - a.atMs)) {
    const key = `${atMs} ${action}`;
    actions.set(key, {
      at: new Date(atMs).toISOString(),
      action,
      players: [...new Set<string>([...(actions.get(key)?.players ?? []), ...JSON.parse(players)])],
    });
  }
  return [...actions.values()].slice(0, limit);
}
