/** Every request and answer of the HTTP API. Types only: this is all that the client may import from the Worker. */
import type { Puzzle } from '../engine/park/level.ts';
import type { Progress } from '../engine/park/progress.ts';
import type { Score } from '../engine/park/score.ts';

/** The status that each error code comes with. 429 and 503 carry `Retry-After`, in seconds. */
export interface ErrorStatuses {
  malformed: 400;
  'bad-name': 400;
  'obscene-name': 400;
  'bad-times': 400;
  'not-signed-in': 401;
  'unknown-recovery-code': 401;
  /** A one-time link that was used, has expired or never existed. */
  'unknown-link': 401;
  'foreign-origin': 403;
  barred: 403;
  'not-found': 404;
  'method-not-allowed': 405;
  'day-closed': 409;
  /** Runs are shown only once their day takes no more scores. */
  'day-open': 409;
  'board-differs': 409;
  'too-large': 413;
  'too-many-moves': 413;
  'illegal-move': 422;
  'booster-used': 422;
  'not-cleared': 422;
  'rate-limited': 429;
  internal: 500;
  unavailable: 503;
}

export type ErrorCode = keyof ErrorStatuses;

/** `message` is English and names the cause; the game words its own from `code`. */
export interface ErrorAnswer {
  readonly error: { readonly code: ErrorCode; readonly message: string };
}

/** `GET /api/daily` and `GET /api/daily/:date`. Times are ISO 8601. */
export interface DailyAnswer {
  readonly date: string;
  readonly number: number;
  readonly closesAt: string;
  readonly acceptsUntil: string;
  /** The level's hash, to send back with a score. */
  readonly board: string;
  /** The solution is left out while the day takes scores. */
  readonly level: Puzzle & { readonly solution?: string };
}

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** `POST /api/players` and `PATCH /api/me`. */
export interface NameRequest {
  readonly name: string;
}

/** `POST /api/session`, `GET /api/me` and `PATCH /api/me`. `DELETE` on either path answers 204. */
export interface PlayerAnswer {
  readonly player: Player;
}

/** `GET /api/session`, which answers 200 to a visitor who is not signed in. */
export interface SessionAnswer {
  readonly player: Player | null;
}

/** `POST /api/me/recovery-code`. The code reads like `7K3M-Q9TD-2XWB-HF4N`, and the one before stops working. */
export interface RecoveryCodeAnswer {
  readonly recoveryCode: string;
}

/** `POST /api/players`. */
export interface SignUpAnswer extends PlayerAnswer, RecoveryCodeAnswer {}

/** `POST /api/me/link`, for "continue in your browser". The token signs in once, within ten minutes. */
export interface LinkAnswer {
  readonly token: string;
  readonly expiresAt: string;
}

/** `POST /api/session`. */
export type SignInRequest = { readonly recoveryCode: string } | { readonly token: string };

/** `GET` and `PUT /api/me/progress`. A `PUT` merges its facts with those stored, and answers with them all. */
export interface ProgressBody {
  readonly progress: Progress;
}

/** `POST /api/daily/:date/scores`. */
export interface ScoreRequest {
  readonly moves: string;
  /** The daily clock at each move, in whole milliseconds. */
  readonly times: readonly number[];
  /** The `boardHash` of the board that was played. */
  readonly board?: string;
}

/** `POST /api/daily/:date/scores`. `best` is the player's best of the day, which may be an earlier run. */
export interface ScoreAnswer {
  readonly best: Score;
  readonly rank: number;
  readonly total: number;
}

/** `GET /api/daily/:date/ranking/me`. */
export type StandingAnswer =
  ScoreAnswer | { readonly best: null; readonly rank: null; readonly total: number };

export interface RankedEntry extends Score {
  readonly rank: number;
  readonly name: string;
}

/** How many players ended on these stars and this peak. */
export interface SpreadBar {
  readonly stars: number;
  readonly peak: number;
  readonly count: number;
}

/** `GET /api/daily/:date/ranking`. Both lists come best first. */
export interface RankingAnswer {
  readonly total: number;
  readonly top: readonly RankedEntry[];
  readonly spread: readonly SpreadBar[];
}

export interface RankedRun extends RankedEntry {
  readonly moves: string;
  readonly times: readonly number[];
}

/** `GET /api/daily/:date/runs`: the top runs of a day that takes no more scores. */
export interface RunsAnswer {
  readonly runs: readonly RankedRun[];
}

/** `GET /api/daily/:date/runs/me`. Only a run that made the top 100 is kept on the server. */
export interface OwnRunAnswer {
  readonly run: RankedRun | null;
}

/** `GET /api/health`: 200, or 503 with the same fields and an `error` when the database does not answer. */
export interface HealthAnswer {
  readonly status: 'ok' | 'degraded' | 'down';
  readonly database: boolean;
  readonly cache: boolean;
  readonly date: string;
}
