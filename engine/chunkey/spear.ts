import { clamp } from '../core/fractions.ts';
import { SPEAR_TRAITS } from './gear.ts';
import type { SpearKind } from './roster.ts';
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
/** How far a wind of 1 m/s carries a spear in a second. */
const DRIFT_M = 0.2;
/** The deviation that gusts add, as a share of the drift. */
const GUSTS = 0.6;

export function flightS(lengthM: number, kind: SpearKind): number {
  const plainS = Math.max(SHORTEST_FLIGHT_S, FLIGHT_S_PER_ROOT_M * Math.sqrt(Math.abs(lengthM)));
  return plainS * SPEAR_TRAITS[kind].flight;
}

export interface Aim {
  readonly kind: SpearKind;
  readonly fromM: number;
  readonly aimM: number;
  readonly wind: number;
}

export function driftM({ kind, fromM, aimM, wind }: Aim): number {
  return wind * DRIFT_M * SPEAR_TRAITS[kind].sails * flightS(aimM - fromM, kind);
}

/** Where a throw lands on average, and its deviation. The aiming guide shows both. */
export function landingOf(aim: Aim, tuning: Tuning): { readonly atM: number; readonly spreadM: number } {
  const { reachM, error } = SPEAR_TRAITS[aim.kind];
  const targetM = clamp(aim.aimM, 0, Math.min(FIELD_M, aim.fromM + reachM));
  const carriedM = driftM({ ...aim, aimM: targetM });
  const strayM = (Math.abs(targetM - aim.fromM) * tuning.spearErrorPercent * error) / 100;
  return { atM: targetM + carriedM, spreadM: strayM + Math.abs(carriedM) * GUSTS };
}

export interface Throw extends Aim {
  readonly thrownS: number;
  /** How far off it goes, in deviations. */
  readonly error: number;
}

export function throwSpear({ thrownS, error, ...aim }: Throw, tuning: Tuning): ThrownSpear {
  const { fromM, kind } = aim;
  const landing = landingOf(aim, tuning);
  const atM = clamp(landing.atM + landing.spreadM * error, 0, FIELD_M);
  return { state: 'flying', fromM, atM, thrownS, landsS: thrownS + flightS(atM - fromM, kind) };
}
