// What the cron clears away: the seats of players who were erased while their club's home was down, and clubs that ended.
import { and, eq, inArray } from 'drizzle-orm';
import { clubs, clubsToVacate, memberships } from '../db/schema.ts';
import { askShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { changeClub, copyClub, findClub } from './changing.ts';
import { homeOf, withoutPlayers } from './club.ts';
import { hasEnded, isHomedIn } from './history.ts';
import { openClub } from './opening.ts';

/** The free plan allows a cron run 50 queries. */
const CLUBS_A_RUN = 2;
/** A query takes 100 values. */
const ENDED_A_RUN = 100;

export async function vacateSeats(scope: Scope): Promise<void> {
  const lists = await askShards(scope.shards, (db) =>
    db((orm) => orm.select().from(clubsToVacate).limit(CLUBS_A_RUN)),
  );
  const listed = lists.flatMap((rows = [], shard) => rows.map(({ clubId }) => ({ clubId, shard })));
  for (const { clubId, shard } of listed.slice(0, CLUBS_A_RUN))
    await tolerate('club-leave-failed', () => vacate(scope, clubId, shard));
}

async function vacate(scope: Scope, clubId: string, shard: number): Promise<void> {
  const atHome = await findClub(scope, clubId);
  if (atHome) {
    const { club, erased, isWhole } = await openClub(scope, atHome);
    if (!isWhole) return;
    // With no seat to take out, only this shard's copy can still be behind.
    if (erased[0])
      await changeClub(scope, club, erased[0], (each) => withoutPlayers(each, (id) => erased.includes(id)));
    else await copyClub(scope, club, [shard]);
  }
  await scope.shards.at(shard)((orm) => orm.delete(clubsToVacate).where(eq(clubsToVacate.clubId, clubId)));
}

/** A shard that missed a club's end has a copy that would bring it back, so the home's row goes only after every other. */
export async function deleteEndedClubs({ shards }: Scope): Promise<void> {
  const lists = await askShards(shards, (db, shard) =>
    db((orm) =>
      orm
        .select({ id: clubs.id })
        .from(clubs)
        .where(and(isHomedIn(shard), hasEnded))
        .limit(ENDED_A_RUN),
    ),
  );
  const ended = lists.flatMap((rows = []) => rows.map(({ id }) => id)).slice(0, ENDED_A_RUN);
  if (ended.length === 0) return;
  const deleteWhere = (isDue: (id: string, shard: number) => boolean) =>
    askShards(shards, (db, shard) => {
      const ids = ended.filter((id) => isDue(id, shard));
      return db((orm) =>
        orm.batch([
          orm.delete(memberships).where(inArray(memberships.clubId, ids)),
          orm.delete(clubs).where(inArray(clubs.id, ids)),
        ]),
      );
    });
  const copies = await deleteWhere((id, shard) => homeOf(id) !== shard);
  if (copies.every(Boolean)) await deleteWhere((id, shard) => homeOf(id) === shard);
}
