// How a shard takes a version of a club. The Worker and the operator's commands both store clubs by these statements.
import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import { clubs, journalOutbox, memberships, players } from '../db/schema.ts';
import type { StoredClub } from './club.ts';

export interface Writing {
  readonly clubId: string;
  readonly version: number;
  /** As JSON. */
  readonly club: string;
  readonly isHome: number;
}

type Values = { readonly [Key in keyof Writing]: Writing[Key] | Placeholder };

/** Selects the ids of the players in some seats of this shard's copy of a club. */
export const playersIn = (clubId: Values['clubId'], seats: 'seats' | 'formerSeats'): SQL => sql`
  select value ->> 'playerId' from json_each((${copyOf(clubId)}), ${sql.raw(`'$.${seats}'`)})`;

export const copyOf = (clubId: Values['clubId']): SQL =>
  sql`select ${clubs.club} from ${clubs} where ${clubs.id} = ${clubId}`;

/** Who a club's invitation lets in, for the journal: the invitation, and then the marks of those removed as JSON. */
export const doorOf = ({ invite, removed }: StoredClub): string =>
  invite + (removed ? JSON.stringify(removed) : '');

const doorIn = (club: SQL): SQL => sql`((${club} ->> 'invite') || coalesce(${club} -> 'removed', ''))`;

/**
 * Stores a version unless the shard has that one or a later, and makes the memberships match. A copy that no player of
 * the shard needs goes. A home journals each change of the members or the invitation. The third statement selects the
 * version that stood.
 */
export function statementsToStore({ clubId, version, club, isHome }: Values): [SQL, SQL, SQL, ...SQL[]] {
  const seated = playersIn(clubId, 'seats');
  const named = sql`${seated} union ${playersIn(clubId, 'formerSeats')}`;
  const isOfClub = sql`${memberships.clubId} = ${clubId}`;
  const [before, after] = [sql`${clubs.club}`, sql`sent.next`];
  return [
    sql`insert into ${journalOutbox} (kind, about, value)
      select 'club', (select json_group_array(value) from (
        select ${clubId} as value union all select ${doorIn(after)}
        union all select value ->> 'playerId' from json_each(${after}, '$.seats'))), cast(${version} as integer)
      from ${clubs}, (select ${club} as next) as sent
      where ${clubs.id} = ${clubId} and ${isHome} and ${clubs.version} < ${version}
        and (${doorIn(before)}, ${before} -> 'seats') != (${doorIn(after)}, ${after} -> 'seats')`,
    sql`insert into ${clubs} (id, version, club) values (${clubId}, ${version}, ${club})
      on conflict (id) do update set version = excluded.version, club = excluded.club where excluded.version > ${clubs.version}`,
    copyOf(clubId),
    sql`delete from ${memberships}
      where ${isOfClub} and ${memberships.heldUntilMs} is null and ${memberships.playerId} not in (${named})`,
    sql`insert into ${memberships} (player_id, club_id, is_former)
      select ${players.id}, ${clubId}, ${players.id} not in (${seated}) from ${players} where ${players.id} in (${named})
      on conflict (player_id, club_id) do update
        set is_former = excluded.is_former, held_until_ms = iif(excluded.is_former, held_until_ms, null)
        where is_former != excluded.is_former or (held_until_ms is not null and not excluded.is_former)`,
    sql`delete from ${clubs}
      where ${clubs.id} = ${clubId} and not ${isHome} and not exists (select 1 from ${memberships} where ${isOfClub})`,
  ];
}
