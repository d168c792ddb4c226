import { lerp } from '../core/fractions.ts';
import { STEPS_PER_S } from './field.ts';

export const PHASE_S = 15;
/** From here on the game is as hard as it gets. */
export const TOP_PACE_S = 150;

/** How hard the game is at one moment. */
export interface Pace {
  readonly fallPxPerS: number;
  /** The time between two rows that is left over when the longest way to an opening has been travelled. */
  readonly breathS: number;
  /** How much wider than the bar a gate is. */
  readonly slackPx: number;
}

/** Counts from 0, and goes on counting after the pace has stopped rising. */
export function phaseAt(elapsedS: number): number {
  return Math.floor(elapsedS / PHASE_S);
}

export function paceAt(elapsedS: number): Pace {
  // It rises fastest at the start, so that even a short run feels the change.
  const rise = 1 - (1 - Math.min(1, elapsedS / TOP_PACE_S)) ** 2;
  return {
    fallPxPerS: lerp(400, 960, rise),
    breathS: lerp(0.4, 0.06, rise),
    slackPx: lerp(130, 44, rise),
  };
}

/** How long everything takes to fall a distance, from a step on and with no slow. It goes by the pace halfway. */
export function stepsToFall(px: number, fromStep: number): number {
  const stepsAt = (step: number): number => (px / paceAt(step / STEPS_PER_S).fallPxPerS) * STEPS_PER_S;
  return stepsAt(fromStep + stepsAt(fromStep) / 2);
}
