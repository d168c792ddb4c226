// Finding who holds a name, and the names that players have reported.
import { desc, eq, inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import { homeOf } from '../../worker/clubs/club.ts';
import { clubs, operatorLog, players, reports } from '../../worker/db/schema.ts';
import { SetupError } from '../errors.ts';
import { changeClub, latestCopy, readCopies } from '../shards/clubs.ts';
import { onEveryShard, type Shards } from '../shards/shard.ts';

const MOST_FOUND = 200;
const MOST_REPORTS = 50;
const LONGEST_SEARCH = 100;
/** The Worker takes reports of 400 characters, which a terminal may decompose into three times as many. */
const LONGEST_REPORTED = 1200;
/** Reported names are matched by their start, which keeps the query short however long they are. */
const MATCHED_LETTERS = 40;

export interface Holders {
  readonly players: readonly { readonly player: string; readonly name: string; readonly isBarred: boolean }[];
  readonly clubs: readonly { readonly club: string; readonly name: string }[];
}

export interface Report extends Holders {
  readonly name: string;
  readonly count: number;
  readonly place: string;
  readonly at: string;
}

/** A change to one report or club, to be shown before it is made. */
export interface Proposal {
  readonly sentence: string;
  carryOut(nowMs: number): Promise<void>;
}

const ACCENTED = [...'áàâãçéêíñóôõúüÁÀÂÃÇÉÊÍÑÓÔÕÚÜ'];
const withoutAccent = (letter: string): string =>
  ACCENTED.includes(letter) ? letter.normalize('NFD').charAt(0).toLowerCase() : letter;

/**
 * No index holds names, so this reads every player's row. It ignores the accents of Spanish and Portuguese, and case for
 * the letters A to Z. SQLite knows no more, and D1 takes no pattern longer than 50 bytes.
 */
export function findNames(shards: Shards, typed: string): Promise<Holders> {
  const text = typed.trim();
  if (text === '' || text.length > LONGEST_SEARCH)
    throw new SetupError(`Search for 1 to ${LONGEST_SEARCH} characters.`);
  const plain = [...text.normalize('NFC')].map(withoutAccent).join('');
  const folded = (name: SQLWrapper): SQLWrapper =>
    ACCENTED.filter((letter) => plain.toLowerCase().includes(withoutAccent(letter))).reduce(
      (each, letter) => sql`replace(${each}, ${letter}, ${withoutAccent(letter)})`,
      name,
    );
  return holdersWhere(shards, (name) => sql`instr(lower(${folded(name)}), lower(${plain})) > 0`);
}

/** The most reported first, each with those who hold the name now. A racer's name may have no holder. */
export async function listReports(shards: Shards): Promise<Report[]> {
  const listed = await present(shards[0])
    .db.select()
    .from(reports)
    .orderBy(desc(reports.count), desc(reports.atMs))
    .limit(MOST_REPORTS);
  if (listed.length === 0) return [];
  const starts = listed.map(({ name }) => [...name].slice(0, MATCHED_LETTERS).join(''));
  const holders = await holdersWhere(
    shards,
    (name) => inArray(sql`substr(${name}, 1, ${MATCHED_LETTERS})`, starts),
    10 * MOST_FOUND,
  );
  return listed.map(({ atMs, ...report }) => ({
    ...report,
    at: new Date(atMs).toISOString(),
    players: holders.players.filter(({ name }) => name === report.name),
    clubs: holders.clubs.filter(({ name }) => name === report.name),
  }));
}

/** The log does not keep the name, since no erasure could find it there. */
export async function proposeDismissal(shards: Shards, name: string): Promise<Proposal> {
  const { db } = present(shards[0]);
  if (name.length > LONGEST_REPORTED) throw new SetupError('That is longer than any reported name.');
  const theirs = eq(reports.name, name.normalize('NFC'));
  if (!(await db.select().from(reports).where(theirs).get()))
    throw new SetupError(`There is no report of ${JSON.stringify(name)}.`);
  return {
    sentence: `This deletes the reports of ${JSON.stringify(name)}.`,
    async carryOut(atMs) {
      await db.batch([
        db.insert(operatorLog).values({ atMs, action: 'dismiss' }),
        db.delete(reports).where(theirs),
      ]);
    },
  };
}

/** It is logged at the club's home, where the club's end blanks it again. */
export async function proposeClubReset(shards: Shards, clubId: string): Promise<Proposal> {
  const club = latestCopy((await readCopies(shards, [clubId])).get(clubId));
  if (!club?.seats.length) throw new SetupError(`There is no club ${clubId}.`);
  const { name } = club;
  return {
    sentence: `This renames the club ${JSON.stringify(name)} to "Club".`,
    async carryOut(atMs) {
      const { db } = present(shards[homeOf(clubId)]);
      await db.insert(operatorLog).values({ atMs, action: 'reset-club', clubId, name });
      await changeClub(shards, clubId, (each) => (each.seats.length > 0 ? { ...each, name: 'Club' } : each));
    },
  };
}

async function holdersWhere(
  shards: Shards,
  matches: (name: SQLWrapper) => SQL,
  limit = MOST_FOUND,
): Promise<Holders> {
  const clubName = sql<string>`${clubs.club} ->> 'name'`;
  const found = await onEveryShard(shards, ({ db }) =>
    db.batch([
      db
        .select({ player: players.id, name: players.name, isBarred: players.barred })
        .from(players)
        .where(matches(players.name))
        .limit(limit),
      db.select({ club: clubs.id, name: clubName }).from(clubs).where(matches(clubName)).limit(limit),
    ]),
  );
  const copies = found.flatMap(([, copies]) => copies);
  return {
    players: found.flatMap(([holders]) => holders).slice(0, limit),
    clubs: [...new Map(copies.map((copy) => [copy.club, copy])).values()],
  };
}
