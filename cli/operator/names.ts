// Finding who holds a name, and the names that players have reported.

import { present } from '../../engine/core/result.ts';
import { SetupError } from '../package/config.ts';
import { literal } from '../remote/account.ts';
import type { Shards } from './moderation.ts';
import { fromEveryShard } from './shards.ts';

const MOST_FOUND = 200;
const MOST_REPORTS = 50;
const LONGEST_SEARCH = 100;

interface NamedPlayer {
  readonly player: string;
  readonly name: string;
  readonly isBarred: 0 | 1;
}

interface NamedClub {
  readonly club: string;
  readonly name: string;
}

export interface Holders {
  readonly players: readonly NamedPlayer[];
  readonly clubs: readonly NamedClub[];
}

export interface Report extends Holders {
  readonly name: string;
  readonly count: number;
  readonly place: string;
  readonly at: string;
}

/** No index holds names, so this reads every player's row. Case is ignored for the letters A to Z. */
export function findNames(shards: Shards, typed: string): Promise<Holders> {
  const text = typed.trim().normalize('NFC');
  if (text === '' || text.length > LONGEST_SEARCH)
    throw new SetupError(`Search for 1 to ${LONGEST_SEARCH} characters.`);
  return holdersWhere(shards, `instr(lower(name), lower(${literal(text)})) > 0`);
}

/** The most reported first, each with those who hold the name now. A racer's name may have no holder. */
export async function listReports(shards: Shards): Promise<Report[]> {
  const reports = await present(shards[0]).sql<{ name: string; count: number; place: string; atMs: number }>(
    `select name, count, place, at_ms as atMs from reports order by count desc, at_ms desc limit ${MOST_REPORTS}`,
  );
  if (reports.length === 0) return [];
  // Names are matched by their start, which keeps the query short enough for a command line however long they are.
  const starts = reports.map(({ name }) => literal([...name].slice(0, 40).join('')));
  const { players, clubs } = await holdersWhere(
    shards,
    `substr(name, 1, 40) in (${starts.join()})`,
    10 * MOST_FOUND,
  );
  return reports.map(({ atMs, ...report }) => ({
    ...report,
    at: new Date(atMs).toISOString(),
    players: players.filter(({ name }) => name === report.name),
    clubs: clubs.filter(({ name }) => name === report.name),
  }));
}

export async function dismissReport(shards: Shards, name: string, nowMs: number): Promise<void> {
  const theirs = `reports where name = ${literal(name.normalize('NFC'))}`;
  const dismissed = await present(shards[0]).sql(
    `insert into operator_log (at_ms, action, players) select ${nowMs}, 'dismiss', json_array(name) from ${theirs};
     delete from ${theirs} returning 1`,
  );
  if (dismissed.length === 0) throw new SetupError(`There is no report of ${JSON.stringify(name)}.`);
}

/** Changes every shard's copy alike. */
export async function resetClubName(shards: Shards, id: string, nowMs: number): Promise<void> {
  const changed = await fromEveryShard(
    shards,
    `insert into operator_log (at_ms, action, players)
       select ${nowMs}, 'reset-club', json_array(id || ' ' || (club ->> 'name')) from clubs where id = ${literal(id)};
     update clubs set version = version + 1, club = json_set(club, '$.name', 'Club', '$.version', version + 1)
     where id = ${literal(id)} returning 1`,
  );
  if (changed.length === 0) throw new SetupError(`There is no club ${id}.`);
}

async function holdersWhere(shards: Shards, condition: string, limit = MOST_FOUND): Promise<Holders> {
  const rows = await fromEveryShard<{ id: string; name: string; isBarred: 0 | 1 | null }>(
    shards,
    `select * from (
       select id, club ->> 'name' as name, null as isBarred from clubs union all select id, name, barred from players)
     where ${condition} limit ${limit}`,
  );
  const clubs = new Map(
    rows.flatMap(({ id, name, isBarred }) => (isBarred === null ? [[id, { club: id, name }]] : [])),
  );
  return {
    players: rows
      .flatMap(({ id, name, isBarred }) => (isBarred === null ? [] : [{ player: id, name, isBarred }]))
      .slice(0, limit),
    clubs: [...clubs.values()],
  };
}
