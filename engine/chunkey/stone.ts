import { between, lerp } from '../core/fractions.ts';
import { Random } from '../core/random.ts';
import { dragAt, FIELD_TRAITS } from './field.ts';
import { STONE_TRAITS } from './gear.ts';
import type { Field, StoneKind } from './roster.ts';
import type { Course } from './sight.ts';
import { FIELD_M, START_M, STEPS_PER_S, type Tuning } from './tuning.ts';

export interface Stone {
  readonly atM: number;
  /** In m/s. At 0 it has stopped for good. */
  readonly speed: number;
}

/** What is hidden in the field for one round. Only the stone's roll tells of it. */
export interface Ground {
  readonly friction: number;
  /** The share by which the friction is higher or lower, at every `BUMP_M` along the field. */
  readonly bumps: readonly number[];
}

const BUMP_M = 4;
/** However bumps are tuned, they leave this share of the friction, so that every stone stops. */
const LEAST_FRICTION = 0.1;

/** Away from the plaza, the friction is the day's for a whole match, give or take this share of its range. */
const ROUND_SHARE = 0.2;

export function layGround(tuning: Tuning, field: Field, matchSeed: string, random: Random): Ground {
  const swing = (percent: number, from = random): number => between(from, -percent, percent) / 100;
  const own = swing(tuning.frictionPercent);
  const change =
    field === 'plaza'
      ? own
      : swing(tuning.frictionPercent, new Random(`${matchSeed} day`)) + own * ROUND_SHARE;
  const bumpPercent = tuning.bumpPercent * FIELD_TRAITS[field].bumps;
  return {
    friction: tuning.friction * (1 + change),
    bumps: Array.from({ length: FIELD_M / BUMP_M + 1 }, () => swing(bumpPercent)),
  };
}

export function bumpAt({ bumps }: Ground, atM: number): number {
  const index = Math.floor(atM / BUMP_M);
  return lerp(bumps[index] ?? 0, bumps[index + 1] ?? 0, atM / BUMP_M - index);
}

/** `power` is from 0 to 1. */
export function releaseStone(tuning: Tuning, { lie, stoneKind }: Course, power: number): Stone {
  const fastest = tuning.fastestRoll * FIELD_TRAITS[lie.field].pace * STONE_TRAITS[stoneKind].pace;
  return { atM: START_M, speed: lerp(tuning.slowestRoll, Math.max(tuning.slowestRoll, fastest), power) };
}

/** A planted spear catches a slower stone, and is toppled by a faster one. */
export function catchSpeedOf(tuning: Tuning, kind: StoneKind): number {
  return tuning.catchSpeed * STONE_TRAITS[kind].catchable;
}

/** One step, exact for the friction at the place where it begins. The end of the field stops the stone. */
export function roll({ atM, speed }: Stone, ground: Ground, { lie, stoneKind }: Course): Stone {
  const bumped = Math.max(LEAST_FRICTION, 1 + bumpAt(ground, atM) * STONE_TRAITS[stoneKind].skips);
  const friction = ground.friction * bumped * dragAt(lie, stoneKind, atM);
  const next = Math.max(0, speed - friction / STEPS_PER_S);
  const toM = atM + (speed * speed - next * next) / (2 * friction);
  return toM >= FIELD_M ? { atM: FIELD_M, speed: 0 } : { atM: toM, speed: next };
}

/** The speed at which a stone passed a place within one step. Its square falls evenly with distance. */
export function speedAt(atM: number, from: Stone, to: Stone): number {
  return Math.sqrt(lerp(from.speed ** 2, to.speed ** 2, (atM - from.atM) / (to.atM - from.atM)));
}
