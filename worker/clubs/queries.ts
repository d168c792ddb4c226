// One shard's copies of clubs, and what it knows of their members.

import { sql } from 'drizzle-orm';
import type { ShownRow } from '../../engine/park/avatar.ts';
import { daysOfWeek } from '../../engine/park/standings.ts';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { clubs, players } from '../db/schema.ts';
import { askShards, type Shards } from '../db/shards.ts';
import { type Claim, type SignedInPlayer, selectSignedInPlayer } from '../players/session-queries.ts';
import { type DayEntry, dayEntriesOf, parseDayEntries } from '../ranking/day-results.ts';
import { dayFactsOf, isHelpedOn } from '../sync/day-facts.ts';
import { homeOf, type StoredClub } from './club.ts';
import { entriesWanted, type ReadEntries } from './history.ts';
import { copyOf, playersIn, statementsToStore, type Writing } from './storing.ts';

export interface FoundMember extends ShownRow {
  readonly playerId: string;
  readonly barred: 0 | 1;
  /** Of the week that holds the date asked for. */
  readonly results: readonly DayEntry[];
  /** They cleared that date's park with help, which the ranking never hears of. */
  readonly isHelped: boolean;
}

/** What one shard holds of a club. */
export interface ClubPart {
  readonly copy: StoredClub | undefined;
  readonly members: readonly FoundMember[];
}

const CLUB = sql.placeholder('clubId');
const DATE = sql.placeholder('date');

const selectCopy = compile<{ clubId: string }>(copyOf(CLUB));

/** Without a date, members come with none of their results. */
const daysOf = (date: string | undefined) =>
  date ? { date, ...daysOfWeek(date) } : { date: null, firstDay: 0, lastDay: 0 };

/** It takes the seats of this shard's copy and those that the caller knows, since either may be the later. */
const selectMembers = compile<{ clubId: string; known: string } & ReturnType<typeof daysOf>>(sql`
  select id as playerId, name, avatar, barred, ${dayFactsOf(sql`${players.id}`, DATE)} as facts,
    ${dayEntriesOf(sql`${players.id}`, sql.placeholder('firstDay'), sql.placeholder('lastDay'))} as results
  from ${players}
  where id in (${playersIn(CLUB, 'seats')} union ${playersIn(CLUB, 'formerSeats')}
    union select value from json_each(${sql.placeholder('known')}))`);

export async function readClubPart(
  db: Database,
  clubId: string,
  known: readonly string[] = [],
  date?: string,
): Promise<ClubPart> {
  const values = { clubId, known: JSON.stringify(known), ...daysOf(date) };
  return partOf(
    await db((orm) => orm.$client.batch([selectCopy(orm, values), selectMembers(orm, values)])),
    date,
  );
}

/** The same for the caller's own shard, with their session in the same call. */
export async function readOwnClubPart(
  db: Database,
  claim: Claim,
  clubId: string,
  date: string,
): Promise<ClubPart & { player: SignedInPlayer | undefined }> {
  const values = { ...claim, clubId, known: '[]', ...daysOf(date) };
  const statements = [selectCopy, selectMembers, selectSignedInPlayer];
  const results = await db((orm) => orm.$client.batch(statements.map((statement) => statement(orm, values))));
  return { ...partOf(results, date), player: rowsOf<SignedInPlayer>(results[2])[0] };
}

type MemberRow = Omit<FoundMember, 'results' | 'isHelped'> & { results: string; facts: string | null };

function partOf([copies, members]: D1Result[], date: string | undefined): ClubPart {
  return {
    copy: clubsIn(copies)[0],
    members: rowsOf<MemberRow>(members).map(({ results, facts, ...row }) => ({
      ...row,
      results: parseDayEntries(results),
      isHelped: date !== undefined && facts !== null && isHelpedOn(date, facts),
    })),
  };
}

function clubsIn(result: D1Result | undefined): StoredClub[] {
  return rowsOf<{ club: string }>(result).map(({ club }) => JSON.parse(club));
}

const selectCopies = compile<{ ids: string }>(
  sql`select club from ${clubs} where id in (select value from json_each(${sql.placeholder('ids')}))`,
);

export async function readClubs(db: Database, ids: readonly string[]): Promise<StoredClub[]> {
  return clubsIn(await db((orm) => selectCopies(orm, { ids: JSON.stringify(ids) }).all()));
}

const selectEntries = compile<{ wanted: string }>(entriesWanted(sql.placeholder('wanted')));

export function entriesReader(shards: Shards): ReadEntries {
  return async (shard, wanted) => {
    const values = { wanted: JSON.stringify(wanted) };
    const [found] = await askShards(shards, (db) => db((orm) => selectEntries(orm, values).all()), [shard]);
    return found && rowsOf<{ entries: string }>(found).map(({ entries }) => entries);
  };
}

const storing = statementsToStore({
  clubId: CLUB,
  version: sql.placeholder('version'),
  club: sql.placeholder('club'),
  isHome: sql.placeholder('isHome'),
}).map(compile<Writing>);

/** Stores versions of clubs in a shard, unless it has those or later ones. Answers the versions that stood. */
export async function storeClubs(
  db: Database,
  shard: number,
  versions: readonly StoredClub[],
): Promise<StoredClub[]> {
  const writings = versions.map((club) => ({
    clubId: club.id,
    version: club.version,
    club: JSON.stringify(club),
    isHome: Number(homeOf(club.id) === shard),
  }));
  const results = await db((orm) =>
    orm.$client.batch(writings.flatMap((values) => storing.map((statement) => statement(orm, values)))),
  );
  return writings.flatMap((_, at) => clubsIn(results[at * storing.length + 2]));
}
