// What sets the stones and spears apart. Every figure but a reach is a multiple of the plain match's.
import type { SpearKind, StoneKind } from './roster.ts';

/** A player rolls their own stone and throws their own spear. */
export interface Gear {
  readonly stone: StoneKind;
  readonly spear: SpearKind;
}

export const PLAIN_GEAR: Gear = { stone: 'granite', spear: 'ash' };

interface StoneTraits {
  readonly friction: number;
  /** Of the fastest roll. */
  readonly pace: number;
  /** How much it feels bumps, soft ground and wind. */
  readonly skips: number;
  readonly sinks: number;
  readonly sails: number;
  /** Of the speed under which a spear catches it. */
  readonly catchable: number;
}

export const STONE_TRAITS: Readonly<Record<StoneKind, StoneTraits>> = {
  granite: { friction: 1, pace: 1, skips: 1, sinks: 1, sails: 1, catchable: 1 },
  sandstone: { friction: 1.3, pace: 1, skips: 1.5, sinks: 0.4, sails: 1.8, catchable: 1.2 },
  quartz: { friction: 0.72, pace: 0.85, skips: 0.4, sinks: 1.6, sails: 0.3, catchable: 0.8 },
};

interface SpearTraits {
  readonly reachM: number;
  readonly flight: number;
  readonly error: number;
  /** How far wind carries it in a second of flight. */
  readonly sails: number;
}

export const SPEAR_TRAITS: Readonly<Record<SpearKind, SpearTraits>> = {
  ash: { reachM: 64, flight: 1, error: 1, sails: 1 },
  cane: { reachM: 32, flight: 0.55, error: 1.3, sails: 3 },
  hickory: { reachM: 26, flight: 1.3, error: 0.5, sails: 0.25 },
};
