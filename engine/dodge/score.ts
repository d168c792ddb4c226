import { STEPS_PER_S } from './field.ts';
import type { Run } from './state.ts';

export const BASE_POINTS = { star: 50, nearMiss: 25 } as const;
export const COMBO_STEPS = 3 * STEPS_PER_S;
export const COMBO_SHOWN_FROM = 2;
const TOP_COMBO = 20;
export const POINTS_PER_S = 10;

/** In tenths, so that no payout depends on how 0.1 is rounded. */
export function multiplierTenths(combo: number): number {
  return 10 + Math.min(combo, TOP_COMBO);
}

export function scoreOf({ steps, bonus }: Run): number {
  return Math.floor((steps * POINTS_PER_S) / STEPS_PER_S) + bonus;
}

export function hasBeatenRecord(run: Run): boolean {
  return run.record !== undefined && scoreOf(run) > run.record;
}

/** Pays at the combo as it stands, and then raises it. */
export function reward(run: Run, basePoints: number): { readonly run: Run; readonly points: number } {
  const points = Math.round((basePoints * multiplierTenths(run.combo)) / 10);
  const combo = run.combo + 1;
  const longestCombo = Math.max(run.longestCombo, combo);
  return { run: { ...run, bonus: run.bonus + points, combo, longestCombo, comboSteps: COMBO_STEPS }, points };
}
