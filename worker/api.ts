import { Hono, type Next } from 'hono';
import type { DailyBoards } from './boards/daily-boards.ts';
import { dailyRoutes } from './boards/routes.ts';
import { leaveAllClubs } from './clubs/changing.ts';
import { findPlayerWithClubs } from './clubs/memberships.ts';
import { clubRaceRoutes, findClubRoom } from './clubs/race-link.ts';
import { clubRoutes } from './clubs/routes.ts';
import { countRoutes, THINNED_BY } from './counts/routes.ts';
import { healthRoutes } from './health/routes.ts';
import { ApiError, answerError } from './http/errors.ts';
import {
  movedTo,
  refuseForeignWrites,
  refuseLongAddresses,
  refuseOldPages,
  refuseOtherMethods,
} from './http/guards.ts';
import type { AppContext, AppEnv } from './http/scope.ts';
import { leagueRoutes } from './leagues/routes.ts';
import { seatWithEntry } from './leagues/seating.ts';
import { reportRoutes } from './names/routes.ts';
import { accessRoutes } from './players/access-routes.ts';
import { playerRoutes } from './players/routes.ts';
import { sessionRoutes } from './players/session-routes.ts';
import { privacyRoutes } from './privacy/routes.ts';
import { raceRoutes } from './races/routes.ts';
import { RankingCache } from './ranking/ranking-cache.ts';
import { rankingRoutes } from './ranking/routes.ts';
import { syncRoutes } from './sync/routes.ts';
import { readCard } from './visits/card.ts';
import { visitRoutes } from './visits/routes.ts';

/** The routes are chained, because the client's types are inferred from the chain. */
export function apiRoutes(boards: DailyBoards) {
  const rankings = new RankingCache();
  const api = new Hono<AppEnv>();
  const routes = api
    .use(setDefaultHeaders, refuseLongAddresses, refuseForeignWrites, refuseOldPages, refuseOtherMethods(api))
    .route('/', dailyRoutes(boards))
    .route('/', rankingRoutes(boards, rankings, { withEntry: seatWithEntry, beside: readCard }))
    .route('/', visitRoutes(boards))
    .route('/', playerRoutes({ beforeErasure: leaveAllClubs, afterChange: (url) => rankings.drop(url) }))
    .route('/', accessRoutes())
    .route('/', syncRoutes())
    .route('/', clubRoutes())
    .route('/', leagueRoutes())
    .route('/', reportRoutes())
    .route('/', clubRaceRoutes())
    .route('/', raceRoutes(findClubRoom))
    .route('/', sessionRoutes(findPlayerWithClubs))
    .route('/', countRoutes())
    .route('/', privacyRoutes())
    .route('/', healthRoutes());
  // Outside the chain, so that the client's types have no route that matches every path.
  api.all('*', (c) => answerError(new ApiError('not-found', 'There is no such route.'), c));
  return routes;
}

/** Nothing is cached unless its route says so. `Server-Time` lets a device correct its own clock. */
async function setDefaultHeaders(c: AppContext, next: Next): Promise<void> {
  c.header('Cache-Control', 'no-store');
  c.header('X-Content-Type-Options', 'nosniff');
  c.header('Server-Time', String(c.env.nowMs));
  if (c.env.COUNT_ONE_IN !== '1') c.header('Count-One-In', c.env.COUNT_ONE_IN);
  c.header('Moved-To', movedTo(c));
  await next();
  // A socket's answer cannot be changed once it is made.
  if ((await c.env.shed)?.includes('counts') && !c.res.webSocket)
    c.header('Count-One-In', String(Number(c.env.COUNT_ONE_IN) * THINNED_BY));
}
