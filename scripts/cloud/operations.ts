/** What an operator can do to the data. The triggers on `entries` keep the counters right through all of it. */
import { SetupError } from '../../cli/local/config.ts';
import { acceptsUntilMs, addDays, FIRST_PARK_DATE, parkNumber } from '../../engine/park/calendar.ts';
import type { Score } from '../../engine/park/score.ts';
import { unpackScore } from '../../worker/db/packed-score.ts';
import { literal, type Sql } from './account.ts';

export interface ListedEntry extends Score {
  readonly player: string;
  readonly name: string;
}

/** D1 runs one query at a time, so a long delete would hold up every player. */
const PRUNED_A_QUERY = 5000;

export async function listTop(sql: Sql, date: string, limit: number): Promise<ListedEntry[]> {
  const rows = await sql<{ player: string; name: string; score: number }>(
    `select id as player, name, score from entries join players on id = player_id
     where day = ${parkNumber(date)} order by score, arrival limit ${limit}`,
  );
  return rows.map(({ score, ...player }) => ({ ...player, ...unpackScore(score) }));
}

export async function removeEntry(sql: Sql, date: string, player: string): Promise<void> {
  const removed = await sql(
    `delete from entries where player_id = ${literal(player)} and day = ${parkNumber(date)} returning day`,
  );
  if (removed.length === 0) throw new SetupError(`Player ${player} has no entry on ${date}.`);
}

export async function setBarred(sql: Sql, player: string, barred: boolean): Promise<void> {
  const changed = await sql(
    `update players set barred = ${Number(barred)} where id = ${literal(player)} returning id`,
  );
  if (changed.length === 0) throw new SetupError(`There is no player ${player}.`);
}

/** Barring comes first, so that no score can arrive after the entries are gone. Answers how many there were. */
export async function barPlayer(sql: Sql, player: string): Promise<number> {
  await setBarred(sql, player, true);
  return (await sql(`delete from entries where player_id = ${literal(player)} returning day`)).length;
}

/** Deletes the rankings of the days before a date, and expired sessions and links. Boards stay. Answers the entries deleted. */
export async function prune(sql: Sql, before: string, nowMs: number): Promise<number> {
  if (before > FIRST_PARK_DATE && nowMs < acceptsUntilMs(addDays(before, -1))) {
    throw new SetupError(`${addDays(before, -1)} has not closed yet. Choose an earlier date.`);
  }
  const old = `day < ${parkNumber(before)}`;
  // Counters go first: the delete trigger then finds nothing to correct, which saves four billed writes an entry.
  await deleteAll(sql, 'counters', 'day, shift, bucket', old);
  const entries = await deleteAll(sql, 'entries', 'player_id, day', old);
  for (const table of ['sessions', 'links'])
    await deleteAll(sql, table, 'token_hash', `expires_at_ms <= ${nowMs}`);
  return entries;
}

async function deleteAll(sql: Sql, table: string, key: string, condition: string): Promise<number> {
  for (let total = 0; ; ) {
    const { length } = await sql(
      `delete from ${table} where (${key}) in (select ${key} from ${table} where ${condition} limit ${PRUNED_A_QUERY}) returning 1`,
    );
    total += length;
    if (length < PRUNED_A_QUERY) return total;
  }
}
