// Which clubs a shard's players are in. A join holds a place first, and the hold counts until the club's home has been
// asked what became of it, so no failure lets a player pass the limit.
import { sql } from 'drizzle-orm';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { clubs, memberships, players } from '../db/schema.ts';
import {
  CLAIMED_SESSION,
  type Claim,
  type SignedInPlayer,
  selectSignedInPlayer,
} from '../players/session-queries.ts';
import { CLUB_LIMITS, type StoredClub } from './club.ts';

/** No join takes longer. */
const HELD_MS = 60_000;

const CLUB = sql.placeholder('clubId');
const PLAYER = sql.placeholder('playerId');
const NOW = sql.placeholder('nowMs');
const TAKES_PLACE = sql`(not is_former or held_until_ms is not null)`;

interface Membership {
  readonly clubId: string;
  readonly heldUntilMs: number | null;
  readonly takesPlace: 0 | 1;
  readonly copy: StoredClub | undefined;
}

const selectMemberships = compile<{ playerId: string }>(sql`
  select club_id as clubId, held_until_ms as heldUntilMs, ${TAKES_PLACE} as takesPlace, club
  from ${memberships} left join ${clubs} on id = club_id where player_id = ${PLAYER} order by club_id`);

export async function readMemberships(db: Database, playerId: string): Promise<Membership[]> {
  const found = await db((orm) => selectMemberships(orm, { playerId }).all());
  return rowsOf<Omit<Membership, 'copy'> & { club: string | null }>(found).map(({ club, ...row }) => ({
    ...row,
    copy: club === null ? undefined : JSON.parse(club),
  }));
}

const selectAnyClub = compile<Claim>(sql`
  select 1 from ${memberships}
  where player_id = ${PLAYER} and ${TAKES_PLACE} and exists (select 1 from ${CLAIMED_SESSION}) limit 1`);

/** A session's player, and whether they are in a club, which spares most players ever asking for their clubs. */
export async function findPlayerWithClubs(db: Database, claim: Claim) {
  const [sessions, found] = await db((orm) =>
    orm.$client.batch([selectSignedInPlayer(orm, claim), selectAnyClub(orm, claim)]),
  );
  return { player: rowsOf<SignedInPlayer>(sessions)[0], isInClubs: rowsOf(found).length > 0 };
}

type Holding = { playerId: string; clubId: string; nowMs: number };

const insertHold = compile<Holding>(sql`
  insert into ${memberships} (player_id, club_id, held_until_ms)
  select id, ${CLUB}, ${NOW} + ${HELD_MS} from ${players}
  where id = ${PLAYER} and ${CLUB_LIMITS.clubsAPlayer} > (
    select count(*) from ${memberships} where player_id = ${PLAYER} and club_id != ${CLUB} and ${TAKES_PLACE})
  on conflict (player_id, club_id) do update set held_until_ms = excluded.held_until_ms
    where is_former or held_until_ms is not null`);

const selectHold = compile<Holding>(
  sql`select 1 from ${memberships} where player_id = ${PLAYER} and club_id = ${CLUB} and ${TAKES_PLACE}`,
);

/** Answers false if the player has no place left. */
export async function holdPlace(db: Database, holding: Holding): Promise<boolean> {
  const [, held] = await db((orm) => orm.$client.batch([insertHold(orm, holding), selectHold(orm, holding)]));
  return rowsOf(held).length > 0;
}

const IS_LAPSED = sql`player_id = ${PLAYER} and held_until_ms <= ${NOW}
  and club_id in (select value from json_each(${sql.placeholder('clubIds')}))`;

const releasing = [
  sql`delete from ${memberships} where ${IS_LAPSED} and not is_former`,
  sql`update ${memberships} set held_until_ms = null where ${IS_LAPSED}`,
].map(compile<{ playerId: string; clubIds: string; nowMs: number }>);

export async function releaseHolds(
  db: Database,
  lapsed: { playerId: string; clubIds: readonly string[]; nowMs: number },
): Promise<void> {
  const values = { ...lapsed, clubIds: JSON.stringify(lapsed.clubIds) };
  await db((orm) => orm.$client.batch(releasing.map((statement) => statement(orm, values))));
}
