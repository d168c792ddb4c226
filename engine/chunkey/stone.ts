import type { Random } from '../core/random.ts';
import { between, lerp } from '../core/real.ts';
import { FIELD_M, START_M, STEPS_PER_S, type Tuning } from './tuning.ts';

export interface Stone {
  readonly atM: number;
  /** In m/s. At 0 it has stopped for good. */
  readonly speed: number;
}

/** The field as it is for one round. */
export interface Ground {
  readonly friction: number;
  /** The share by which the friction is higher or lower, at every `BUMP_M` along the field. */
  readonly bumps: readonly number[];
}

const BUMP_M = 4;

export function layGround(tuning: Tuning, random: Random): Ground {
  const swing = (percent: number): number => between(random, -percent, percent) / 100;
  return {
    friction: tuning.friction * (1 + swing(tuning.frictionPercent)),
    bumps: Array.from({ length: FIELD_M / BUMP_M + 1 }, () => swing(tuning.bumpPercent)),
  };
}

export function bumpAt({ bumps }: Ground, atM: number): number {
  const index = Math.floor(atM / BUMP_M);
  return lerp(bumps[index] ?? 0, bumps[index + 1] ?? 0, atM / BUMP_M - index);
}

/** `power` is from 0 to 1. */
export function releaseStone(tuning: Tuning, power: number): Stone {
  return { atM: START_M, speed: lerp(tuning.slowestRoll, tuning.fastestRoll, power) };
}

/** One step, exact for the friction at the place where it begins. The end of the field stops the stone. */
export function roll({ atM, speed }: Stone, ground: Ground): Stone {
  const friction = ground.friction * (1 + bumpAt(ground, atM));
  const next = Math.max(0, speed - friction / STEPS_PER_S);
  const toM = atM + (speed * speed - next * next) / (2 * friction);
  return toM >= FIELD_M ? { atM: FIELD_M, speed: 0 } : { atM: toM, speed: next };
}

/** The speed at which a stone passed a place within one step. Its square falls evenly with distance. */
export function speedAt(atM: number, from: Stone, to: Stone): number {
  return Math.sqrt(lerp(from.speed ** 2, to.speed ** 2, (atM - from.atM) / (to.atM - from.atM)));
}
