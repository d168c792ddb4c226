// One shard's copies of clubs, and its players' memberships.
import { sql } from 'drizzle-orm';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { clubs, entries, memberships, players } from '../db/schema.ts';
import {
  CLAIMED_SESSION,
  type Claim,
  type SignedInPlayer,
  selectSignedInPlayer,
} from '../players/session-queries.ts';
import { CLUB_LIMITS, type StoredClub } from './club.ts';
import type { Entry } from './standings.ts';
import { copyOf, seatedIn, statementsToStore, type Writing } from './storing.ts';

const HELD_MS = 60_000;

export interface Days {
  readonly firstDay: number;
  readonly lastDay: number;
}

export interface FoundMember {
  readonly playerId: string;
  readonly name: string;
  readonly barred: 0 | 1;
  readonly entries: readonly Entry[];
}

/** What one shard holds of a club. */
export interface ClubPart {
  readonly copy: StoredClub | undefined;
  readonly members: readonly FoundMember[];
}

const CLUB = sql.placeholder('clubId');
const PLAYER = sql.placeholder('playerId');

const selectCopy = compile<{ clubId: string }>(copyOf(CLUB));

/** It takes the seats of this shard's copy and those that the caller knows, since either may be the later. */
const selectMembers = compile<{ clubId: string; known: string } & Days>(sql`
  select id as playerId, name, barred, (
    select json_group_array(json_array(day, score, arrival, tries)) from ${entries}
    where player_id = id and day between ${sql.placeholder('firstDay')} and ${sql.placeholder('lastDay')}) as entries
  from ${players}
  where id in (select * from ${seatedIn(CLUB)} union select value from json_each(${sql.placeholder('known')}))`);

export async function readClubPart(
  db: Database,
  clubId: string,
  known: readonly string[],
  days: Days,
): Promise<ClubPart> {
  const values = { clubId, known: JSON.stringify(known), ...days };
  return partOf(await db((orm) => orm.$client.batch([selectCopy(orm, values), selectMembers(orm, values)])));
}

/** The same for the caller's own shard, with their session in the same call. */
export async function readOwnClubPart(
  db: Database,
  claim: Claim,
  clubId: string,
  days: Days,
): Promise<ClubPart & { player: SignedInPlayer | undefined }> {
  const values = { ...claim, clubId, known: '[]', ...days };
  const statements = [selectCopy, selectMembers, selectSignedInPlayer];
  const results = await db((orm) => orm.$client.batch(statements.map((statement) => statement(orm, values))));
  return { ...partOf(results), player: rowsOf<SignedInPlayer>(results[2])[0] };
}

function partOf([copies, members]: D1Result[]): ClubPart {
  return {
    copy: clubsIn(copies)[0],
    members: rowsOf<Omit<FoundMember, 'entries'> & { entries: string }>(members).map((row) => ({
      ...row,
      entries: JSON.parse(row.entries),
    })),
  };
}

function clubsIn(result: D1Result | undefined): StoredClub[] {
  return rowsOf<{ club: string }>(result).map(({ club }) => JSON.parse(club));
}

export async function readClub(db: Database, clubId: string): Promise<StoredClub | undefined> {
  return clubsIn(await db((orm) => selectCopy(orm, { clubId }).all()))[0];
}

const selectOwnClubs = compile<{ playerId: string }>(sql`
  select club from ${memberships} join ${clubs} on id = club_id
  where player_id = ${PLAYER} and held_until_ms is null order by club ->> 'name', id`);

export async function readOwnClubs(db: Database, playerId: string): Promise<StoredClub[]> {
  return clubsIn(await db((orm) => selectOwnClubs(orm, { playerId }).all()));
}

const selectAnyClub = compile<Claim>(sql`
  select 1 from ${memberships} where player_id = ${PLAYER} and exists (select 1 from ${CLAIMED_SESSION}) limit 1`);

/** A session's player, and whether they are in a club, which spares most players ever asking for their clubs. */
export async function findPlayerWithClubs(db: Database, claim: Claim) {
  const [sessions, found] = await db((orm) =>
    orm.$client.batch([selectSignedInPlayer(orm, claim), selectAnyClub(orm, claim)]),
  );
  return { player: rowsOf<SignedInPlayer>(sessions)[0], isInClubs: rowsOf(found).length > 0 };
}

type Holding = { playerId: string; clubId: string; nowMs: number };

const dropLapsedHolds = compile<Holding>(sql`
  delete from ${memberships} where player_id = ${PLAYER} and held_until_ms <= ${sql.placeholder('nowMs')}`);

const insertHold = compile<Holding>(sql`
  insert or ignore into ${memberships} (player_id, club_id, held_until_ms)
  select id, ${CLUB}, ${sql.placeholder('nowMs')} + ${HELD_MS} from ${players}
  where id = ${PLAYER} and (select count(*) from ${memberships} where player_id = ${PLAYER}) < ${CLUB_LIMITS.clubsAPlayer}`);

const selectHold = compile<Holding>(
  sql`select 1 from ${memberships} where player_id = ${PLAYER} and club_id = ${CLUB}`,
);

/** Takes one of a player's places for a club that they are about to join. Answers false if they have none left. */
export async function holdPlace(db: Database, holding: Holding): Promise<boolean> {
  const statements = [dropLapsedHolds, insertHold, selectHold];
  const results = await db((orm) =>
    orm.$client.batch(statements.map((statement) => statement(orm, holding))),
  );
  return rowsOf(results.at(-1)).length > 0;
}

const storing = statementsToStore({
  clubId: CLUB,
  version: sql.placeholder('version'),
  club: sql.placeholder('club'),
  isHome: sql.placeholder('isHome'),
}).map(compile<Writing>);

/** Stores a version of a club unless the shard has that one or a later. Answers the version that stood. */
export async function storeClub(
  db: Database,
  club: StoredClub,
  isHome: boolean,
): Promise<StoredClub | undefined> {
  const values = {
    clubId: club.id,
    version: club.version,
    club: JSON.stringify(club),
    isHome: Number(isHome),
  };
  const results = await db((orm) => orm.$client.batch(storing.map((statement) => statement(orm, values))));
  return clubsIn(results[2])[0];
}
