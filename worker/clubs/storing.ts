// How a shard takes a version of a club. The Worker and the operator's commands both store clubs by these statements.
import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import { clubs, journalOutbox, memberships, players } from '../db/schema.ts';

export interface Writing {
  readonly clubId: string;
  readonly version: number;
  /** As JSON. */
  readonly club: string;
  readonly isHome: number;
}

type Values = { readonly [Key in keyof Writing]: Writing[Key] | Placeholder };

/** The ids of the players in this shard's copy of a club. */
export const seatedIn = (clubId: Values['clubId']): SQL => sql`(
  select value ->> 'playerId' from json_each((select ${clubs.club} from ${clubs} where ${clubs.id} = ${clubId}), '$.seats'))`;

export const copyOf = (clubId: Values['clubId']): SQL =>
  sql`select ${clubs.club} from ${clubs} where ${clubs.id} = ${clubId}`;

/**
 * Stores a version unless the shard has that one or a later, and makes the memberships match. A copy that no player of
 * the shard needs goes. A home journals each change. The third statement selects the version that stood.
 */
export function statementsToStore({ clubId, version, club, isHome }: Values): [SQL, SQL, SQL, ...SQL[]] {
  const seated = seatedIn(clubId);
  const isOfClub = sql`${memberships.clubId} = ${clubId}`;
  return [
    sql`insert into ${journalOutbox} (kind, about, value)
      select 'club', (select json_group_array(value) from (
        select ${clubId} as value union all select ${club} ->> 'invite'
        union all select value ->> 'playerId' from json_each(${club}, '$.seats'))), cast(${version} as integer)
      from ${clubs} where ${clubs.id} = ${clubId} and ${isHome} and ${clubs.version} < ${version}`,
    sql`insert into ${clubs} (id, version, club) values (${clubId}, ${version}, ${club})
      on conflict (id) do update set version = excluded.version, club = excluded.club where excluded.version > ${clubs.version}`,
    copyOf(clubId),
    sql`delete from ${memberships}
      where ${isOfClub} and ${memberships.heldUntilMs} is null and ${memberships.playerId} not in ${seated}`,
    sql`insert into ${memberships} (player_id, club_id) select ${players.id}, ${clubId} from ${players} where ${players.id} in ${seated}
      on conflict (player_id, club_id) do update set held_until_ms = null where held_until_ms is not null`,
    sql`delete from ${clubs}
      where ${clubs.id} = ${clubId} and not ${isHome} and not exists (select 1 from ${memberships} where ${isOfClub})`,
  ];
}
