// The bodies and answers of the leagues' routes. Tiers run from 1, the lowest, to 5. `from` is a week's Monday.
import type { Shown } from '../../engine/park/avatar.ts';
import type { TierChange } from '../../engine/park/league.ts';
import type { Total } from '../../engine/park/standings.ts';

export interface LeagueRow extends Total, Shown {
  readonly you: boolean;
  readonly rank: number;
  /** The days played, whether they count or not. */
  readonly days: number;
}

export interface League {
  readonly tier: number;
  readonly from: string;
  /** Best first. */
  readonly table: readonly LeagueRow[];
  /** Whether the player has a ranked result of today's park. */
  readonly hasToday: boolean;
  /** The places that today's result won the player. It is 0 on their first day of the week. */
  readonly gained: number;
}

/** `GET /api/me/league`. It is null until the player's first ranked clear of the week. */
export interface LeagueAnswer {
  readonly league: League | null;
}

/** How a week ended for one player. */
export interface FinishedWeek {
  readonly from: string;
  readonly tier: number;
  readonly rank: number;
  readonly size: number;
  readonly points: number;
  readonly change: TierChange;
}

/** `PATCH /api/me/tier`. */
export interface TierRequest {
  readonly takesPart: boolean;
}

/** `GET` and `PATCH /api/me/tier`. It holds for the week that begins on `from`. */
export interface TierAnswer extends TierRequest {
  readonly tier: number;
  readonly from: string;
  /** The latest earlier week in which the player had a seat, if they were on its table at the end. */
  readonly lastWeek: FinishedWeek | null;
  /** Sunday's park still takes scores, so the player's last week has not ended. */
  readonly provisional?: true;
}
