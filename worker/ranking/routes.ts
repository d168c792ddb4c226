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
import { askCaretaker } from '../db/caretakers.ts';
import { DatabaseUnavailable } from '../db/retry.ts';
import { shardOf } from '../db/shard-names.ts';
import { answerJson, secondsUntil, withFields } from '../http/answers.ts';
import { cutList, jsonBody, textField } from '../http/body.ts';
import { ApiError, valueOrThrow } from '../http/errors.ts';
import { dateParam } from '../http/guards.ts';
import type { AppContext, AppEnv, Scope } from '../http/scope.ts';
import { acceptSession, type CookieClaim, refuseBarred, requireClaim } from '../players/session-cookie.ts';
import type { SignedInPlayer } from '../players/session-queries.ts';
import { tolerate } from '../runtime/log.ts';
import { KEPT_RUNS, readStanding, type ShardStanding, submitScore, type WithEntry } from './entry-queries.ts';
import { judgeRun, MAX_MOVES } from './judge.ts';
import { readOwnRun } from './list-queries.ts';
import { REGULAR } from './lists.ts';
import type { RankingCache } from './ranking-cache.ts';
import type { Summaries, SummaryName } from './summaries.ts';
import type {
  Extras,
  OwnRunAnswer,
  RankingAnswer,
  ScoreAnswer,
  ScoreRequest,
  StandingAnswer,
} from './types.ts';
import { worldStanding } from './world-rank.ts';

const MOST_TRIES = 9999;
const TRIES = `must be a whole number from 1 to ${MOST_TRIES}`;

const EXTRAS = ['ranking', 'card'] as const;
const WITH = 'must be "ranking" or "card"';

const scoreRequest: z.ZodMiniType<ScoreRequest & Extras> = z.object(
  {
    moves: z.string('must be text, such as "c a+2 d"'),
    times: cutList(
      MAX_MOVES,
      z.array(z.int('must be a whole number of milliseconds'), 'must be a list with one time a move'),
    ),
    board: z.optional(textField('must be the hash of the board, as text')),
    tries: z.optional(z.int(TRIES).check(z.minimum(1, TRIES), z.maximum(MOST_TRIES, TRIES))),
    with: z.optional(z.enum(EXTRAS, WITH)),
    sync: z.optional(z.unknown()),
  },
  'must be an object with "moves" and "times"',
);

const withQuery = validator('query', (query): Pick<Extras, 'with'> => {
  const name = EXTRAS.find((each) => each === query.with);
  if (name || query.with === undefined) return { with: name };
  throw new ApiError('malformed', `"with" ${WITH}.`);
});

/** What the features above this one do with a score, and add to a standing. */
interface Hooks {
  withEntry(claim: CookieClaim, date: string): WithEntry;
  /** It must not fail. `readRanking` gives the day's two lists and charts. */
  beside(asked: AskedBeside, readRanking: () => Promise<RankingAnswer>): Promise<object>;
}

export interface AskedBeside extends Extras {
  readonly scope: Scope;
  readonly claim: CookieClaim;
  readonly player: SignedInPlayer;
  readonly date: string;
}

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
export function rankingRoutes(boards: DailyBoards, rankings: RankingCache, hooks: Hooks) {
  const people = new PeopleCache();

  async function answerList<Name extends SummaryName>(
    c: AppContext,
    date: string,
    name: Name,
    more?: Promise<Partial<Summaries[Name]>>,
  ) {
    const [{ json, expiresAtMs }, fields] = await Promise.all([
      rankings.get(c.env, c.req.url, date, name),
      more,
    ]);
    // A browser always asks again, so that players find the score they have just sent.
    const cacheControl = `public, max-age=0, s-maxage=${secondsUntil(expiresAtMs, c.env.nowMs)}`;
    return answerJson<Summaries[Name]>(c, withFields(json, fields), cacheControl);
  }

  async function peopleOf(scope: Scope, date: string): Promise<Partial<RankingAnswer>> {
    return { people: scope.nowMs >= acceptsUntilMs(date) ? await people.get(scope, date) : undefined };
  }

  function beside({ env, req }: Pick<AppContext, 'env' | 'req'>, asked: Omit<AskedBeside, 'scope'>) {
    return hooks.beside({ ...asked, scope: env }, async () => {
      const { json } = await rankings.get(env, req.url, asked.date, 'ranking?list=both');
      return { ...JSON.parse(json), ...(await peopleOf(env, asked.date)) };
    });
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
    return { claim, player, answer: await inWorld(c, date, claim, standing) };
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
      const standing = await submitScore(claim.db, claim, submission, hooks.withEntry(claim, date));
      const player = await acceptSession(c, claim, standing.player);
      if (standing.isCountDue) countLater(c.env, player, submission.day);
      refuseBarred(player);
      if (standing.isRemoved)
        throw new ApiError('barred', `This player was removed from the ranking of ${date}.`);

      const answer = await inWorld(c, date, claim, standing);
      if (answer.best === null) throw new Error('A score that was just stored has no rank');
      if (answer.rank <= KEPT_RUNS) await rankings.drop(c.req.url, date);
      const extras = { with: request.with, sync: request.sync };
      return c.json<ScoreAnswer>({ ...answer, ...(await beside(c, { ...extras, claim, player, date })) });
    })
    .get('/daily/:date/ranking', listQuery('everyone', 'regulars', 'both'), (c) => {
      const [date, { list }] = [dateParam(c), c.req.valid('query')];
      const name = list === 'regulars' || list === 'both' ? (`ranking?list=${list}` as const) : 'ranking';
      return answerList(c, date, name, peopleOf(c.env, date));
    })
    .get('/daily/:date/runs', listQuery('everyone', 'regulars'), (c) =>
      answerList(
        c,
        closedDateParam(c),
        c.req.valid('query').list === 'regulars' ? 'runs?list=regulars' : 'runs',
      ),
    )
    .get('/daily/:date/ranking/me', withQuery, async (c) => {
      const date = dateParam(c);
      const { claim, player, answer } = await ownStanding(c, date);
      return c.json<StandingAnswer>({
        ...answer,
        ...(await beside(c, { ...c.req.valid('query'), claim, player, date })),
      });
    })
    .get('/daily/:date/runs/me', async (c) => {
      const date = closedDateParam(c);
      const { claim, player, answer } = await ownStanding(c, date);
      const run = answer.best && (await readOwnRun(claim.db, player.id, parkNumber(date)));
      return c.json<OwnRunAnswer>({
        run: run && answer.best ? { rank: answer.rank, ...shownAs(player), ...answer.best, ...run } : null,
      });
    });
}

/** Ranks are right meanwhile, and if it fails the next score asks again. */
function countLater(scope: Scope, { id }: SignedInPlayer, day: number): void {
  const shard = shardOf('playerId', id);
  scope.defer(
    tolerate('upkeep-failed', () => askCaretaker(scope, shard, (caretaker) => caretaker.count(shard, day))),
  );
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
