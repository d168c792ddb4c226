import { bitsWhere } from '../../core/bits.ts';
import { COLORS, type Color, RIDE_SIZES } from '../pieces.ts';
import type { ParkState } from '../state.ts';
import { PackedDepot } from './packed-depot.ts';

/**
 * A colour and a count in seven bits, the count lowest: a group and its size, or a parked ride and its free seats.
 * So within one colour, a group fits a ride when its number is not the greater.
 */
export type ColorCount = number;

export const COLOR_COUNT_BITS = 7;
const COUNT_BITS = 4;

export function packColorCount(color: Color, count: number): ColorCount {
  return (COLORS.indexOf(color) << COUNT_BITS) | count;
}

export function colorOf(packed: ColorCount): number {
  return packed >> COUNT_BITS;
}

export function countOf(packed: ColorCount): number {
  return packed & ((1 << COUNT_BITS) - 1);
}

/** All that stays the same while sends and slides go on from a position. Rides are numbered as in its depot. */
export interface PackedPark {
  readonly state: ParkState;
  readonly depot: PackedDepot;
  /** Each ride, with all its seats free. */
  readonly rides: readonly ColorCount[];
  readonly queue: readonly ColorCount[];
  readonly plazaSize: number;
  /** The set of rides of each colour. */
  readonly ridesOfColor: readonly number[];
  /** The set of rides that are locked after each number of departures; none past its end. */
  readonly lockedAfter: readonly number[];
}

/** Packs any position, also one that boosters have changed. Without `slides`, rail rides stay where they stand. */
export function packPark(state: ParkState, slides = true): PackedPark {
  const { depot } = state;
  const lockedAfter: number[] = [];
  for (;;) {
    const locked = bitsWhere(depot, ({ maintenance = 0 }) => maintenance > lockedAfter.length);
    if (locked === 0) break;
    lockedAfter.push(locked);
  }
  return {
    state,
    depot: new PackedDepot(state, slides),
    rides: depot.map(({ color, kind }) => packColorCount(color, RIDE_SIZES[kind].seats)),
    queue: state.queue.map(({ color, size }) => packColorCount(color, size)),
    plazaSize: state.board.plaza,
    ridesOfColor: COLORS.map((color) => bitsWhere(depot, (ride) => ride.color === color)),
    lockedAfter,
  };
}
