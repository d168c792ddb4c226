// The bodies and answers of the routes under `/api/daily/:date`.
import type { Shown } from '../../engine/park/avatar.ts';
import type { Score } from '../../engine/park/score.ts';
import type { PeopleAnswer } from '../counts/types.ts';

/** `POST /api/daily/:date/scores`. */
export interface ScoreRequest {
  readonly moves: string;
  /** The daily clock at each move, in whole milliseconds. */
  readonly times: readonly number[];
  /** The `boardHash` of the board that was played. */
  readonly board?: string;
  /** Which attempt at the park this run was, from 1. */
  readonly tries?: number;
}

/** What a score, or a request for a standing, may ask for besides. Each saves a request. */
export interface Extras {
  /** `ranking` adds the day's lists and charts. `card` adds all that a result shows. */
  readonly with?: 'ranking' | 'card' | undefined;
  /** With a score only: the body of a sync. One that is not valid is left unanswered, and the score still stands. */
  readonly sync?: unknown;
}

export interface RankedScore extends Score {
  /** Left out if the run was sent without it. */
  readonly tries?: number;
}

/** `POST /api/daily/:date/scores`. `best` is the player's best of the day, which may be an earlier run. */
export interface ScoreAnswer {
  readonly best: RankedScore;
  readonly rank: number;
  readonly total: number;
  /** The rank is an estimate: it is below the top 100 of an open day with several shards, or a shard is down. */
  readonly provisional?: true;
}

/** `GET /api/daily/:date/ranking/me`. */
export type StandingAnswer =
  ScoreAnswer | { readonly best: null; readonly rank: null; readonly total: number };

export interface RankedEntry extends RankedScore, Shown {
  readonly rank: number;
}

/** How many players ended on these stars and this peak. */
export interface SpreadBar {
  readonly stars: number;
  readonly peak: number;
  readonly count: number;
}

/** How long the players of one `SpreadBar` took. */
interface TimeGroup {
  readonly stars: number;
  readonly peak: number;
  /** `counts[i]` took at least `i` bins of time and less than `i + 1`. The 32nd bin also holds all who were slower. */
  readonly counts: readonly number[];
}

/** `GET /api/daily/:date/ranking`. The lists come best first. With `?list=regulars`, only `top` differs. */
export interface RankingAnswer {
  readonly total: number;
  readonly top: readonly RankedEntry[];
  readonly spread: readonly SpreadBar[];
  readonly times: { readonly binMs: number; readonly groups: readonly TimeGroup[] };
  /** A shard is down, so its players are missing or as they last were. */
  readonly provisional?: true;
  /** With `?list=both`, the regulars' `top`. */
  readonly regulars?: readonly RankedEntry[];
  /** Once the day takes no more scores, if any clears were counted. */
  readonly people?: PeopleAnswer;
}

export interface RankedRun extends RankedEntry {
  readonly moves: string;
  readonly times: readonly number[];
}

/** `GET /api/daily/:date/runs`: the top runs of a day that takes no more scores. */
export interface RunsAnswer {
  readonly runs: readonly RankedRun[];
  /** A shard is down. */
  readonly provisional?: true;
}

/** `GET /api/daily/:date/runs/me`. Only a run that came near the top of a list is kept on the server. */
export interface OwnRunAnswer {
  readonly run: RankedRun | null;
}
