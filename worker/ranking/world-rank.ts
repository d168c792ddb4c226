// Turns a player's place in their own shard into their place in the world.
import { acceptsUntilMs } from '../../engine/site/calendar.ts';
import type { Scope } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { countBetter } from './curve.ts';
import type { ShardStanding } from './entry-queries.ts';
import { TOP_SIZE } from './lists.ts';
import { rankedScore, sum } from './merge.ts';
import type { Cached, RankingCache } from './ranking-cache.ts';
import type { Summaries } from './summaries.ts';
import type { StandingAnswer } from './types.ts';

const RENEWED_WITHIN_MS = 3000;

interface Place {
  readonly better: number;
  readonly total: number;
  readonly isExact: boolean;
}

export interface Asked {
  readonly url: string;
  readonly date: string;
  readonly shard: number;
}

/** It never fails for want of the other shards: by now a score is stored, and its player must be told so. */
export async function worldStanding(
  scope: Scope,
  rankings: RankingCache,
  asked: Asked,
  own: ShardStanding,
): Promise<StandingAnswer> {
  const { better, total, isExact } =
    scope.shards.count === 1
      ? { ...own, isExact: true }
      : ((await closedPlace(scope, asked, own)) ?? (await estimatePlace(scope, rankings, asked, own)));
  if (own.score === null) return { best: null, rank: null, total };
  const rank = better + 1;
  // The other shards' figures are some seconds older than the player's own.
  return {
    best: rankedScore(own.score, own.tries),
    rank,
    total: Math.max(total, rank),
    ...(!isExact && { provisional: true }),
  };
}

async function closedPlace(
  { DAY_RANKINGS, REGION, nowMs }: Scope,
  { date }: Asked,
  { score }: ShardStanding,
): Promise<Place | undefined> {
  if (nowMs < acceptsUntilMs(date)) return undefined;
  // No entry has the score 0, so it asks for the total alone.
  const place = await tolerate('day-ranking-failed', () =>
    DAY_RANKINGS.getByName(date, { locationHint: REGION }).place(date, score ?? 0, nowMs),
  );
  return place && { better: place.better, total: place.total, isExact: true };
}

const parsed = new WeakMap<Cached, Summaries['curve']>();

async function estimatePlace(
  scope: Scope,
  rankings: RankingCache,
  asked: Asked,
  own: ShardStanding,
): Promise<Place> {
  const { url, date, shard } = asked;
  const { count } = scope.shards;
  const fresh = await tolerate('day-ranking-failed', () =>
    rankings.get(scope, url, date, 'curve', RENEWED_WITHIN_MS),
  );
  const cached = fresh ?? rankings.last(date, 'curve');
  if (!cached) return { better: own.better, total: own.total, isExact: false };

  const curve: Summaries['curve'] = parsed.get(cached) ?? JSON.parse(cached.json);
  parsed.set(cached, curve);
  const better = Math.max(own.better, countBetter(curve, own.score ?? 0));
  const isWhole = fresh !== undefined && !curve.provisional && curve.totals.length >= count;
  return {
    better,
    total: sum(curve.totals) - (curve.totals[shard] ?? 0) + own.total,
    isExact: isWhole && better < TOP_SIZE,
  };
}
