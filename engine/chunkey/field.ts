// The fields, as far as they can be seen. What is hidden in the ground is in stone.ts.

import { between } from '../core/fractions.ts';
import type { Random } from '../core/random.ts';
import { STONE_TRAITS } from './gear.ts';
import type { Field, StoneKind } from './roster.ts';

export type Surface = 'mud' | 'sand' | 'uphill' | 'downhill';

export interface Stretch {
  readonly surface: Surface;
  readonly fromM: number;
  readonly toM: number;
}

/** How a field lies for one round. All of it is drawn before the roll. */
export interface Lie {
  readonly field: Field;
  /** From near to far. They never overlap. */
  readonly stretches: readonly Stretch[];
  /** In m/s. Above 0 it blows down the field, from behind the players. */
  readonly wind: number;
}

interface FieldTraits {
  /** Multiples of the plaza's friction, bumps and fastest roll. */
  readonly friction: number;
  readonly bumps: number;
  readonly pace: number;
}

export const FIELD_TRAITS: Readonly<Record<Field, FieldTraits>> = {
  plaza: { friction: 1, bumps: 1, pace: 1 },
  clay: { friction: 0.62, bumps: 0.3, pace: 0.78 },
  mud: { friction: 1, bumps: 1, pace: 1 },
  sand: { friction: 1.2, bumps: 1.2, pace: 1 },
  slope: { friction: 1, bumps: 0.8, pace: 0.97 },
  wind: { friction: 1, bumps: 0.8, pace: 0.93 },
};

/** What each surface adds to the friction, as a share of it. */
const DRAG: Readonly<Record<Surface, number>> = { mud: 2, sand: 0.7, uphill: 0.6, downhill: -0.55 };
/** The share of the friction that a following wind of 1 m/s takes away. */
const WIND_RELIEF = 0.025;
export const STRONGEST_WIND = 7;

/** The plaza draws no numbers. */
export function layField(field: Field, random: Random): Lie {
  const stretch = (surface: Surface, fromM: number, lengthM: number): Stretch => ({
    surface,
    fromM,
    toM: fromM + lengthM,
  });
  const still = (stretches: readonly Stretch[]): Lie => ({ field, stretches, wind: 0 });
  switch (field) {
    case 'mud':
      return still(
        [11, 23, 35].map((m) => stretch('mud', between(random, m, m + 6), between(random, 2.5, 4.5))),
      );
    case 'sand':
      return still([9, 28].map((m) => stretch('sand', between(random, m, m + 6), between(random, 7, 12))));
    case 'slope': {
      const [fromM, lengthM] = [between(random, 10, 22), between(random, 11, 15)];
      const surfaces = random.shuffled<Surface>(['uphill', 'downhill']);
      return still(
        surfaces.map((surface, index) => stretch(surface, fromM + index * (lengthM + 2), lengthM)),
      );
    }
    case 'wind':
      return { field, stretches: [], wind: random.pick([-1, 1]) * (3 + random.below(STRONGEST_WIND - 2)) };
    default:
      return still([]);
  }
}

export function surfaceAt({ stretches }: Lie, atM: number): Surface | undefined {
  return stretches.find(({ fromM, toM }) => atM >= fromM && atM < toM)?.surface;
}

/** The multiple of the ground's friction that slows a stone at a place, bumps aside. */
export function dragAt(lie: Lie, kind: StoneKind, atM: number): number {
  const { friction, sinks, sails } = STONE_TRAITS[kind];
  const surface = surfaceAt(lie, atM);
  const isSoft = surface === 'mud' || surface === 'sand';
  const ground = surface ? 1 + DRAG[surface] * (isSoft ? sinks : 1) : 1;
  return FIELD_TRAITS[lie.field].friction * friction * ground * (1 - lie.wind * WIND_RELIEF * sails);
}

/** The field from a place onwards, cut wherever the drag changes. The last piece has no end. */
export function piecesFrom(lie: Lie, kind: StoneKind, atM: number) {
  const edges = lie.stretches.flatMap(({ fromM, toM }) => [fromM, toM]).filter((edgeM) => edgeM > atM);
  return [atM, ...edges].map((fromM, index) => ({
    fromM,
    toM: edges[index] ?? Infinity,
    drag: dragAt(lie, kind, fromM),
  }));
}
