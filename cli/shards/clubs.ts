// Changing a club from the command line, by the Worker's own rule: at its home first, and then in every copy.
import { inArray } from 'drizzle-orm';
import { allSeats, homeOf, latestOf, type StoredClub, withoutPlayers } from '../../worker/clubs/club.ts';
import { statementsToStore } from '../../worker/clubs/storing.ts';
import { clubs, clubsToVacate, players } from '../../worker/db/schema.ts';
import { shardOf } from '../../worker/db/shard-names.ts';
import { SetupError } from '../errors.ts';
import type { Orm } from './orm.ts';
import { fromEveryShard, inChunks, inTheirShards, onEveryShard, type Shards } from './shard.ts';

const ATTEMPTS = 5;
/** These queries name each id once, so they take more of them than an action does. */
const IDS_A_READ = 1000;

/** Every shard's copy of each club that has one, by the club's id. */
export async function readCopies(shards: Shards, ids: string[]): Promise<Map<string, StoredClub[]>> {
  const copies = new Map<string, StoredClub[]>();
  const rows = await fromEveryShard(shards, (db) => db.select().from(clubs).where(inArray(clubs.id, ids)));
  for (const { id, club } of rows) copies.set(id, [...(copies.get(id) ?? []), JSON.parse(club)]);
  return copies;
}

export const latestCopy = (copies: readonly StoredClub[] = []): StoredClub | undefined =>
  copies[0] && latestOf(copies, copies[0]);

/** `change` runs again, on a later version, if a member's change came first. */
export async function changeClub(
  shards: Shards,
  id: string,
  change: (club: StoredClub) => StoredClub,
): Promise<void> {
  const home = shards[homeOf(id)];
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const before = latestCopy((await readCopies(shards, [id])).get(id));
    if (!home || !before) return;
    const changed = change(before);
    const after = { ...changed, version: Math.max(changed.version, before.version + 1) };
    if (!(await store(home.db, after, true))) continue;
    await onEveryShard(shards, async ({ db }) => db !== home.db && store(db, after, false));
    return;
  }
  throw new SetupError(`The members of club ${id} kept changing it. Run the command again.`);
}

/** Answers whether this is the version that stood. */
async function store(db: Orm, version: StoredClub, isHome: boolean): Promise<boolean> {
  const club = JSON.stringify(version);
  const [note, write, read, ...rest] = statementsToStore({
    clubId: version.id,
    version: version.version,
    club,
    isHome: Number(isHome),
  });
  const [, , stood] = await db.batch([
    db.run(note),
    db.run(write),
    db.values<[string]>(read),
    ...rest.map((statement) => db.run(statement)),
  ]);
  return stood[0]?.[0] === club;
}

/**
 * Takes erased players out of the clubs that their erasure listed in `clubsToVacate`. A club stays on that list until
 * it is done, so a run that was interrupted is finished by the next.
 */
export async function vacateSeats(shards: Shards): Promise<void> {
  const listed = await onEveryShard(shards, async ({ db }) => db.select().from(clubsToVacate));
  for (const [shard, { db }] of shards.entries()) {
    const clubIds = listed[shard]?.map(({ clubId }) => clubId) ?? [];
    for (const ids of inChunks(clubIds, IDS_A_READ)) {
      await vacate(shards, await readCopies(shards, ids));
      await db.delete(clubsToVacate).where(inArray(clubsToVacate.clubId, ids));
    }
  }
}

async function vacate(shards: Shards, copies: Map<string, StoredClub[]>): Promise<void> {
  const seatedIn = (versions: readonly StoredClub[]) =>
    versions.flatMap(allSeats).map(({ playerId }) => playerId);
  // A player whose shard is missing cannot be looked up, which is not the same as erased.
  const erased = new Set(
    seatedIn([...copies.values()].flat()).filter((id) => shardOf('playerId', id) < shards.length),
  );
  const living = await inTheirShards(
    shards,
    [...erased],
    (db, ids) => db.select({ id: players.id }).from(players).where(inArray(players.id, ids)),
    IDS_A_READ,
  );
  for (const { id } of living) erased.delete(id);

  for (const [id, versions] of copies) {
    if (!seatedIn(versions).some((playerId) => erased.has(playerId))) continue;
    await changeClub(shards, id, (club) => withoutPlayers(club, (playerId) => erased.has(playerId)));
  }
}
