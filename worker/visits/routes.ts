import { Hono } from 'hono';
import { validator } from 'hono/validator';
import { addDays, closesAtMs, dateInKorea, mondayOf } from '../../engine/site/calendar.ts';
import type { DailyBoards } from '../boards/daily-boards.ts';
import { dailyAnswer } from '../boards/routes.ts';
import { findPlayerWithClubs } from '../clubs/memberships.ts';
import { ApiError } from '../http/errors.ts';
import type { AppEnv } from '../http/scope.ts';
import { readTier } from '../leagues/answers.ts';
import { readClaim } from '../players/session-cookie.ts';
import { answerSession } from '../players/session-routes.ts';
import { answerSync } from '../sync/routes.ts';
import { optional } from './optional.ts';
import type { VisitAnswer } from './types.ts';

const visitQuery = validator('query', ({ since, opens }): { since?: string; opens?: string } => {
  if (since !== undefined && !(typeof since === 'string' && /^\d{1,15}$/.test(since)))
    throw new ApiError('malformed', '"since" must be a revision, or 0.');
  return { since, opens: opens?.toString() };
});

/** One request opens a visit. It carries nothing of the device's, so it is safe before the device knows whose its cookie is. */
export function visitRoutes(boards: DailyBoards) {
  return new Hono<AppEnv>().get('/visit', visitQuery, async (c) => {
    const claim = await readClaim(c);
    if (!claim) return c.json<VisitAnswer>({ player: null });
    const query = c.req.valid('query');
    const [since, opens] = [Number(query.since ?? 0), query.opens !== undefined];
    const today = dateInKorea(c.env.nowMs);
    // A revision is a time in seconds. A device that has one from this week has been told its tier already.
    const isNewWeek = since * 1000 < closesAtMs(addDays(mondayOf(today), -1));

    const [session, sync, tier, board] = await Promise.all([
      answerSession(c, findPlayerWithClubs),
      optional(c.env, query.since !== undefined, () => answerSync(claim, { since, facts: {} })),
      optional(c.env, opens && isNewWeek, () => readTier(claim)),
      optional(c.env, opens, () => boards.get(c.env, today)),
    ]);
    if (!session.player) return c.json<VisitAnswer>(session);
    return c.json<VisitAnswer>({
      ...session,
      sync: sync?.player && sync.answer,
      tier: tier?.player && tier.answer,
      daily: board && dailyAnswer(today, board.level, board.hash, true),
    });
  });
}
