import { isCleared, type ParkState } from './state.ts';

/** Nobody plays faster than this, so the ranking refuses a run whose time is less than this for each move. */
export const MIN_MS_PER_MOVE = 200;
/** 25 hours: a daily park's day, and the hour after it in which scores are still taken. */
export const MAX_RUN_MS = 90_000_000;

/** What a cleared run achieved. */
export interface Score {
  readonly stars: number;
  readonly peak: number;
  readonly ms: number;
}

/** 0 until cleared; 1 for a clear; 2 without boosters; 3 without boosters and within the target. */
export function starsOf(state: ParkState, target: number): number {
  if (!isCleared(state)) return 0;
  if (state.boostersUsed.length > 0) return 1;
  return state.peak <= target ? 3 : 2;
}

/** A crown is three stars with the fewest bays that can clear the board, so help or a booster never earns one. */
export function hasCrown(score: Pick<Score, 'stars' | 'peak'> | undefined, minBays: number): boolean {
  return score?.stars === 3 && score.peak <= minBays;
}

/** Ranking order, negative when `a` is better: more stars, then a lower peak, then less time. */
export function compareScores(a: Score, b: Score): number {
  return b.stars - a.stars || a.peak - b.peak || a.ms - b.ms;
}
