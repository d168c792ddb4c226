import * as effects from './effects.ts';
import type { Flat } from './flat.ts';
import * as signs from './signs.ts';

const FLATS = { ...effects, ...signs };

type Flats = typeof FLATS;

/** A flat drawing's name and arguments. */
export type FlatRef = { [Name in keyof Flats]: readonly [Name, ...Parameters<Flats[Name]>] }[keyof Flats];

export function isFlat(art: readonly [string, ...unknown[]]): art is FlatRef {
  return art[0] in FLATS;
}

export function buildFlat([name, ...args]: FlatRef): Flat {
  // `FlatRef` pairs each name with its own arguments, which the compiler forgets once they are taken apart.
  return (FLATS[name] as (...args: unknown[]) => Flat)(...args);
}
