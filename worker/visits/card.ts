// All that a result shows besides the rank, so that it is complete after one round trip.
import { clubSummaries } from '../clubs/own-clubs.ts';
import { ApiError } from '../http/errors.ts';
import { isWithinLimit } from '../http/guards.ts';
import { readSeatedLeague } from '../leagues/answers.ts';
import { playerOf } from '../players/session-queries.ts';
import type { AskedBeside } from '../ranking/routes.ts';
import type { RankingAnswer } from '../ranking/types.ts';
import { answerSync, syncRequest } from '../sync/routes.ts';
import { optional } from './optional.ts';
import type { Card } from './types.ts';

/** The caller has checked the session. */
export async function readCard(asked: AskedBeside, readRanking: () => Promise<RankingAnswer>): Promise<Card> {
  const { scope, claim, player, date } = asked;
  const isWhole = asked.with === 'card' && (await isWithinLimit(scope.CLUB_LIMIT, `read:${player.id}`));
  const [ranking, league, clubs, sync] = await Promise.all([
    optional(scope, asked.with !== undefined, readRanking),
    optional(scope, isWhole, () => readSeatedLeague(claim)),
    optional(scope, isWhole, () => clubSummaries(scope, player.id, date)),
    optional(scope, asked.sync !== undefined, () => {
      const request = syncRequest.safeParse(asked.sync).data;
      return request ? answerSync(claim, request).catch(unlessRefused) : Promise.resolve(undefined);
    }),
  ]);
  return {
    player: asked.with && playerOf(player),
    ranking,
    league: league?.league,
    clubs,
    sync: sync?.player && sync.answer,
  };
}

/** A refusal quotes what was sent, which must not reach the log. The sync's own route gives it. */
function unlessRefused(error: unknown): undefined {
  if (error instanceof ApiError) return undefined;
  throw error;
}
