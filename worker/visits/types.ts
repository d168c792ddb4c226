// The answers that each stand for several requests. Any part but the first may be missing, and then has its own route.
import type { DailyAnswer } from '../boards/types.ts';
import type { ClubSummary } from '../clubs/types.ts';
import type { League, TierAnswer } from '../leagues/types.ts';
import type { Player, SessionAnswer } from '../players/types.ts';
import type { RankingAnswer } from '../ranking/types.ts';
import type { SyncAnswer } from '../sync/types.ts';

/** `GET /api/visit`. Only a player who is signed in gets more than the session. */
export interface VisitAnswer extends SessionAnswer {
  /** With `?since=`, the facts that changed after that revision. */
  readonly sync?: SyncAnswer | undefined;
  /** With `?opens`, today's park. */
  readonly daily?: DailyAnswer | undefined;
  /** With `?opens`, unless `since` is from this week. */
  readonly tier?: TierAnswer | undefined;
}

/** What a standing comes with, when it is asked for with `Extras`. */
export interface Card {
  /** As the server has them now, since another device may have renamed them. */
  readonly player?: Player | undefined;
  /** With both lists. */
  readonly ranking?: RankingAnswer | undefined;
  readonly league?: League | null | undefined;
  readonly clubs?: readonly ClubSummary[] | undefined;
  readonly sync?: SyncAnswer | undefined;
}
