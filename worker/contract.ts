/** Names for the bodies and answers of the HTTP API. Types only. Which route takes and gives which is in `routes/`. */

import type { Puzzle } from '../engine/park/level.ts';
import type { Progress } from '../engine/park/progress.ts';
import type { Score } from '../engine/park/score.ts';
import type { Facts } from '../engine/site/facts.ts';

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
  'not-founder': 403;
  'not-found': 404;
  'method-not-allowed': 405;
  'day-closed': 409;
  /** Runs are shown only once their day takes no more scores. */
  'day-open': 409;
  'board-differs': 409;
  'club-full': 409;
  'too-many-clubs': 409;
  /** The page is of an earlier release, and nothing was done. */
  'too-old': 409;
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

/** Why a name that is no obscenity was refused as `obscene-name`. */
export type NameReason = 'staff' | 'contact' | 'hate';

/** `message` is English and names the cause; the game words its own from `code`. */
export interface ErrorAnswer {
  readonly error: { readonly code: ErrorCode; readonly message: string; readonly reason?: NameReason };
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

/** `PATCH /api/me`. */
export interface NameRequest {
  readonly name: string;
}

/** `POST /api/players`. */
export interface SignUpRequest extends NameRequest {
  /** 32 random hex digits, as secret as a recovery code. Sending them again finds the same account. */
  readonly key?: string;
}

/** `POST /api/session`, `GET /api/me` and `PATCH /api/me`. `DELETE` on either path answers 204. */
export interface PlayerAnswer {
  readonly player: Player;
}

/** `GET /api/session`, which answers 200 to a visitor who is not signed in. */
export interface SessionAnswer {
  readonly player: Player | null;
  readonly isInClubs?: true;
}

/** `POST /api/me/recovery-code`. The code reads like `7K3M-Q9TD-2XWB-HF4N`, and the one before stops working. */
export interface RecoveryCodeAnswer {
  readonly recoveryCode: string;
}

/** `POST /api/me/recovery-code/check`, which takes a `recoveryCode`. */
export interface CodeCheckAnswer {
  readonly works: boolean;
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

/** `POST /api/me/sync`. */
export interface SyncRequest {
  /** The revision that the last sync gave, or 0. */
  readonly since: number;
  /** The `next` of the answer before, to go on from it with the same `since`. */
  readonly after?: string;
  /** Those that the account may not have yet. */
  readonly facts: Facts;
}

export interface SyncAnswer {
  /** Those that changed after `since`, by this request or another. */
  readonly facts: Facts;
  /** The account's latest. Of several answers, keep the first's. */
  readonly revision: number;
  /** Nothing stored is from `since`, as after a restore from a backup. Ask again from 0, and send what that lacks. */
  readonly startOver?: true;
  /** More pages may have changed than one answer holds. */
  readonly next?: string;
}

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

export interface RankedEntry extends RankedScore {
  readonly rank: number;
  readonly name: string;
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

/** Shares of all who began a park on its day, ranked or not, from the anonymous counts. */
export interface PeopleAnswer {
  readonly clearedPercent: number;
  readonly firstTryPercent: number;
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

export interface Club {
  readonly id: string;
  readonly name: string;
  /** The last part of the link `/club/:invite`. Any member may pass it on. */
  readonly invite: string;
}

/** Founding, joining and renaming a club, and replacing its invitation. */
export interface ClubBody {
  readonly club: Club;
}

/** `GET /api/me/clubs`, by name. */
export interface ClubsAnswer {
  readonly clubs: readonly Club[];
}

/** `GET /api/invitations/:invite`, which needs no session. */
export interface InvitationAnswer {
  readonly club: { readonly id: string; readonly name: string; readonly members: number };
}

export interface ClubMember {
  readonly name: string;
  readonly you: boolean;
  /** Counts up as members join. It tells two of one name apart, and names a member to remove. */
  readonly member: number;
}

export interface TableRow extends ClubMember {
  readonly rank: number | null;
  readonly result: RankedScore | null;
}

export interface WeekRow extends ClubMember {
  readonly points: number;
}

export interface PastWeek {
  readonly monday: string;
  readonly winners: readonly WeekRow[];
}

/** `GET /api/clubs/:id`. The lists come best first, and `table` ends with those who have not played. */
export interface ClubAnswer extends ClubBody {
  readonly date: string;
  readonly table: readonly TableRow[];
  /** The week, Monday to Sunday, that holds `date`. */
  readonly week: readonly WeekRow[];
  /** Up to four weeks before that one, the latest first. */
  readonly pastWeeks: readonly PastWeek[];
  /** The `member` who may rename the club, remove members and replace the invitation. */
  readonly founder: number | null;
  /** A shard is down, and its members are missing. */
  readonly provisional?: true;
}

/** `POST /api/reports`, which needs no session and answers 204. */
export interface ReportRequest {
  readonly name: string;
  readonly place: 'ranking' | 'club' | 'race';
}

/** `POST /api/races`. What is said in the room is in `engine/park/race/protocol.ts`. */
export interface RaceAnswer {
  readonly race: { readonly code: string };
}

/** `GET /api/health`: 200, or 503 with the same fields and an `error` when no shard answers. */
export interface HealthAnswer {
  readonly status: 'ok' | 'degraded' | 'down';
  /** Whether every shard is sound. */
  readonly database: boolean;
  /** `down` lists those that do not answer or are damaged, by number from 0. */
  readonly shards: { readonly count: number; readonly down: readonly number[] };
  readonly cache: boolean;
  readonly date: string;
}
