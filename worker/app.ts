import { Hono } from 'hono';
import { TrieRouter } from 'hono/router/trie-router';
import { apiRoutes } from './api.ts';
import { DailyBoards } from './boards/daily-boards.ts';
import { createShards } from './db/shards.ts';
import { drainBody } from './http/body.ts';
import { ApiError, answerError } from './http/errors.ts';
import type { AppEnv, Scope } from './http/scope.ts';
import { pageRoutes } from './pages/routes.ts';
import type { Env } from './runtime/env.ts';
import { withLogFor } from './runtime/log.ts';
import { runCron } from './upkeep/cron.ts';
import { Shedding } from './upkeep/shedding.ts';
import { warmUp } from './warm-up.ts';

// Cloudflare knows an object's class by the name that it was first deployed under.
export { CountGatherer as Counter } from './counts/gatherer.ts';
export { Registrar } from './players/registrar.ts';
export { RaceRoom } from './races/race-room.ts';
export { DayRanking } from './ranking/day-ranking.ts';
export { Caretaker } from './upkeep/caretaker.ts';

await warmUp();

/** One isolate's Worker, with memory of its own. The clock gives epoch milliseconds, and nothing else tells it the time. */
export function createWorker(clock: () => number): ExportedHandler<Env> {
  const boards = new DailyBoards();
  const shedding = new Shedding();
  const shardsOf = createShards(clock);
  function scopeOf(env: Env, context: ExecutionContext): Scope {
    const shards = shardsOf(env);
    return { ...env, shards, db: shards.at(0), nowMs: clock(), defer: (work) => context.waitUntil(work) };
  }

  // Hono's default would first compile all the routes into one pattern, which start-up pays for and no request repays.
  const app = new Hono<AppEnv>({ router: new TrieRouter() })
    .route('/api', apiRoutes(boards))
    .route('/', pageRoutes(boards))
    .notFound((c) => answerError(new ApiError('not-found', 'There is nothing at that path.'), c))
    .onError(answerError);

  return {
    async fetch(request, env, context) {
      const scope = scopeOf(env, context);
      const response = await withLogFor(request, () =>
        app.fetch(request, { ...scope, shed: shedding.note(scope) }),
      );
      if (!(await drainBody(request))) response.headers.set('Connection', 'close');
      return response;
    },

    scheduled: ({ scheduledTime }, env, context) =>
      runCron({ ...scopeOf(env, context), nowMs: scheduledTime }, boards),
  };
}
