// An erasure leaves its player's clubs first. If a club's home was down then, the cron takes the seat out later.
import { eq } from 'drizzle-orm';
import { clubsToVacate } from '../db/schema.ts';
import { askShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { changeClub, copyClub, findClub } from './changing.ts';
import { withoutSeats } from './club.ts';
import { NO_DAYS, openClub } from './opening.ts';

/** The free plan allows a cron run 50 queries. */
const CLUBS_A_RUN = 2;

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
    const { club, erased, isWhole } = await openClub(scope, atHome, NO_DAYS);
    if (!isWhole) return;
    // With no seat to take out, only this shard's copy can still be behind.
    if (erased[0]) await changeClub(scope, club, erased[0].playerId, (each) => withoutSeats(each, erased));
    else await copyClub(scope, club, [shard]);
  }
  await scope.shards.at(shard)((orm) => orm.delete(clubsToVacate).where(eq(clubsToVacate.clubId, clubId)));
}
