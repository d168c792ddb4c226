import type { Cell } from '../core/cell.ts';
import type { Board, Ride } from './level.ts';
import type { Booster, Color, RideKind } from './pieces.ts';
import type { Group } from './queue.ts';

/** A ride still in the depot; `at` is where it stands now. */
export interface DepotRide extends Ride {
  /** A mystery ride whose colour has not been shown yet. */
  readonly hidden: boolean;
}

export interface ParkedRide {
  readonly id: string;
  readonly kind: RideKind;
  readonly color: Color;
  readonly freeSeats: number;
}

/** A position in a run. Moves never change one; they make the next. */
export interface ParkState {
  readonly board: Board;
  readonly depot: readonly DepotRide[];
  /** One entry an open bay, `null` while it is free. */
  readonly bays: readonly (ParkedRide | null)[];
  /** The longest-waiting group first. */
  readonly plaza: readonly Group[];
  readonly queue: readonly Group[];
  readonly departed: number;
  readonly peak: number;
  readonly boostersUsed: readonly Booster[];
  /** The id for the next group that paint splits off. */
  readonly nextGroupId: number;
}

/** What happened during a move, in order. The screen, the sounds and the screen reader all play these. */
export type ParkEvent =
  | { readonly type: 'slid'; readonly ride: string; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'parked'; readonly ride: ParkedRide; readonly bay: number; readonly byCrane: boolean }
  | { readonly type: 'admitted'; readonly group: Group }
  /** `ride` is as the group left it, with its seats taken. */
  | { readonly type: 'boarded'; readonly group: Group; readonly ride: ParkedRide; readonly bay: number }
  | { readonly type: 'departed'; readonly ride: ParkedRide; readonly bay: number }
  | { readonly type: 'revealed'; readonly ride: string; readonly color: Color }
  | { readonly type: 'unlocked'; readonly ride: string }
  | { readonly type: 'bay-opened'; readonly bay: number }
  /** `ride`, `plaza` and `queue` are as the paint left them, before anyone boards. */
  | {
      readonly type: 'painted';
      readonly ride: ParkedRide;
      readonly bay: number;
      readonly guests: number;
      readonly plaza: readonly Group[];
      readonly queue: readonly Group[];
    }
  | { readonly type: 'cleared' };

/** A position and the events that led to it. */
export interface Step {
  readonly state: ParkState;
  readonly events: readonly ParkEvent[];
}

export function isCleared(state: ParkState): boolean {
  return state.plaza.length === 0 && state.queue.length === 0;
}

/** How many more rides must depart before this one unlocks; 0 when it is not locked. */
export function lockCount(ride: Ride, state: Pick<ParkState, 'departed'>): number {
  return Math.max(0, (ride.maintenance ?? 0) - state.departed);
}

export function countParked(bays: ParkState['bays']): number {
  return bays.filter((ride) => ride !== null).length;
}
