import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import { validator } from 'hono/validator';
import * as z from 'zod/mini';
import { refuse } from '../../engine/core/result.ts';
import { quote } from '../../engine/level-files/finding.ts';
import { shownAs } from '../../engine/park/avatar.ts';
import { isAtHandPace } from '../../engine/park/pace.ts';
import { acceptsUntilMs, addDays, closesAtMs, parkNumber } from '../../engine/site/calendar.ts';
import type { DailyBoards } from '../boards/daily-boards.ts';
import { PeopleCache } from '../counts/people.ts';
import { DatabaseUnavailable } from '../db/retry.ts';
import { shardOf } from '../db/shard-names.ts';
import { answerJson, secondsUntil, withFields } from '../http/answers.ts';
import { cutList, jsonBody, textField } from '../http/body.ts';
import { ApiError, valueOrThrow } from '../http/errors.ts';
import { dateParam } from '../http/guards.ts';
import type { AppContext, AppEnv, Scope } from '../http/scope.ts';
import { acceptSession, type CookieClaim, refuseBarred, requireClaim } from '../players/session-cookie.ts';
import {
  KEPT_RUNS,
  REGULAR,
  readStanding,
  type ShardStanding,
  submitScore,
  type WithEntry,
} from './entry-queries.ts';
import { judgeRun, MAX_MOVES } from './judge.ts';
import { readOwnRun } from './list-queries.ts';
import type { RankingCache } from './ranking-cache.ts';
import type { Summaries } from './summaries.ts';
import type { OwnRunAnswer, RankingAnswer, ScoreAnswer, ScoreRequest } from './types.ts';
import { worldStanding } from './world-rank.ts';

const MOST_TRIES = 9999;
const TRIES = `must be a whole number from 1 to ${MOST_TRIES}`;

const scoreRequest: z.ZodMiniType<ScoreRequest> = z.object(
  {
    moves: z.string('must be text, such as "c a+2 d"'),
    times: cutList(
      MAX_MOVES,
      z.array(z.int('must be a whole number of milliseconds'), 'must be a list with one time a move'),
    ),
    board: z.optional(textField('must be the hash of the board, as text')),
    tries: z.optional(z.int(TRIES).check(z.minimum(1, TRIES), z.maximum(MOST_TRIES, TRIES))),
  },
  'must be an object with "moves" and "times"',
);

function listQuery<Name extends string>(...names: Name[]) {
  return validator('query', ({ list }): { list?: Name } => {
    if (list === undefined) return {};
    const name = names.find((each) => each === list);
    if (name) return { list: name };
    throw new ApiError(
      'malformed',
      `There is no list called ${quote(list)}. Ask for ${names.map((each) => quote(each)).join(' or ')}.`,
    );
  });
}

/** Sending a day's score, and reading its ranking and its top runs. */
export function rankingRoutes(
  boards: DailyBoards,
  rankings: RankingCache,
  withEntry: (claim: CookieClaim, date: string) => WithEntry,
) {
  const people = new PeopleCache();

  async function answerList<Name extends 'ranking' | 'runs'>(
    c: AppContext,
    date: string,
    name: Name,
    list?: string,
    more?: Promise<Partial<Summaries[Name]>>,
  ) {
    const summary = list === 'regulars' ? (`${name}?list=regulars` as const) : name;
    const [{ json, expiresAtMs }, fields] = await Promise.all([
      rankings.get(c.env, c.req.url, date, summary),
      more,
    ]);
    // A browser always asks again, so that players find the score they have just sent.
    const cacheControl = `public, max-age=0, s-maxage=${secondsUntil(expiresAtMs, c.env.nowMs)}`;
    return answerJson<Summaries[Name]>(c, withFields(json, fields), cacheControl);
  }

  /** `both` lets the ranking's screen choose its list, and switch, with one request. */
  async function besideRanking(c: AppContext, date: string, list?: string): Promise<Partial<RankingAnswer>> {
    const regulars =
      list === 'both' ? await rankings.get(c.env, c.req.url, date, 'ranking?list=regulars') : undefined;
    return {
      regulars: regulars && JSON.parse(regulars.json).top,
      people: c.env.nowMs >= acceptsUntilMs(date) ? await people.get(c.env, date) : undefined,
    };
  }

  function inWorld(
    { env, req }: Pick<AppContext, 'env' | 'req'>,
    date: string,
    claim: CookieClaim,
    own: ShardStanding,
  ) {
    return worldStanding(
      env,
      rankings,
      { url: req.url, date, shard: shardOf('playerId', claim.playerId) },
      own,
    );
  }

  async function ownStanding(c: AppContext, date: string) {
    const claim = await requireClaim(c);
    const standing = await readStanding(claim.db, claim, parkNumber(date));
    const player = await acceptSession(c, claim, standing.player);
    return { db: claim.db, player, answer: await inWorld(c, date, claim, standing) };
  }

  return new Hono<AppEnv>()
    .post('/daily/:date/scores', takesScores, jsonBody(scoreRequest), async (c) => {
      const { date, claim } = c.var;
      const request = c.req.valid('json');
      const { score, run } = await judge(c.env, boards, date, request);
      const eve = addDays(date, -1);
      // While the day before still takes scores, the player may yet be ranked on it.
      const daysForRegular = REGULAR.rankedDays - Number(c.env.nowMs < acceptsUntilMs(eve));
      const submission = {
        day: parkNumber(date),
        score,
        run,
        tries: request.tries,
        sinceOpeningMs: c.env.nowMs - closesAtMs(eve),
        daysForRegular: isAtHandPace(run) ? daysForRegular : null,
      };
      const standing = await submitScore(claim.db, claim, submission, withEntry(claim, date));
      refuseBarred(await acceptSession(c, claim, standing.player));
      if (standing.isRemoved)
        throw new ApiError('barred', `This player was removed from the ranking of ${date}.`);

      const answer = await inWorld(c, date, claim, standing);
      if (answer.best === null) throw new Error('A score that was just stored has no rank');
      if (answer.rank <= KEPT_RUNS) await rankings.drop(c.req.url, date);
      return c.json<ScoreAnswer>(answer);
    })
    .get('/daily/:date/ranking', listQuery('everyone', 'regulars', 'both'), (c) => {
      const [date, { list }] = [dateParam(c), c.req.valid('query')];
      return answerList(c, date, 'ranking', list, besideRanking(c, date, list));
    })
    .get('/daily/:date/runs', listQuery('everyone', 'regulars'), (c) =>
      answerList(c, closedDateParam(c), 'runs', c.req.valid('query').list),
    )
    .get('/daily/:date/ranking/me', async (c) => c.json((await ownStanding(c, dateParam(c))).answer))
    .get('/daily/:date/runs/me', async (c) => {
      const date = closedDateParam(c);
      const { db, player, answer } = await ownStanding(c, date);
      const run = answer.best && (await readOwnRun(db, player.id, parkNumber(date)));
      return c.json<OwnRunAnswer>({
        run: run && answer.best ? { rank: answer.rank, ...shownAs(player), ...answer.best, ...run } : null,
      });
    });
}

/** While the first shard is down, a copy of the board can accept a run. It cannot refuse one, since a refusal is final. */
async function judge(scope: Scope, boards: DailyBoards, date: string, request: ScoreRequest) {
  const confirmed = await boards.confirmed(scope, date);
  const { level, hash } = confirmed ?? (await boards.get(scope, date));
  const message = `The run was not played on the board of ${date}, whose hash is ${hash}.`;
  const verdict =
    (request.board ?? hash) === hash ? judgeRun(level, request) : refuse({ code: 'board-differs', message });
  if (!verdict.ok && !confirmed) throw new DatabaseUnavailable('The board could not be confirmed');
  return valueOrThrow(verdict);
}

/** The cookie is only read here. The call to D1 that stores the score also checks it, which saves a call. */
const takesScores = createMiddleware<AppEnv & { Variables: { date: string; claim: CookieClaim } }>(
  async (c, next) => {
    const date = dateParam(c);
    c.set('date', date);
    c.set('claim', await requireClaim(c));
    if (c.env.nowMs >= acceptsUntilMs(date)) {
      throw new ApiError('day-closed', `The park of ${date} took scores until an hour after its day ended.`);
    }
    await next();
  },
);

function closedDateParam(c: AppContext): string {
  const date = dateParam(c);
  if (c.env.nowMs >= acceptsUntilMs(date)) return date;
  throw new ApiError('day-open', `Runs are shown once the park of ${date} takes no more scores.`);
}
