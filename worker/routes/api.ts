import { Hono, type Next } from 'hono';
import type { DailyBoards } from '../daily-boards.ts';
import { ApiError } from '../http/errors.ts';
import { allowOnly, refuseForeignWrites } from '../http/guards.ts';
import { RankingCache } from '../ranking/ranking-cache.ts';
import type { AppContext, AppEnv } from '../scope.ts';
import { dailyRoutes } from './daily.ts';
import { healthRoutes } from './health.ts';
import { playerRoutes } from './players.ts';
import { progressRoutes } from './progress.ts';
import { rankingRoutes } from './ranking.ts';
import { scoreRoutes } from './scores.ts';
import { sessionRoutes } from './session.ts';

export function apiRoutes(boards: DailyBoards): Hono<AppEnv> {
  const rankings = new RankingCache();
  const api = new Hono<AppEnv>()
    .use(setDefaultHeaders, refuseForeignWrites)
    .route('/', dailyRoutes(boards))
    .route('/', scoreRoutes(boards, rankings))
    .route('/', rankingRoutes(rankings))
    .route('/', playerRoutes(rankings))
    .route('/', progressRoutes())
    .route('/', sessionRoutes())
    .route('/', healthRoutes());

  const routes = api.routes.filter(({ method }) => method !== 'ALL');
  for (const path of new Set(routes.map((route) => route.path))) {
    api.all(path, allowOnly(routes.flatMap((route) => (route.path === path ? [route.method] : []))));
  }
  return api.all('*', () => {
    throw new ApiError('not-found', 'There is no such route.');
  });
}

/** Nothing is cached unless its route says so. */
function setDefaultHeaders(c: AppContext, next: Next): Promise<void> {
  c.header('Cache-Control', 'no-store');
  c.header('X-Content-Type-Options', 'nosniff');
  return next();
}
