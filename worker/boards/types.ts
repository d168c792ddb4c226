import type { Puzzle } from '../../engine/park/level.ts';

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
