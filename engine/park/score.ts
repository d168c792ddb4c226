import { isCleared, type ParkState } from './state.ts';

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

/** Ranking order, negative when `a` is better: more stars, then a lower peak, then less time. */
export function compareScores(a: Score, b: Score): number {
  return b.stars - a.stars || a.peak - b.peak || a.ms - b.ms;
}
