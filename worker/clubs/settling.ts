// Writes a finished week's winners into its club: when a member next asks for the club, or else by the cron.

import { dateInKorea } from '../../engine/site/calendar.ts';
import { clubs } from '../db/schema.ts';
import { askShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import { copyClubs } from './changing.ts';
import { homeOf, type StoredClub, type Win } from './club.ts';
import { firstOpenDate, isBehind, isBehindIn, judgeWeeks, unsettledFrom } from './history.ts';
import { entriesReader, storeClubs } from './queries.ts';

/** Within the free plan's CPU limit. However many they are, they cost four calls to each shard. */
const CLUBS_A_RUN = 40;
/** Two years. A club that is further behind goes on at its next opening. */
const STEPS_AN_OPENING = 8;

/** Takes each club that is behind one step further, and answers those as they then are. */
export async function settleClubs(scope: Scope, some: readonly StoredClub[]): Promise<StoredClub[]> {
  const judged = await judgeWeeks(some, firstOpenDate(scope.nowMs), entriesReader(scope.shards));
  const versions = judged.map((club) => ({ ...club, version: club.version + 1 }));
  const atHome = (shard: number) => versions.filter(({ id }) => homeOf(id) === shard);
  const homes = [...new Set(judged.map(({ id }) => homeOf(id)))];
  const answers = await askShards(scope.shards, (db, home) => storeClubs(db, home, atHome(home)), homes);
  const stood = answers.flatMap((own = []) => own);
  // A shard whose only player has dropped out of the history is still told, so it lets go of its copy.
  await copyClubs(scope, stood, some);
  // With its home down, a club's winners are shown all the same, and stored another time.
  return judged.map((club) => stood.find(({ id }) => id === club.id) ?? club);
}

/** The winners of every week before today's. In the hour in which Sunday still takes scores, the last is not stored. */
export async function winsOf(scope: Scope, start: StoredClub): Promise<readonly Win[]> {
  let club = start;
  for (let step = 0; isBehind(club, firstOpenDate(scope.nowMs)); step++) {
    const [further] = step < STEPS_AN_OPENING ? await settleClubs(scope, [club]) : [];
    if (!further) return club.wins ?? [];
    club = further;
  }
  const [shown = club] = await judgeWeeks([club], dateInKorea(scope.nowMs), entriesReader(scope.shards));
  return shown.wins ?? [];
}

/** For the cron: the clubs that nobody has asked for, those furthest behind first. */
export async function settleQuietClubs(scope: Scope): Promise<void> {
  const lists = await askShards(scope.shards, (db, shard) =>
    db((orm) =>
      orm
        .select({ club: clubs.club, from: unsettledFrom.mapWith(String) })
        .from(clubs)
        .where(isBehindIn(shard, firstOpenDate(scope.nowMs)))
        .orderBy(unsettledFrom)
        .limit(CLUBS_A_RUN),
    ),
  );
  const first = lists.flatMap((rows = []) => rows).sort((a, b) => a.from.localeCompare(b.from));
  await settleClubs(
    scope,
    first.slice(0, CLUBS_A_RUN).map(({ club }) => JSON.parse(club)),
  );
}
