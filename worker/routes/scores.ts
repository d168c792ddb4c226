import { Hono } from 'hono';
import * as z from 'zod/mini';
import { acceptsUntilMs, parkNumber } from '../../engine/park/calendar.ts';
import type { ScoreRequest } from '../contract.ts';
import type { DailyBoards } from '../daily-boards.ts';
import { submitScore, TOP_SIZE } from '../db/standings.ts';
import { readBody } from '../http/body.ts';
import { dateParam } from '../http/dates.ts';
import { ApiError, accepted } from '../http/errors.ts';
import { honour, refuseBarred, requireClaim } from '../players/session.ts';
import { judgeRun } from '../ranking/judge.ts';
import type { RankingCache } from '../ranking/ranking-cache.ts';
import type { AppEnv } from '../scope.ts';

const scoreRequest: z.ZodMiniType<ScoreRequest> = z.object(
  {
    moves: z.string('must be text, such as "c a+2 d"'),
    times: z.array(z.int('must be a whole number of milliseconds'), 'must be a list with one time a move'),
    board: z.optional(z.string('must be the hash of the board, as text')),
  },
  'must be an object with "moves" and "times"',
);

export function scoreRoutes(boards: DailyBoards, rankings: RankingCache): Hono<AppEnv> {
  return new Hono<AppEnv>().post('/daily/:date/scores', async (c) => {
    const date = dateParam(c);
    const claim = await requireClaim(c);
    if (c.env.nowMs >= acceptsUntilMs(date)) {
      throw new ApiError('day-closed', `The park of ${date} took scores until an hour after its day ended.`);
    }
    const request = await readBody(c.req.raw, scoreRequest);
    const { level, hash } = await boards.confirmed(c.env, date);
    if (request.board !== undefined && request.board !== hash) {
      throw new ApiError(
        'board-differs',
        `The run was not played on the board of ${date}, whose hash is ${hash}.`,
      );
    }
    const { score, run } = accepted(judgeRun(level, request));

    const { session, answer } = await submitScore(c.env.db, claim, parkNumber(date), score, run);
    refuseBarred(await honour(c, claim, session));
    if (answer.rank !== null && answer.rank <= TOP_SIZE) await rankings.drop(c.req.url, date);
    return c.json(answer);
  });
}
