import { clamp } from '../core/real.ts';
import { FIELD_M, type Tuning } from './tuning.ts';

export interface ThrownSpear {
  /** A toppled spear is still measured from where it landed. */
  readonly state: 'flying' | 'planted' | 'toppled';
  readonly fromM: number;
  readonly atM: number;
  /** Both count from the roll. */
  readonly thrownS: number;
  readonly landsS: number;
}

export type Spear = { readonly state: 'held' } | { readonly state: 'foul' } | ThrownSpear;

/** Under gravity, the time of a throw at a fixed angle goes with the root of its length. */
const FLIGHT_S_PER_ROOT_M = 0.18;
const SHORTEST_FLIGHT_S = 0.3;

export function flightS(lengthM: number): number {
  return Math.max(SHORTEST_FLIGHT_S, FLIGHT_S_PER_ROOT_M * Math.sqrt(Math.abs(lengthM)));
}

export interface Throw {
  readonly fromM: number;
  readonly aimM: number;
  readonly thrownS: number;
  /** How far off it goes, in deviations. */
  readonly error: number;
}

export function throwSpear({ fromM, aimM, thrownS, error }: Throw, tuning: Tuning): ThrownSpear {
  const targetM = clamp(aimM, 0, FIELD_M);
  const offM = (Math.abs(targetM - fromM) * error * tuning.spearErrorPercent) / 100;
  const atM = clamp(targetM + offM, 0, FIELD_M);
  return { state: 'flying', fromM, atM, thrownS, landsS: thrownS + flightS(atM - fromM) };
}
