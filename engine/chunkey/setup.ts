// Who plays a match, where, and with what.
import { type Gear, PLAIN_GEAR } from './gear.ts';
import { gearOf } from './rivals.ts';
import type { Field, Opponent } from './roster.ts';

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<Item> = readonly [Item, Item];

type Player = 'person' | Opponent;

export interface Setup {
  readonly players: Pair<Player>;
  readonly field: Field;
  readonly gear: Pair<Gear>;
}

export function eachSide<Item>(make: (side: Side) => Item): Pair<Item> {
  return [make(0), make(1)];
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** A person, on the first side, against the computer. With no more said, it is the plain match. */
export function against(opponent: Opponent, field: Field = 'plaza', gear = PLAIN_GEAR): Setup {
  return { players: ['person', opponent], field, gear: [gear, gearOf(opponent)] };
}

/** The whole state of a match between two rounds. */
export interface Standing extends Setup {
  readonly seed: string;
  readonly roundsPlayed: number;
  readonly scores: Pair<number>;
  /** The friction that each roll so far has shown to anyone watching. */
  readonly readings: readonly number[];
  /** At least one round was played with tuning that is not the standard. */
  readonly isTuned: boolean;
}

export function firstStanding(seed: string, setup: Setup): Standing {
  return { ...setup, seed, roundsPlayed: 0, scores: [0, 0], readings: [], isTuned: false };
}
