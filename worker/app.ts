import { Hono } from 'hono';
import { addDays, dateInKorea } from '../engine/site/calendar.ts';
import { apiRoutes } from './api.ts';
import { DailyBoards } from './boards/daily-boards.ts';
import { settleQuietClubs } from './clubs/settling.ts';
import { deleteEndedClubs, vacateSeats } from './clubs/vacating.ts';
import { createShards } from './db/shards.ts';
import { drainBody } from './http/body.ts';
import { ApiError, answerError } from './http/errors.ts';
import type { AppEnv, Scope } from './http/scope.ts';
import { pageRoutes } from './pages/routes.ts';
import { keepJournal } from './players/journal.ts';
import type { Env } from './runtime/env.ts';
import { log, withLogFor } from './runtime/log.ts';
import { warmUp } from './warm-up.ts';

// Cloudflare knows an object's class by the name that it was first deployed under.
export { CountGatherer as Counter } from './counts/gatherer.ts';
export { Registrar } from './players/registrar.ts';
export { RaceRoom } from './races/race-room.ts';
export { DayRanking } from './ranking/day-ranking.ts';

await warmUp();

const PREPARED_DAYS_AHEAD = 2;

/** One isolate's Worker, with memory of its own. The clock gives epoch milliseconds, and nothing else tells it the time. */
export function createWorker(clock: () => number): ExportedHandler<Env> {
  const boards = new DailyBoards();
  const shardsOf = createShards(clock);
  function scopeOf(env: Env, context: ExecutionContext): Scope {
    const shards = shardsOf(env);
    return { ...env, shards, db: shards.at(0), nowMs: clock(), defer: (work) => context.waitUntil(work) };
  }

  const app = new Hono<AppEnv>()
    .route('/api', apiRoutes(boards))
    .route('/', pageRoutes(boards))
    .notFound((c) => answerError(new ApiError('not-found', 'There is nothing at that path.'), c))
    .onError(answerError);
  // The router compiles itself at its first match, which should not be a request's.
  app.router.match('GET', '/');

  return {
    async fetch(request, env, context) {
      const response = await withLogFor(request, () => app.fetch(request, scopeOf(env, context)));
      if (!(await drainBody(request))) response.headers.set('Connection', 'close');
      return response;
    },

    async scheduled({ scheduledTime }, env, context) {
      const scope = scopeOf(env, context);
      for (let ahead = 0; ahead <= PREPARED_DAYS_AHEAD; ahead++) {
        const date = addDays(dateInKorea(scheduledTime), ahead);
        await boards.refresh(scope, date);
        log('info', 'board-prepared', { date });
      }
      await vacateSeats(scope);
      for (let shard = 0; shard < scope.shards.count; shard++) await keepJournal(scope, shard);
      await deleteEndedClubs(scope);
      await settleQuietClubs(scope);
    },
  };
}
