// What a restore does about each kind of journal entry. A new kind takes a trigger that writes to `journal_outbox`, a
// `keepJournal` after the change in the Worker, and a line here.
import { and, eq, exists, ne, not, type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { type StoredClub, seatOf, withMember, withNewInvite, withoutSeats } from '../../worker/clubs/club.ts';
import { doorOf } from '../../worker/clubs/storing.ts';
import { pastEntries } from '../../worker/db/past-entries.ts';
import { entries, passkeys, players, removals, sessions, withheldEntries } from '../../worker/db/schema.ts';
import type { JournalEntry } from '../../worker/players/journal-pages.ts';
import type { Orm } from './orm.ts';

type Statements = BatchItem<'sqlite'>[];
export type EntryTable = typeof entries | typeof withheldEntries | typeof pastEntries;
type Which = (table: EntryTable) => SQL | undefined;

/** Each sets a state, so applying an entry twice changes nothing more. */
export const PLAYER_KINDS: Readonly<Record<string, (db: Orm, id: string, value: string) => Statements>> = {
  erased: (db, id) => [db.delete(players).where(eq(players.id, id))],
  'recovery-code': (db, id, recoveryHash) => [
    db.update(players).set({ recoveryHash, isCodeSaved: false }).where(eq(players.id, id)),
  ],
  'signed-out': (db, _, tokenHash) => [db.delete(sessions).where(eq(sessions.tokenHash, tokenHash))],
  'others-signed-out': (db, id, keptHash) => [
    db.delete(sessions).where(and(eq(sessions.playerId, id), ne(sessions.tokenHash, keptHash))),
  ],
  'passkey-removed': (db, id, idHash) => [
    db.delete(passkeys).where(and(eq(passkeys.playerId, id), eq(passkeys.idHash, idHash))),
  ],
  'in-leagues': (db, id, value) => [
    db
      .update(players)
      .set({ inLeagues: value === '1' })
      .where(eq(players.id, id)),
  ],
  avatar: (db, id, value) => [
    db
      .update(players)
      .set({ avatar: Number(value) })
      .where(eq(players.id, id)),
  ],
  barred: (db, id) => setBar(db, id, true),
  unbarred: (db, id) => setBar(db, id, false),
  removed: (db, id, day) => [
    db
      .insert(removals)
      .select(sql`select ${players.id}, ${Number(day)} from ${players} where ${players.id} = ${id}`)
      .onConflictDoNothing(),
    ...settleEntries(db, id),
  ],
  reinstated: (db, id, day) => [
    db.delete(removals).where(and(eq(removals.playerId, id), eq(removals.day, Number(day)))),
    ...settleEntries(db, id),
  ],
};

function setBar(db: Orm, id: string, barred: boolean): Statements {
  return [db.update(players).set({ barred }).where(eq(players.id, id)), ...settleEntries(db, id)];
}

/** Withholds the player's entries that a bar or a removal holds, and ranks the others. */
function settleEntries(db: Orm, id: string): Statements {
  const bar = db
    .select({ id: players.id })
    .from(players)
    .where(and(eq(players.id, id), eq(players.barred, true)));
  const days = db.select({ day: removals.day }).from(removals).where(eq(removals.playerId, id));
  const isHeld = ({ day }: EntryTable) => sql`(${exists(bar)} or ${day} in ${days})`;
  return [
    ...withhold(db, (table) => and(eq(table.playerId, id), isHeld(table))),
    ...rankAgain(db, (table) => and(eq(table.playerId, id), not(isHeld(table)))),
  ];
}

/** Of an entry that is both listed and folded, the listed one is kept, since it has the run. */
export function withhold(db: Orm, which: Which): Statements {
  return [entries, pastEntries].flatMap((from) => move(db, from, withheldEntries, which(from)));
}

/** A trigger adds an entry of a folded day to that day's scores. */
export function rankAgain(db: Orm, which: Which): Statements {
  return move(db, withheldEntries, entries, which(withheldEntries));
}

function move(db: Orm, from: EntryTable, to: EntryTable, which: SQL | undefined): Statements {
  return [
    db.insert(to).select(db.select().from(from).where(which)).onConflictDoNothing(),
    db.delete(from).where(which),
  ];
}

/**
 * A `club` entry has the club's version, and the hashes of its id, its `doorOf` and its members in order. Neither a
 * replaced invitation nor a removal can be read back from a hash, so after either the club gets a new invitation.
 */
export function clubAsJournalled(
  club: StoredClub,
  { hashes: [, doorHash, ...memberHashes], value }: JournalEntry,
  hash: (text: string) => string,
  playerIds: ReadonlyMap<string, string>,
): StoredClub {
  const members = memberHashes.flatMap((each) => playerIds.get(each) ?? []);
  const today = dateInKorea(Date.now());
  const joined = members.filter((id) => !seatOf(club, id));
  const grown = joined.reduce((each, id) => withMember(each, id, today), club);
  const seats = members.flatMap((id) => seatOf(grown, id) ?? []);
  const guarded = hash(doorOf(club)) === doorHash ? grown : withNewInvite(grown);
  const gone = grown.seats.filter((seat) => !seats.includes(seat));
  return withoutSeats({ ...guarded, seats, version: Number(value) }, gone, today);
}
