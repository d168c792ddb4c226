// All that a player's shard holds about them, for them to download.
import { getTableColumns, getTableName, is } from 'drizzle-orm';
import { getTableConfig, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { LEAGUE_SIZE } from '../../engine/park/league.ts';
import { FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import type { Database } from '../db/database.ts';
import { pastEntries } from '../db/past-entries.ts';
import * as schema from '../db/schema.ts';
import { MS_BITS } from '../ranking/packed-score.ts';
import { openPage } from '../sync/packing.ts';

const dateOf = (column: string): string => `date('${FIRST_PARK_DATE}', (${column} - 1) || ' days')`;

/** Columns that would mean nothing to a reader as they are stored. Each is shown as these fields. */
const READABLE: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  day: { date: dateOf('day') },
  monday: { monday: dateOf('monday') },
  score: {
    stars: `3 - (score >> ${MS_BITS + 3})`,
    peak: `(score >> ${MS_BITS}) & 7`,
    ms: `score & ${2 ** MS_BITS - 1}`,
  },
  run: { run: 'json(run)' },
  facts: { facts: 'json(facts)' },
  player_id: {},
  slot: {},
};

/**
 * Any table with a `player_id` is included, so a new one cannot be forgotten. The hashes of secrets are not.
 * `entry_months` is read through its view.
 */
const OWN_ROWS = [...Object.values(schema), pastEntries]
  .filter((table) => is(table, SQLiteTable) && table !== schema.entryMonths)
  .flatMap((table) => {
    const { name } = getTableConfig(table);
    const columns = Object.entries(getTableColumns(table)).filter(
      ([, column]) => !column.name.endsWith('_hash'),
    );
    const owner = table === schema.players ? 'id' : columns.find(([key]) => key === 'playerId')?.[1].name;
    const fields = columns.flatMap(([key, column]) =>
      Object.entries(READABLE[column.name] ?? { [key]: `"${column.name}"` }),
    );
    const row = `json_object(${fields.map(([field, value]) => `'${field}', ${value}`).join(', ')})`;
    return owner
      ? [
          {
            name: table === pastEntries ? getTableName(schema.entryMonths) : name,
            sql: `select ${row} as json from ${name} where ${owner} = ?`,
          },
        ]
      : [];
  });

/** A club's row also holds its invitation and the other members, which are not the player's to take. */
const CLUBS = `
  select json_object('id', clubs.id, 'name', club ->> 'name', 'seat', json(seat.value), 'wins', (
    select json_group_array(json_object('week', win.key, 'points', win.value ->> 0))
    from json_each(club, '$.wins') as win, json_each(win.value) as winner
    where winner.key > 0 and winner.value = seat.value ->> 'number')) as json
  from memberships join clubs on clubs.id = club_id,
    json_each(json_array(club -> 'seats', club -> 'formerSeats')) as seats, json_each(seats.value) as seat
  where player_id = ? and seat.value ->> 'playerId' = player_id`;

/** A league's row also holds how the other seats ended. */
const LEAGUE_OUTCOMES = `
  select json_object('monday', ${dateOf('monday')}, 'rank', own ->> 0, 'points', own ->> 1, 'change', own ->> 2) as json
  from (
    select monday, outcomes ->> (seat % ${LEAGUE_SIZE}) as own from league_seats join league_outcomes using (monday, tier)
    where player_id = ? and league = seat / ${LEAGUE_SIZE})
  where own is not null`;

const QUERIES = [
  ...OWN_ROWS,
  { name: 'league_outcomes', sql: LEAGUE_OUTCOMES },
  { name: 'clubs', sql: CLUBS },
];

function withFactsUnpacked(json: string): string {
  const row = JSON.parse(json);
  return JSON.stringify({ ...row, facts: openPage({ ...row, name: row.page }).facts });
}

/** A JSON object with a list of rows for each table. */
export async function readPlayerData(db: Database, playerId: string): Promise<string> {
  const answers = await db(({ $client }) =>
    $client.batch<{ json: string }>(QUERIES.map(({ sql }) => $client.prepare(sql).bind(playerId))),
  );
  const tables = QUERIES.map(({ name }, index) => {
    const rows = answers[index]?.results.map(({ json }) => json) ?? [];
    return `"${name}":[${name === getTableName(schema.factPages) ? rows.map(withFactsUnpacked) : rows}]`;
  });
  return `{${tables.join(',')}}`;
}
