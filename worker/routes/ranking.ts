import { Hono } from 'hono';
import { acceptsUntilMs, parkNumber } from '../../engine/park/calendar.ts';
import type { OwnRunAnswer, StandingAnswer } from '../contract.ts';
import { readOwnRun } from '../db/rankings.ts';
import type { Session } from '../db/sessions.ts';
import { readStanding } from '../db/standings.ts';
import { jsonText, secondsUntil } from '../http/answers.ts';
import { dateParam } from '../http/dates.ts';
import { ApiError } from '../http/errors.ts';
import { honour, requireClaim } from '../players/session.ts';
import type { List, RankingCache } from '../ranking/ranking-cache.ts';
import type { AppContext, AppEnv } from '../scope.ts';

export function rankingRoutes(rankings: RankingCache): Hono<AppEnv> {
  async function answerList(c: AppContext, date: string, list: List): Promise<Response> {
    const { json, expiresAtMs } = await rankings.get(c.env, c.req.url, date, list);
    // A browser always asks again, so that players find the score they have just sent.
    return jsonText(c, json, `public, max-age=0, s-maxage=${secondsUntil(expiresAtMs, c.env.nowMs)}`);
  }

  return new Hono<AppEnv>()
    .get('/daily/:date/ranking', (c) => answerList(c, dateParam(c), 'ranking'))
    .get('/daily/:date/runs', (c) => answerList(c, closedDateParam(c), 'runs'))
    .get('/daily/:date/ranking/me', async (c) => c.json((await ownStanding(c, dateParam(c))).answer))
    .get('/daily/:date/runs/me', async (c) => {
      const date = closedDateParam(c);
      const { session, answer } = await ownStanding(c, date);
      const run = answer.best && (await readOwnRun(c.env.db, session.id, parkNumber(date)));
      return c.json({
        run: run && answer.best ? { rank: answer.rank, name: session.name, ...answer.best, ...run } : null,
      } satisfies OwnRunAnswer);
    });
}

async function ownStanding(
  c: AppContext,
  date: string,
): Promise<{ session: Session; answer: StandingAnswer }> {
  const claim = await requireClaim(c);
  const { session, answer } = await readStanding(c.env.db, claim, parkNumber(date));
  return { session: await honour(c, claim, session), answer };
}

function closedDateParam(c: AppContext): string {
  const date = dateParam(c);
  if (c.env.nowMs >= acceptsUntilMs(date)) return date;
  throw new ApiError('day-open', `Runs are shown once the park of ${date} takes no more scores.`);
}
